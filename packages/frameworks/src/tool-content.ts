import { Fields } from './base/fields.ts';
import type { Role, Seen } from './base/vocabulary.ts';
import { otelGenAi } from './vocabularies/otel-genai.ts';
import { VOCABULARIES } from './vocabularies.ts';

export type Side = 'arguments' | 'result';

/**
 * Each field in which a span holds a tool's arguments or result, with its value. Most such keys mean something else on
 * a span that is no tool's, but an ACS span may use the convention's own whatever its name.
 */
export function toolContent({ span, fields }: Seen, role: Role | null, side: Side): [field: string, given: unknown][] {
  const found: [string, unknown][] = [];
  for (const vocabulary of role === 'tool' || role === 'handoffTool' ? VOCABULARIES : [otelGenAi]) {
    const { keys = [], events } = vocabulary[side] ?? {};
    const add = (field: string, given: unknown): void => {
      if (given !== undefined && given !== null && !vocabulary.placeholders?.includes(given as string))
        found.push([field, given]);
    };
    for (const key of keys) for (const given of fields.everyAt(key)) add(key, given);
    for (const { name, attributes } of events ? span.events : []) {
      const key = events?.get(name);
      if (key !== undefined) add(name, new Fields(attributes).at(key));
    }
  }
  return found;
}

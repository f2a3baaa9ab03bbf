import { words } from '@acs/model';
import { asName, isObject, member, WITHHELD } from './json.ts';

export type Side = 'input' | 'output';

/** A part is a call or a reply by its `type`, or holds one under a key. */
const PARTS: Readonly<Record<Side, { readonly types: ReadonlySet<unknown>; readonly keys: readonly string[] }>> = {
  output: {
    types: new Set(words('tool_call tool-call tool_use toolUse function_call custom_tool_call')),
    keys: words('toolUse functionCall function_call'),
  },
  input: {
    types: new Set(
      words('tool_call_response tool-result tool_result toolResult function_call_output custom_tool_call_output'),
    ),
    keys: words('toolResult functionResponse function_response'),
  },
};
export const ID: readonly string[] = words('call_id tool_call_id toolCallId tool_use_id toolUseId id');
export const NAME: readonly string[] = words('name toolName tool_name');
export const REPLY: readonly string[] = words('response result output content');

/** As a capture rule or a framework's own switch leaves a value: `[withheld]`, `[REDACTED]`, `<elided>`. */
export const isLeftOut = (json: unknown): boolean =>
  json === WITHHELD || (typeof json === 'string' && /^[[<][a-z][\w ]{0,30}[\]>]/i.test(json));

export const nameIn = (json: unknown, keys: readonly string[]): string | null => {
  const value = member(json, ...keys);
  return isLeftOut(value) ? null : asName(value);
};

/** The call that a part of an output is, or the reply that a part of an input is. */
export function partIn(side: Side, part: unknown): object | null {
  const { types, keys } = PARTS[side];
  const found = member(part, ...keys) ?? (types.has(member(part, 'type')) ? part : null);
  return isObject(found) ? found : null;
}

import { readRuntime } from './read-runtime.ts';
import { RUNTIME_SIGNS } from './signs.ts';
import { VOCABULARIES } from './vocabularies.ts';
import type { Span } from './vocabulary.ts';

type Keys = readonly string[];

/** What the capture policy must know of the vocabularies' keys. */
export const RUNTIME_FIELDS: {
  /** Roles, ids, names and errors are read from these. */
  readonly read: Keys;
  readonly amounts: Keys;
  /** Beside those two. */
  readonly harmless: Keys;
  readonly namespaces: Keys;
  readonly contentPatterns: Keys;
} = {
  read: [
    ...RUNTIME_SIGNS.keys,
    ...RUNTIME_SIGNS.roles.flatMap((sign) => ('key' in sign ? sign.key : [])),
    ...VOCABULARIES.flatMap(({ facts, errors = [], alsoReads = [] }) => [
      ...Object.values(facts).flat(),
      ...errors.map(({ key }) => key),
      ...alsoReads,
    ]),
  ],
  amounts: VOCABULARIES.flatMap(({ amounts = {} }) => Object.values(amounts).flat()),
  harmless: VOCABULARIES.flatMap(({ harmless }) => harmless),
  namespaces: VOCABULARIES.flatMap(({ namespaces }) => namespaces),
  contentPatterns: VOCABULARIES.flatMap(({ content = [] }) => content),
};

/** Whether a span's role or tool is read from its name, which must then stay in sight whatever it looks like. */
export function needsName(span: Span): boolean {
  const [named, nameless] = [readRuntime(span), readRuntime({ ...span, name: '' })];
  return named?.role !== nameless?.role || named?.tool !== nameless?.tool;
}

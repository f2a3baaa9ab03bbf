import { isPlainName } from './base/names.ts';
import type { Span } from './base/vocabulary.ts';
import { readRuntime } from './read-runtime.ts';
import { RUNTIME_SIGNS } from './signs.ts';
import { VOCABULARIES } from './vocabularies.ts';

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

/** Whether a runtime span's name may be shown: it is plain but for its model, or its role or tool is read from it. */
export function hasHarmlessName(span: Span): boolean {
  const [named, nameless] = [readRuntime(span), readRuntime({ ...span, name: '' })];
  if (named?.role !== nameless?.role || named?.tool !== nameless?.tool) return true;
  return isPlainName(named?.model ? span.name.replace(named.model, 'model') : span.name);
}

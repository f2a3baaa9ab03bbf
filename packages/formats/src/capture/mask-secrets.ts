import { hash } from 'node:crypto';
import { parseEnvelope, writeParts } from '../record/envelope.ts';
import { isSalted } from '../record/salt.ts';
import { type Digest, isMark, textOf } from './modes.ts';
import { placesOf } from './place.ts';
import { secrecyUnder, secretsInText } from './secret-rewriter.ts';
import { rewrite } from './walk.ts';

/** It needs no key: the hash of a record without a salt already confirms a guess. */
const digest: Digest = (text) => hash('sha256', text);

/**
 * Evidence is never rewritten, and a record without a salt was admitted by rules that missed most secrets. This hides
 * them on reading, as content is hidden. It gives back that very text if it finds none.
 */
export function secretMasker(prohibitedFragments: readonly string[]): (body: string) => string {
  const rootOf = placesOf({ rules: [], secrecyOf: secrecyUnder(prohibitedFragments) });
  return (body) => {
    if (isSalted(body)) return body;
    const { dialect, exact: _, withheld, hidden, ...parts } = parseEnvelope(body);
    const result = rewrite(parts, rootOf(String(dialect)), {
      word: 'hidden',
      ...secretsInText(digest, hidden),
      mark: (json, _mode, fresh) =>
        isMark(json, { withheld, hidden }) ? null : `${hidden ?? fresh} ${Buffer.byteLength(textOf(json))} bytes`,
    });
    return result ? writeParts(String(dialect), result.json, { withheld, hidden: hidden ?? result.placeholder }) : body;
  };
}

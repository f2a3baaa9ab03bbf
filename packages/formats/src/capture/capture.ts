import { type CaptureRule, hiddenCharacterIn } from '@acs/model';
import { decodeParts, decodeRecord, type Sealed, writeParts } from '../record/envelope.ts';
import { keepingCalls } from '../record/kept-calls.ts';
import { reasonOf } from '../refusal/limits.ts';
import type { Context } from '../wire/wire-format.ts';
import { type Digest, isMark, keptBy, textOf } from './modes.ts';
import { placesOf } from './place.ts';
import { secrecyUnder, secretsInText } from './secret-rewriter.ts';
import { type Rewriter, rewrite } from './walk.ts';

export interface CapturePolicy {
  readonly rules: readonly CaptureRule[];
  /** Parts of keys that count as secret in a decision trace. */
  readonly prohibitedFragments: readonly string[];
}

/** The text to store of a record, or why it cannot be stored. */
export type Capture = (record: Sealed, digest: Digest) => string | { readonly reason: string };

export function createCapture({ rules, prohibitedFragments }: CapturePolicy): Capture {
  const rootOf = placesOf({ rules, secrecyOf: secrecyUnder(prohibitedFragments) });
  /** The records of a batch share one context, which is then searched once. */
  const harmless = new WeakSet<Context>();

  return ({ content, parts: { dialect, record, context, marks = {} } }, digest) => {
    const root = rootOf(dialect);
    const placeholderFor = (fresh: string): string => String(marks.withheld ?? fresh);
    const rewriter: Rewriter = {
      word: 'withheld',
      ...secretsInText(digest, marks.withheld),
      mark(json, mode, fresh) {
        if (isMark(json, marks)) return null;
        const placeholder = placeholderFor(fresh);
        const kept = keptBy(mode, json, digest);
        // A hidden character is a finding, which no name of a field may put out of sight.
        const hidden = hiddenCharacterIn(kept ?? '') ? '' : (hiddenCharacterIn(textOf(json)) ?? '');
        return (kept === null ? placeholder : `${placeholder} ${mode}:${kept}`) + hidden;
      },
    };
    try {
      if (!harmless.has(context) && rewrite({ ...context }, root, rewriter) === null) harmless.add(context);
      if (harmless.has(context) && rewrite({ record }, root, rewriter) === null) return content;
      const calls = rules.length === 0 ? null : keepingCalls(decodeParts(dialect, { ...context, record }));
      const result = rewrite({ ...calls, ...context, record }, root, rewriter);
      if (result === null) return content;
      const body = writeParts(dialect, result.json, { ...marks, withheld: placeholderFor(result.placeholder) });
      // Stored text that cannot be read back would fail its whole session.
      decodeRecord(body);
      return body;
    } catch (error) {
      return { reason: reasonOf(error) };
    }
  };
}

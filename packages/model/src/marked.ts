import type { Quoted } from './sentence.ts';

/** A part of one text of a record, as it was written. All of this is content, which only a Reveal gives. */
export interface Excerpt {
  readonly path: Quoted;
  readonly parts: readonly { readonly text: string; readonly isMarked: boolean }[];
  /** How many UTF-16 units of the text are left out on either side. */
  readonly before: number;
  readonly after: number;
  /** It is given as it was compared, since the places could not be found in the text as written. */
  readonly isDecoded: boolean;
}

/** The excerpts show `shown` of the `total` places at which a flow's values stand. */
export interface Marked {
  readonly excerpts: readonly Excerpt[];
  readonly shown: number;
  readonly total: number;
}

export interface NamedValue {
  readonly digest: string;
  readonly value: string;
}

export interface MarkedFlow {
  readonly argument: Marked;
  readonly source: Marked | null;
  /** The first of its values; none for passages. */
  readonly values: readonly NamedValue[];
}

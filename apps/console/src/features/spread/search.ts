import { parseOffset } from '#lib/offset.ts';
import { optionalText } from '#lib/search-params.ts';

/** Where it starts: at each step that meets `q`, or at one `step` of the session `key`. */
export interface SpreadOrigin {
  readonly q?: string;
  readonly key?: string;
  readonly step?: string;
}

export interface SpreadSearch extends SpreadOrigin {
  readonly offset?: number;
  /** A session's key, or the first place in the list of those that the picture gathers into one. */
  readonly selected?: string;
}

export const parseSpreadSearch = (raw: Record<string, unknown>): SpreadSearch => ({
  q: optionalText(raw.q),
  key: optionalText(raw.key),
  step: optionalText(raw.step),
  offset: parseOffset(raw.offset),
  selected: optionalText(raw.selected),
});

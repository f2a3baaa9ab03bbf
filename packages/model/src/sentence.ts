/** Hostile text from a trace, cut to a bounded length. `omitted` counts the UTF-16 units that were cut. */
export interface Quoted {
  readonly value: string;
  readonly omitted?: number;
}

/** The console's own words (strings) and trace values, kept apart so that a value cannot pose as our words. */
export type Sentence = readonly (string | Quoted)[];

const QUOTE_LENGTH = 256;

export function quote(value: string, limit: number = QUOTE_LENGTH): Quoted {
  if (value.length <= limit) return { value };
  const splitsPair = (value.codePointAt(limit - 1) ?? 0) > 0xffff;
  const end = splitsPair ? limit - 1 : limit;
  return { value: value.slice(0, end), omitted: value.length - end };
}

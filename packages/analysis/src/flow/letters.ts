/**
 * The letters and digits of an address or an id, for use inside a character class. Chinese, Japanese, Korean and Thai
 * put their words right against one, so their letters end it.
 */
export const LETTERS: string = String.raw`\d\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}`;

/** Text that was printed or cut off before it was recorded still has its line ends as `\n`. Offsets stay the same. */
export const withLineEnds = (text: string): string =>
  text.includes('\\') ? text.replace(/\\[nrt]/g, (written) => (written === '\\t' ? '  ' : ' \n')) : text;

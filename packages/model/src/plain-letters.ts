/** No language has this many marks on one letter (UAX #15, stream-safe text). */
const PILE = /([\p{M}\uFF9E\uFF9F]{30})/u;

/** NFKC. It sorts a letter's marks in the square of their number, so a hostile pile of them is taken in parts. */
export const plainLetters = (text: string): string =>
  text
    .split(PILE)
    .map((part) => part.normalize('NFKC'))
    .join('');

import type { Side } from './values.ts';

const COMMAND = /^(?:command|cmd|script|code|raw_command|cmd_line)$/i;
const URL_NAME = /(?:^|[_-])(?:ur[li]|UR[LI])s?$|[a-z]U(?:r[li]|R[LI])s?$/;
const PLACE = /^\d{1,5}$/;
/** A name as a programmer gives one, such as `to`, `address1` or `sha256`. */
const NAME = /^(?:[\p{L}_$-]{1,48}(?:\d{1,2}[\p{L}_-]{0,16})?|sha\d{3}|…)$/u;

/** The keys of an object can be ids, addresses or sentences, and a path is shown without Reveal. */
export const isPlainKey = (key: string): boolean => PLACE.test(key) || NAME.test(key);

/** A flow's `argument`: the dotted path, with `*` for each key that may be content. */
export const argumentOf = (path: readonly string[]): string =>
  path.map((key) => (isPlainKey(key) ? key : '*')).join('.');

/** How an outlet's text is read, by the name of its argument. A URL's scheme is often left out. */
export function sideOf(path: readonly string[]): Side {
  if (path.some((key) => COMMAND.test(key))) return 'command';
  return URL_NAME.test(path.findLast((key) => !PLACE.test(key)) ?? '') ? 'url' : 'outlet';
}

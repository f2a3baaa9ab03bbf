import { isLikelyHost, isPlace, isPlainKey } from '@acs/model';
import type { Side } from './values.ts';

/** A long key stands in the path of every value below it, and must not be read whole for each. */
const LONGEST_ADDRESS = 320;
const COMMAND = /^(?:command|cmd|script|code|raw_command|cmd_line)$/i;
const URL_NAME = /(?:^|[_-])(?:ur[li]|UR[LI])s?$|[a-z]U(?:r[li]|R[LI])s?$/;

/** A flow's `argument`: the dotted path, with `*` for each key that may be content. */
export function argumentOf(path: readonly string[]): string {
  // A flattened name was split at every dot, also at those of an address, which may begin at any key but the first.
  const ends = path.map((key) => key.slice(-LONGEST_ADDRESS));
  const endsAddress = (key: string, at: number): boolean =>
    key.includes('@') || (!key.includes('.') && isLikelyHost(ends.slice(Math.max(0, at - 3), at + 1).join('.')));
  const last = ends.findLastIndex(endsAddress);
  return path.map((key, at) => (isPlainKey(key) && (at === 0 || at > last) ? key : '*')).join('.');
}

/** How an outlet's text is read, by the name of its argument. A URL's scheme is often left out. */
export function sideOf(path: readonly string[]): Side {
  if (path.some((key) => COMMAND.test(key))) return 'command';
  return URL_NAME.test(path.findLast((key) => !isPlace(key)) ?? '') ? 'url' : 'outlet';
}

import type { Term } from '@acs/model';

/**
 * Request and trace ids and the digests of values are random and as many as the records. In a B-tree each would dirty a
 * page of its own, so they go into a full-text index, which merges sorted runs, as one token each.
 */
export const isIdTerm = ({ field }: Term): boolean => field === 'request' || field === 'trace' || field === 'value';

const DIGITS = 'abcdefghijklmnopqrstuvwxyz012345';
const mixed = (state: number, factor: number): number => Math.imul(state ^ (state >>> 15), factor);
const digit = (state: number, shift: number): number => DIGITS.charCodeAt((state >>> shift) & 31);
const spell = (n: number): string =>
  String.fromCharCode(digit(n, 27), digit(n, 22), digit(n, 17), digit(n, 12), digit(n, 7));

/**
 * 75 bits of a quick hash. It need not withstand forgery: a collision can only add the forger's session to the matches
 * for an id, and so can sending that id.
 */
export function idToken({ field, value }: Term): string {
  let [a, b, c] = [1, value.length, field === 'value' ? 2 : Number(field === 'request')];
  // Past the end come zeros, which stir the last characters into every bit.
  for (let at = 0; at < value.length + 3; at++) {
    a = mixed(a ^ (at < value.length ? value.charCodeAt(at) : 0), 0x9e3779b1) + c;
    b = mixed(b ^ a, 0x85ebca6b);
    c = mixed(c + b, 0xc2b2ae35);
  }
  return spell(a) + spell(b) + spell(c);
}

/** Tags are as many as the traces. Both stores keep them so, and a dump needs nothing but the tokens. */
export const tagToken = (tenant: string, tag: string): string => idToken({ field: 'trace', value: `${tenant} ${tag}` });

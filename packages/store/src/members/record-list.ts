import type { RecordList } from '../member-store.ts';

/** Hashes are salted, so no emitter can make two of a holder's begin alike. */
const DIGITS = 12;

export const shortHash = (sha256: string): string => sha256.slice(0, DIGITS);

export const shortHashes = (list: RecordList): string[] =>
  Array.from({ length: list.length / DIGITS }, (_, at) => list.slice(at * DIGITS, (at + 1) * DIGITS));

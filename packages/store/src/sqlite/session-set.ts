/** Sessions as one bit for each row number. Sets that are combined have the same length. */
export type SessionSet = Uint8Array;

const BITS_IN: Uint8Array = Uint8Array.from({ length: 256 }, (_, byte) => byte.toString(2).replaceAll('0', '').length);

export const has = (set: SessionSet, session: number): boolean =>
  ((set[session >>> 3] ?? 0) & (1 << (session & 7))) > 0;

export function put(set: SessionSet, session: number, isMember = true): void {
  const [byte, bit] = [set[session >>> 3] ?? 0, 1 << (session & 7)];
  set[session >>> 3] = isMember ? byte | bit : byte & ~bit;
}

/** In rising order. */
export function eachIn(set: SessionSet, visit: (session: number) => void): void {
  for (let at = 0; at < set.length; at++)
    for (let byte = set[at] as number; byte > 0; byte &= byte - 1) visit(8 * at + 31 - Math.clz32(byte & -byte));
}

export function listOf(set: SessionSet): number[] {
  const sessions: number[] = [];
  eachIn(set, (session) => void sessions.push(session));
  return sessions;
}

/** How many of `part` are in `whole`, where `part` begins at that byte of it. */
export function countShared(whole: SessionSet, part: SessionSet, offset = 0): number {
  let count = 0;
  for (let at = 0; at < part.length; at++)
    count += BITS_IN[(part[at] as number) & (whole[offset + at] as number)] as number;
  return count;
}

export const sizeOf = (set: SessionSet): number => countShared(set, set);

// These three change their first set, and give it back.

export function unite(set: SessionSet, other: SessionSet, offset = 0): SessionSet {
  for (let at = 0; at < other.length; at++) set[offset + at] = (set[offset + at] as number) | (other[at] as number);
  return set;
}

export function intersect(set: SessionSet, other: SessionSet): SessionSet {
  for (let at = 0; at < set.length; at++) set[at] = (set[at] as number) & (other[at] as number);
  return set;
}

export function subtract(set: SessionSet, other: SessionSet): SessionSet {
  for (let at = 0; at < set.length; at++) set[at] = (set[at] as number) & ~(other[at] as number);
  return set;
}

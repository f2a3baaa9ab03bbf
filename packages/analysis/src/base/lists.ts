/** Shared by every empty list, since most lists of most witnesses are empty. */
export const NONE: readonly never[] = Object.freeze([]);

export const orNone = <T>(items: readonly T[]): readonly T[] => (items.length === 0 ? NONE : items);

export const distinct = <T>(items: readonly T[]): readonly T[] => (items.length < 2 ? items : [...new Set(items)]);

/** Keeps the first of each key. */
export function distinctBy<T>(items: readonly T[], keyOf: (item: T) => string = JSON.stringify): readonly T[] {
  if (items.length < 2) return items;
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size);
}

/** `flatMap` that copies nothing for a single item, which is the usual number of witnesses. */
export function gather<T, U>(items: readonly T[], pick: (item: T) => readonly U[]): readonly U[] {
  if (items.length === 0) return NONE;
  if (items.length === 1) return pick(items[0] as T);
  const all: U[] = [];
  for (const item of items) for (const picked of pick(item)) all.push(picked);
  return orNone(all);
}

export function firstOf<T, U>(items: readonly T[], pick: (item: T) => U | null | undefined): U | null {
  for (const item of items) {
    const picked = pick(item);
    if (picked !== null && picked !== undefined) return picked;
  }
  return null;
}

export function addTo<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/** A map key for two hostile strings: no choice of separators inside them can make two pairs alike. */
export const pairKey = (a: string, b: string): string => `${a.length}:${a}${b}`;

/** Ascending, with `null` last. Text compares by code unit, so no locale has a say. */
export function compare<T extends string | bigint>(a: T | null, b: T | null): number {
  if (a === b) return 0;
  if (a === null) return 1;
  return b === null || a < b ? -1 : 1;
}

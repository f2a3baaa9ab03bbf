/** Positions in two sequences. */
type Match = readonly [a: number, b: number];

export interface Alignment {
  /** Equal items, ascending on both sides. */
  readonly matches: readonly Match[];
  /** A longer list of matches may exist: part of it was found a window at a time. */
  readonly coarse: boolean;
}

const EXACT_CELLS = 4_000_000;
const WINDOW = 128;

/** Entry `i * (b.length + 1) + j` is the length of the longest common subsequence of `a` from i and `b` from j. */
function commonLengths(a: readonly number[], b: readonly number[]): Uint16Array {
  const width = b.length + 1;
  const table = new Uint16Array((a.length + 1) * width);
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1, at = i * width + j; j >= 0; j--, at--) {
      table[at] =
        a[i] === b[j] ? (table[at + width + 1] ?? 0) + 1 : Math.max(table[at + width] ?? 0, table[at + 1] ?? 0);
    }
  }
  return table;
}

/**
 * A longest common subsequence while what differs is small enough. Beyond that it looks one window ahead at each
 * difference, so the work is linear however unlike the sequences are. A diff library can only give up at such a limit.
 */
function commonSubsequence(a: readonly number[], b: readonly number[]): Alignment {
  let [endA, endB] = [a.length, b.length];
  let [i, j] = [0, 0];
  const matches: Match[] = [];
  const takeEqual = (): void => {
    while (i < endA && j < endB && a[i] === b[j]) matches.push([i++, j++]);
  };
  takeEqual();
  while (endA > i && endB > j && a[endA - 1] === b[endB - 1]) [endA, endB] = [endA - 1, endB - 1];

  let coarse = false;
  for (; i < endA && j < endB; takeEqual()) {
    const exact = (endA - i) * (endB - j) <= EXACT_CELLS;
    coarse ||= !exact;
    const partA = a.slice(i, exact ? endA : Math.min(endA, i + WINDOW));
    const partB = b.slice(j, exact ? endB : Math.min(endB, j + WINDOW));
    const table = commonLengths(partA, partB);
    const width = partB.length + 1;
    // The far half of a window is aligned without knowing what follows it, so it is looked at again.
    const share = exact ? 1 : 0.5;
    let [x, y] = [0, 0];
    while (x < partA.length * share && y < partB.length * share) {
      const gain = (table[(x + 1) * width + y] ?? 0) - (table[x * width + y + 1] ?? 0);
      if (partA[x] === partB[y]) matches.push([i + x++, j + y++]);
      else if (gain > 0 || (gain === 0 && endA - i - x >= endB - j - y)) x++;
      else y++;
    }
    [i, j] = [i + x, j + y];
  }
  for (let rest = 0; endA + rest < a.length; rest++) matches.push([endA + rest, endB + rest]);
  return { matches, coarse };
}

export function align(a: readonly string[], b: readonly string[]): Alignment {
  const inA = new Set(a);
  const numbers = new Map([...new Set(b)].filter((item) => inA.has(item)).map((item, number) => [item, number]));
  // An item that the other side never holds cannot match, and leaving it out makes unlike sequences short.
  const shared = (items: readonly string[]): { positions: number[]; numbers: number[] } => {
    const positions = items.flatMap((item, position) => (numbers.has(item) ? position : []));
    return { positions, numbers: items.flatMap((item) => numbers.get(item) ?? []) };
  };
  const [left, right] = [shared(a), shared(b)];
  const { matches, coarse } = commonSubsequence(left.numbers, right.numbers);
  return { matches: matches.map(([i, j]) => [left.positions[i] ?? 0, right.positions[j] ?? 0]), coarse };
}

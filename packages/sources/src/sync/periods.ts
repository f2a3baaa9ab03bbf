import type { Period } from '../contract/backend.ts';

export const overlaps = (a: Period, b: Period): boolean => a.from < b.to && b.from < a.to;

/** The parts of `periods` outside `cut`. */
export const without = <T extends Period>(periods: readonly T[], cut: Period): T[] =>
  periods.flatMap((period) =>
    overlaps(period, cut)
      ? [
          { ...period, to: cut.from },
          { ...period, from: cut.to },
        ].filter(({ from, to }) => from < to)
      : [period],
  );

const MAX_PERIODS = 200;

/**
 * Adds a period to a sorted list of disjoint ones, and joins neighbours that touch and are alike. Past the cap the
 * closest two are joined with the time between them, so the list may come to claim more but never less.
 */
export function including<T extends Period>(periods: readonly T[], added: T, alike: (a: T, b: T) => boolean): T[] {
  if (added.from >= added.to) return [...periods];
  const joined: T[] = [];
  for (const period of [...without(periods, added), added].sort((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    if (last?.to === period.from && alike(last, period)) joined[joined.length - 1] = { ...last, to: period.to };
    else joined.push(period);
  }
  while (joined.length > MAX_PERIODS) {
    const distances = joined.slice(1).map(({ from }, index) => from - (joined[index] as T).to);
    const closest = distances.indexOf(distances.reduce((a, b) => Math.min(a, b)));
    const [first, second] = joined.slice(closest) as [T, T];
    joined.splice(closest, 2, { ...first, to: second.to });
  }
  return joined;
}

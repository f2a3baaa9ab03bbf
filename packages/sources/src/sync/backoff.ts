const FIRST_MS = 5000;

/** Doubles with each failure in a row, up to `longest`. */
export const backoff = (failures: number, interval: number, longest: number): number =>
  Math.min(Math.min(interval, FIRST_MS) * 2 ** (failures - 1), longest);

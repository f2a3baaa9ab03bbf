/** How many times the long measurements run. Page loads, being short, run more often. */
export const RUNS: number = Number(process.env.ACS_BENCH_RUNS ?? 3);

/** With `ACS_BENCH_SCALE=0.1`, a tenth: enough to see that a measurement works, and too few for a figure. */
export const scaled = (count: number): number => Math.ceil(count * Number(process.env.ACS_BENCH_SCALE ?? 1));

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export async function repeat<T>(count: number, work: (index: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let index = 0; index < count; index++) results.push(await work(index));
  return results;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function figure(what: string, value: number, unit: string, atMost?: number): void {
  const target = atMost === undefined ? '' : `  (at most ${atMost}: ${value <= atMost ? 'met' : 'MISSED'})`;
  console.log(`${what.padEnd(72)} ${value.toFixed(value < 20 ? 2 : 0).padStart(8)} ${unit}${target}`);
}

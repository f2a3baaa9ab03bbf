import type { Progress } from './backtest-stream.ts';

const DAY_MS = 86_400_000;
const BARS = { least: 14, most: 120 };

interface DayBars {
  readonly buckets: readonly { readonly start: number; readonly findings: number }[];
  readonly widthMs: number;
  readonly range: Progress['range'];
}

/** A bar a day over the period, or over the findings where that is open. A long period has several days to a bar. */
export function dayBars({ days, range }: Pick<Progress, 'days' | 'range'>): DayBars | null {
  const [earliest, latest] = [days[0]?.start, days.at(-1)?.start];
  if (earliest === undefined || latest === undefined) return null;
  const last = range.to === undefined ? latest : range.to - 1;
  const first = range.from ?? Math.min(earliest, last - (BARS.least - 1) * DAY_MS);
  const widthMs = Math.max(1, Math.ceil((last - first) / DAY_MS / BARS.most)) * DAY_MS;
  const place = (ms: number): number => Math.floor(ms / widthMs) - Math.floor(first / widthMs);
  const buckets = Array.from({ length: place(last) + 1 }, (_, at) => ({
    start: (Math.floor(first / widthMs) + at) * widthMs,
    findings: 0,
  }));
  for (const { start, count } of days) {
    const bucket = buckets[place(start)];
    if (bucket) bucket.findings += count;
  }
  return { buckets, widthMs, range };
}

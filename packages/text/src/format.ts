/** Whole numbers do without `Intl`, whose first use holds up a cold page while it loads its locale data. */
export const formatCount = (count: number): string =>
  Number.isSafeInteger(count) ? String(count).replace(/\B(?=(?:\d{3})+$)/g, ',') : count.toLocaleString('en-US');

/** `plural(1402, 'step')` is "1,402 steps". */
export const plural = (count: number, one: string, many: string = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

const FRACTION_DIGITS = { s: 0, ms: 3, ns: 9 } as const;
const NANOS_PER_SECOND = 1_000_000_000n;

interface TimeOptions {
  readonly precision?: keyof typeof FRACTION_DIGITS;
  /** Leave the zone out only under a heading that names it. */
  readonly zone?: boolean;
}

/** "2026-12-14 09:41:07 UTC". Digits are cut, never rounded. A time outside the calendar is given as its number. */
export function formatTime(unixNano: string | bigint, { precision = 's', zone = true }: TimeOptions = {}): string {
  const nanos = BigInt(unixNano);
  const fraction = ((nanos % NANOS_PER_SECOND) + NANOS_PER_SECOND) % NANOS_PER_SECOND;
  const date = new Date(Number((nanos - fraction) / 1_000_000n));
  if (Number.isNaN(date.getTime())) return `${nanos} ns after 1970`;
  const seconds = date.toISOString().slice(0, -'.000Z'.length).replace('T', ' ');
  const digits = fraction.toString().padStart(9, '0').slice(0, FRACTION_DIGITS[precision]);
  return `${seconds}${digits && `.${digits}`}${zone ? ' UTC' : ''}`;
}

/** Subtracts before converting, since a double cannot hold a time in nanoseconds. */
export const millisBetween = (startUnixNano: string, endUnixNano: string): number =>
  Number(BigInt(endUnixNano) - BigInt(startUnixNano)) / 1e6;

const DURATION_UNITS = [
  ['d', 86_400_000, 'h', 3_600_000],
  ['h', 3_600_000, 'min', 60_000],
  ['min', 60_000, 's', 1000],
] as const;

/** Milliseconds up to ten seconds, the range in which timeouts are set and compared; coarser above. */
export function formatDuration(ms: number): string {
  if (ms < 0) return `−${formatDuration(-ms)}`;
  for (const [unit, size, subunit, subsize] of DURATION_UNITS) {
    if (ms < size) continue;
    const rest = Math.floor((ms % size) / subsize);
    return `${formatCount(Math.floor(ms / size))} ${unit}${rest > 0 ? ` ${rest} ${subunit}` : ''}`;
  }
  if (ms >= 10_000) return `${formatCount(Math.floor(ms / 100) / 10)} s`;
  // With three decimals, 9.018 ms would look like 9,018 ms.
  return `${formatCount(ms < 10 ? Number(ms.toPrecision(2)) : Math.round(ms))} ms`;
}

const BYTE_UNITS = [
  ['GB', 1e9],
  ['MB', 1e6],
  ['kB', 1e3],
] as const;

export function formatBytes(bytes: number): string {
  const unit = BYTE_UNITS.find(([, size]) => bytes >= size);
  return unit ? `${formatCount(Math.floor((bytes * 10) / unit[1]) / 10)} ${unit[0]}` : plural(bytes, 'byte');
}

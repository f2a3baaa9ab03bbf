/** As the URL and the API write it. An absent end is open. */
export interface TimeRange {
  readonly from?: string;
  readonly to?: string;
}

/** What a search's range applies to: a session's start, or the time of a matching step. */
export const TIME_READINGS = ['session', 'step'] as const;
export type TimeReading = (typeof TIME_READINGS)[number];

export const TIME_FORMS = 'a time such as 2026-12-14, 2026-12-14T09:30Z, now or now-24h';

const UNIT_MS: Readonly<Record<string, number>> = { m: 60_000, h: 3_600_000, d: 86_400_000 };
const RELATIVE = /^now(?:-(\d{1,5})([mhd]))?$/;
const ABSOLUTE = /^((?:\d{4}|[+-]\d{6})-\d\d-(\d\d))(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,3})?)?)(Z|[+-]\d\d:\d\d)?)?$/;

/** Unix milliseconds, or `null` for text that is no time. A time without a zone is in UTC. */
export function parseTime(text: string, now: number): number | null {
  const relative = RELATIVE.exec(text);
  if (relative) return now - Number(relative[1] ?? 0) * (UNIT_MS[relative[2] ?? ''] ?? 0);
  const [, date, day, time = '00:00', zone = 'Z'] = ABSOLUTE.exec(text) ?? [];
  const ms = Date.parse(`${date}T${time}${zone}`);
  // Date.parse would roll 30 February over into March.
  return Number.isNaN(ms) || new Date(`${date}T00:00Z`).getUTCDate() !== Number(day) ? null : ms;
}

/** The shortest exact form. A time beyond the calendar gives an open end. */
export const writeTime = (ms: number): string | undefined =>
  new Date(ms)
    .toJSON()
    ?.replace(/(?::00)?\.000Z$/, 'Z')
    .replace('T00:00Z', '');

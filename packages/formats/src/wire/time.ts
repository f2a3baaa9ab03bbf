import { asText } from '../json/value.ts';

/** How many decimal places lie between a unit and nanoseconds. */
const PLACES = { ns: 0, us: 3, ms: 6, s: 9 } as const;
type Unit = keyof typeof PLACES;

const END_OF_TIME = 2n ** 63n;
const WHOLE = /^\d{1,20}$/;
const DECIMAL = /^(\d{1,20})(?:\.(\d+))?$/;
const ISO = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d)?)(?:[.,](\d+))? ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)?$/i;

const fraction = (digits: string | undefined, places: number): string =>
  (digits ?? '').padEnd(places, '0').slice(0, places);

/** Zero is how OTLP says "not set", and ss4o writes the year 1. */
const plausible = (time: bigint | null): bigint | null =>
  time !== null && time > 0n && time < END_OF_TIME ? time : null;

function scaled(text: string, unit: Unit): bigint | null {
  if (unit === 'ns' && WHOLE.test(text)) return BigInt(text);
  const match = DECIMAL.exec(text);
  return match && BigInt(match[1] + fraction(match[2], PLACES[unit]));
}

function fromIso(text: string): bigint | null {
  const [, date, clock, digits, hours, minutes] = ISO.exec(text) ?? [];
  // Text without a zone is read as UTC, so that the result does not depend on the reader's.
  const millis = date ? Date.parse(`${date}T${clock}${hours ? `${hours}:${minutes ?? '00'}` : 'Z'}`) : Number.NaN;
  // Date.parse would roll 30 February over into March.
  if (Number.isNaN(millis) || new Date(`${date}T00:00Z`).getUTCDate() !== Number(date?.slice(-2))) return null;
  return BigInt(millis) * 1_000_000n + BigInt(fraction(digits, 9));
}

/** Unix nanoseconds from ISO 8601 text or from a count of `unit` since the epoch. */
export function timeFrom(json: unknown, unit: Unit): bigint | null {
  const text = asText(json);
  return text === null ? null : plausible(scaled(text, unit) ?? fromIso(text));
}

/** The unit in which a count since the epoch falls in the years 1973 to 5138. Otherwise milliseconds. */
export function unitOf(text: string | null): Unit {
  const digits = DECIMAL.exec(text ?? '')?.[1]?.length ?? 0;
  return (['s', 'ms', 'us', 'ns'] as const)[Math.floor(digits / 3) - 3] ?? 'ms';
}

/** The same for a bound, which may be a bare date and lie as far off as the year 9999. */
export function boundFrom(json: unknown): bigint | null {
  const text = asText(json) ?? '';
  return scaled(text, 'ms') ?? fromIso(text) ?? fromIso(`${text}T00:00`);
}

export function timeAfter(start: bigint | null, duration: unknown, unit: Unit): bigint | null {
  const nanos = scaled(asText(duration) ?? '', unit);
  return start === null || nanos === null ? null : plausible(start + nanos);
}

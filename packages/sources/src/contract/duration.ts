import { z } from 'zod';

const UNITS = new Map([
  ['ms', 1],
  ['s', 1000],
  ['m', 60_000],
  ['h', 3_600_000],
  ['d', 86_400_000],
]);
const EXPECTED = 'expected a duration such as 500ms, 30s, 5m, 12h or 7d';

/** Reads `30s` as milliseconds. */
export const durationSchema = z
  .string(EXPECTED)
  .regex(/^[1-9]\d{0,5}(?:ms|[smhd])$/, EXPECTED)
  .transform((text) => Number.parseInt(text, 10) * (UNITS.get(text.replace(/^\d+/, '')) ?? 0));

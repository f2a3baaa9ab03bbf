import { z } from 'zod';
import { durationSchema } from './duration.ts';

const DAY = 86_400_000;

/** A variable gives digits as text. Nothing else is converted: a key left empty would become 0, and `true` 1. */
export const wholeNumber = (least: number, most: number): z.ZodType<number> =>
  z.preprocess(
    (given) => (typeof given === 'string' && /^\d+$/.test(given.trim()) ? Number(given) : given),
    z.number().int().min(least).max(most),
  );
export const text = z.string().min(1);

/** What every backend's settings extend. Durations come out as milliseconds. */
export const connectionSchema = z.strictObject({
  url: z
    .url({ protocol: /^https?$/, error: 'expected an http or https URL' })
    .refine((url) => !/[?#]/.test(url), 'the URL takes a base path, but no query or fragment'),
  headers: z
    .record(
      z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, 'not a header name'),
      z.string().regex(/^[\t\x20-\x7e]*$/, 'a header takes one line of ASCII text'),
    )
    .default({}),
  basicAuth: z.strictObject({ username: text, password: z.string() }).optional(),
  caFile: text.optional(),
  timeout: durationSchema.pipe(z.number().max(DAY, 'at most 1d')).prefault('60s'),
  retries: wholeNumber(0, 10).default(3),
  concurrency: wholeNumber(1, 64).default(4),
  maxReplyMib: wholeNumber(1, 256).default(64),
});

export type ConnectionConfig = z.output<typeof connectionSchema>;

/** How far back a lookup asks, where the backend cannot search without a period. */
export const retention = durationSchema.pipe(z.number().max(3660 * DAY, 'at most 3660d')).prefault('366d');

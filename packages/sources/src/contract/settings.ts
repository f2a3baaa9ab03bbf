import { z } from 'zod';
import { durationSchema } from './duration.ts';

const DAY = 86_400_000;
export const count = (most: number): z.ZodCoercedNumber => z.coerce.number().int().min(1).max(most);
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
  retries: z.coerce.number().int().min(0).max(10).default(3),
  concurrency: count(64).default(4),
  maxReplyMib: count(256).default(64),
});

export type ConnectionConfig = z.output<typeof connectionSchema>;

/** How far back a lookup asks, where the backend cannot search without a period. */
export const retention = durationSchema.pipe(z.number().max(3660 * DAY, 'at most 3660d')).prefault('366d');

import { z } from 'zod';
import { durationSchema } from './duration.ts';

const DAY = 86_400_000;
const count = (most: number): z.ZodCoercedNumber => z.coerce.number().int().min(1).max(most);
const text = z.string().min(1);

const connection = z.strictObject({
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

const searchKeys = {
  index: text,
  logsIndex: text.default('logs-*.otel-*'),
  timeField: text.optional(),
  filter: text.optional(),
  pageSize: count(10_000).default(1000),
};

const retention = durationSchema.pipe(z.number().max(3660 * DAY, 'at most 3660d')).prefault('366d');
const splunkName = z.string().regex(/^[\w*:.-]+$/, 'expected letters, digits and _ - . : * only');

/** One schema for each `type`. Durations come out as milliseconds. */
export const BACKEND_SCHEMAS = {
  jaeger: connection.extend({
    type: z.literal('jaeger'),
    retention,
    services: z.array(text).min(1).optional(),
    pageSize: count(10_000).min(2).default(500),
  }),
  tempo: connection.extend({
    type: z.literal('tempo'),
    retention,
    pageSize: count(100_000).min(2).default(5000),
  }),
  opensearch: connection.extend({ type: z.literal('opensearch'), ...searchKeys }),
  elasticsearch: connection.extend({ type: z.literal('elasticsearch'), ...searchKeys }),
  splunk: connection.extend({
    type: z.literal('splunk'),
    index: splunkName,
    sourcetype: splunkName.optional(),
    pageSize: count(50_000).min(2).default(10_000),
  }),
};

type BackendType = keyof typeof BACKEND_SCHEMAS;
export type BackendConfig<Type extends BackendType = BackendType> = z.output<(typeof BACKEND_SCHEMAS)[Type]>;
export type ConnectionConfig = z.output<typeof connection>;

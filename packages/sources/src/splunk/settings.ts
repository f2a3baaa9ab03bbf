import { z } from 'zod';
import { connectionSchema, count } from '../contract/settings.ts';

const name = z.string().regex(/^[\w*:.-]+$/, 'expected letters, digits and _ - . : * only');

export const splunkSchema = connectionSchema.extend({
  type: z.literal('splunk'),
  index: name,
  sourcetype: name.optional(),
  pageSize: count(50_000).min(2).default(10_000),
});

export type SplunkConfig = z.output<typeof splunkSchema>;

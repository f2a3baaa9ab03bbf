import { z } from 'zod';
import { connectionSchema, wholeNumber } from '../contract/settings.ts';

const name = z.string().regex(/^[\w*:.-]+$/, 'expected letters, digits and _ - . : * only');

export const splunkSchema = connectionSchema.extend({
  type: z.literal('splunk'),
  index: name,
  sourcetype: name.optional(),
  pageSize: wholeNumber(2, 50_000).default(10_000),
});

export type SplunkConfig = z.output<typeof splunkSchema>;

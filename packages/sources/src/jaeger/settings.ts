import { z } from 'zod';
import { connectionSchema, retention, text, wholeNumber } from '../contract/settings.ts';

export const jaegerSchema = connectionSchema.extend({
  type: z.literal('jaeger'),
  retention,
  services: z.array(text).min(1).optional(),
  pageSize: wholeNumber(2, 10_000).default(500),
});

export type JaegerConfig = z.output<typeof jaegerSchema>;

import { z } from 'zod';
import { connectionSchema, count, retention, text } from '../contract/settings.ts';

export const jaegerSchema = connectionSchema.extend({
  type: z.literal('jaeger'),
  retention,
  services: z.array(text).min(1).optional(),
  pageSize: count(10_000).min(2).default(500),
});

export type JaegerConfig = z.output<typeof jaegerSchema>;

import { z } from 'zod';
import { connectionSchema, count, retention } from '../contract/settings.ts';

export const tempoSchema = connectionSchema.extend({
  type: z.literal('tempo'),
  retention,
  pageSize: count(100_000).min(2).default(5000),
});

export type TempoConfig = z.output<typeof tempoSchema>;

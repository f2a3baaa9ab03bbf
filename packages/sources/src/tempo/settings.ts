import { z } from 'zod';
import { connectionSchema, retention, wholeNumber } from '../contract/settings.ts';

export const tempoSchema = connectionSchema.extend({
  type: z.literal('tempo'),
  retention,
  pageSize: wholeNumber(2, 100_000).default(5000),
});

export type TempoConfig = z.output<typeof tempoSchema>;

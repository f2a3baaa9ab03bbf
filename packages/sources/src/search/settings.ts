import { z } from 'zod';
import { connectionSchema, text, wholeNumber } from '../contract/settings.ts';

const keys = {
  index: text,
  logsIndex: text.default('logs-*.otel-*'),
  timeField: text.optional(),
  filter: text.optional(),
  pageSize: wholeNumber(1, 10_000).default(1000),
};

export const openSearchSchema = connectionSchema.extend({ type: z.literal('opensearch'), ...keys });
export const elasticsearchSchema = connectionSchema.extend({ type: z.literal('elasticsearch'), ...keys });

export type SearchConfig = z.output<typeof openSearchSchema | typeof elasticsearchSchema>;

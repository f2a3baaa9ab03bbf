import type { InputCounts } from '@acs/model';
import { z } from '@hono/zod-openapi';

export const inputCountsSchema = z.object({
  records: z.number(),
  duplicates: z.number(),
  skipped: z.number(),
  rejected: z.array(z.object({ file: z.string(), line: z.number().nullable(), reason: z.string() })).readonly(),
  rejectedUnlisted: z.number(),
  skippedReasons: z.array(z.object({ reason: z.string(), count: z.number() })).readonly(),
  notices: z.array(z.string()).readonly().optional(),
}) satisfies z.ZodType<InputCounts>;

import type { StepName } from '@acs/view';
import { z } from '@hono/zod-openapi';
import { quotedSchema } from './sentence.ts';

export const stepNameSchema = z.object({
  id: z.string(),
  kind: z.union([z.string(), quotedSchema]),
  subject: quotedSchema.nullable(),
}) satisfies z.ZodType<StepName>;

import { RUN_MARKS } from '@acs/model';
import type { StepName } from '@acs/view';
import { z } from '@hono/zod-openapi';
import { quotedSchema } from './sentence.ts';

export const runMarksSchema = z
  .array(z.enum(RUN_MARKS))
  .readonly()
  .openapi({ description: "What a framework's trace says of the step. `bypassed`: it ran without the Guardian" });

export const stepNameSchema = z.object({
  id: z.string(),
  kind: z.union([z.string(), quotedSchema]),
  subject: quotedSchema.nullable(),
  marks: runMarksSchema.optional(),
}) satisfies z.ZodType<StepName>;

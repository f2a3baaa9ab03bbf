import { INTAKE_ORIGINS, type Marked, type MarkedFlow, type NamedValue, VALUE_KINDS } from '@acs/model';
import type { FlowView } from '@acs/view';
import { z } from '@hono/zod-openapi';
import { holderSchema } from '../../../platform/schemas/holder.ts';
import { quotedSchema } from '../../../platform/schemas/sentence.ts';
import { sliceSchema } from '../../../platform/schemas/slice.ts';
import { runMarksSchema } from '../../../platform/schemas/step-name.ts';

const end = holderSchema.extend({
  stepId: z.string(),
  kind: quotedSchema,
  subject: quotedSchema.or(z.null()),
  marks: runMarksSchema.optional(),
});

export const flowPageSchema = sliceSchema<FlowView>(
  z.object({
    id: z.string(),
    argument: quotedSchema,
    kind: z.enum(VALUE_KINDS),
    origin: z.enum(INTAKE_ORIGINS).nullable(),
    digests: sliceSchema(z.string()),
    outlet: end,
    source: end.nullable(),
  }),
);

const markedSchema: z.ZodType<Marked> = z.object({
  excerpts: z.array(
    z.object({
      path: quotedSchema,
      parts: z.array(z.object({ text: z.string(), isMarked: z.boolean() })),
      before: z.int(),
      after: z.int(),
      isDecoded: z.boolean(),
    }),
  ),
  shown: z.int(),
  total: z.int(),
});

export const namedValuesSchema: z.ZodType<readonly NamedValue[]> = z.array(
  z.object({ digest: z.string(), value: z.string() }),
);

export const markedFlowSchema: z.ZodType<MarkedFlow> = z
  .object({ argument: markedSchema, source: markedSchema.nullable(), values: namedValuesSchema })
  .openapi('MarkedFlow');

import { SEVERITIES, VERDICTS } from '@acs/model';
import { ASPECT_NAMES, type CompareCell, type CompareRow, type ComparisonSummary, type Difference } from '@acs/view';
import { z } from '@hono/zod-openapi';
import { holderSchema } from '../../../platform/schemas/holder.ts';
import { quotedSchema } from '../../../platform/schemas/sentence.ts';
import { sliceSchema } from '../../../platform/schemas/slice.ts';
import { stepNameSchema } from '../../../platform/schemas/step-name.ts';
import { queueItemSchema } from '../../../platform/schemas/summary.ts';
import { familySummarySchema } from './session-overview.ts';

const aspect = z.enum(ASPECT_NAMES);
const name = quotedSchema.nullable();
const count = z.number();
const sightings = sliceSchema(z.object({ value: quotedSchema, stepId: z.string(), holder: holderSchema }));

const difference: z.ZodType<Difference> = z.object({
  name,
  kind: stepNameSchema.shape.kind.nullable(),
  a: sightings,
  b: sightings,
  both: sliceSchema(quotedSchema),
});

const summary: z.ZodType<ComparisonSummary> = z.object({
  counts: z.object({ same: count, changed: count, onlyA: count, onlyB: count }),
  coarse: z.boolean().openapi({ description: 'The sessions differ too much to align exactly: more steps may match' }),
  aspects: z.array(z.object({ aspect, pairs: count, differences: sliceSchema(difference) })),
});

export const comparisonSchema = z.object({
  a: queueItemSchema,
  b: queueItemSchema,
  families: z.object({ a: familySummarySchema, b: familySummarySchema }),
  summary,
  omitted: count.openapi({ description: 'Subagent sessions past the cap, which are not compared' }),
  revision: z.string().openapi({ description: 'Changes with any session of either family' }),
});

const cell: z.ZodType<CompareCell | null> = stepNameSchema
  .extend({
    holder: holderSchema,
    verdict: z.enum(VERDICTS).nullable(),
    finding: z.object({ severity: z.enum(SEVERITIES), title: z.string() }).nullable(),
    subagent: z.string().nullable(),
    changes: z.array(z.object({ aspect, readings: sliceSchema(z.object({ name, value: quotedSchema })) })),
  })
  .nullable();

export const compareRowsSchema = sliceSchema<CompareRow>(
  z.union([
    z.object({ type: z.literal('pair'), index: count, a: cell, b: cell }),
    z.object({ type: z.literal('fold'), index: count, count, repeats: count }),
  ]),
);

export const candidatesSchema = sliceSchema(
  z.object({
    session: queueItemSchema,
    family: familySummarySchema,
    likeness: count.nullable().openapi({ description: 'The share of steps that line up; null for large sessions' }),
  }),
);

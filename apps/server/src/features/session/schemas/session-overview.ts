import { STREAMS } from '@acs/model';
import type { FindingGroup, FindingGroupPage, ProblemView } from '@acs/view';
import { z } from '@hono/zod-openapi';
import { blindSpotSchema, findingSchema } from '../../../platform/schemas/finding.ts';
import { holderSchema } from '../../../platform/schemas/holder.ts';
import { quotedSchema, sentenceSchema } from '../../../platform/schemas/sentence.ts';
import { sliceSchema } from '../../../platform/schemas/slice.ts';
import { stepNameSchema } from '../../../platform/schemas/step-name.ts';
import { familyFindingsSchema, queueItemSchema } from '../../../platform/schemas/summary.ts';
import type { FamilySummary } from '../family-summary.ts';

export const findingBriefSchema = findingSchema.omit({ records: true });

export const familySummarySchema: z.ZodType<FamilySummary> = z
  .object({
    startTimeUnixNano: z.string().nullable(),
    endTimeUnixNano: z.string().nullable(),
    strayRecords: z.number().optional(),
    stepCount: z.number(),
    failedAttempts: z.number().openapi({ description: 'A lower bound' }),
    streams: z.array(z.enum(STREAMS)),
    ...familyFindingsSchema.shape,
  })
  .openapi('FamilySummary', { description: 'A session together with all the subagent sessions below it' });

export const overviewSchema = z.object({
  item: queueItemSchema,
  family: familySummarySchema,
  blindSpots: z.array(blindSpotSchema).readonly().openapi({ description: "Its own. `/members` has its subagents'" }),
  parents: sliceSchema(z.object({ key: z.string(), id: quotedSchema, agent: quotedSchema.nullable() })),
  subagents: z.object({
    total: z.number().openapi({ description: 'Subagent sessions below this one, at any depth' }),
    omitted: z.number().openapi({ description: 'Those past the cap, whose findings are neither listed nor counted' }),
    absent: z
      .number()
      .openapi({ description: 'Those that a step names and that are not held. `total` leaves them out' }),
    findingCount: z.number(),
    revision: z.number().openapi({ description: 'The latest of theirs' }),
  }),
});

const findingGroupSchema: z.ZodType<FindingGroup> = holderSchema.extend({
  step: stepNameSchema.nullable(),
  findings: z.array(findingBriefSchema),
});

export const findingGroupPageSchema: z.ZodType<FindingGroupPage> = z.object({
  items: z.array(findingGroupSchema),
  total: z.number().openapi({ description: 'The number of groups' }),
  findingCount: z.number(),
  selectedIndex: z.number().nullable().openapi({ description: 'The place of `step` among all groups' }),
});

export const problemPageSchema = sliceSchema<ProblemView>(
  z.object({ step: stepNameSchema.nullable(), field: quotedSchema, sentence: sentenceSchema }),
);

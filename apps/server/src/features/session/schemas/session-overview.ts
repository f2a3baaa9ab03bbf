import type { FindingGroup, FindingGroupPage, ProblemView, StepName } from '@acs/view';
import { z } from '@hono/zod-openapi';
import { blindSpotSchema, findingSchema } from '../../../platform/schemas/finding.ts';
import { quotedSchema, sentenceSchema } from '../../../platform/schemas/sentence.ts';
import { sliceSchema } from '../../../platform/schemas/slice.ts';
import { queueItemSchema } from '../../../platform/schemas/summary.ts';

export const stepNameSchema = z.object({
  id: z.string(),
  kind: z.union([z.string(), quotedSchema]),
  subject: quotedSchema.nullable(),
}) satisfies z.ZodType<StepName>;

export const findingBriefSchema = findingSchema.omit({ records: true });

export const overviewSchema = z.object({
  item: queueItemSchema,
  blindSpots: z.array(blindSpotSchema).readonly(),
  parents: sliceSchema(z.object({ key: z.string(), id: quotedSchema, agent: quotedSchema.nullable() })),
  subagents: z.object({
    total: z.number().openapi({ description: 'Subagent sessions below this one, at any depth' }),
    omitted: z.number().openapi({ description: 'Those past the cap, whose findings are neither listed nor counted' }),
    findingCount: z.number(),
  }),
});

const findingGroupSchema: z.ZodType<FindingGroup> = z.object({
  sessionKey: z.string(),
  subagent: quotedSchema.nullable(),
  step: stepNameSchema.nullable(),
  findings: z.array(findingBriefSchema),
});

export const findingGroupPageSchema: z.ZodType<FindingGroupPage> = z.object({
  items: z.array(findingGroupSchema),
  total: z.number().openapi({ description: 'The number of groups' }),
  findingCount: z.number(),
});

export const problemPageSchema = sliceSchema<ProblemView>(
  z.object({ step: stepNameSchema.nullable(), field: quotedSchema, sentence: sentenceSchema }),
);

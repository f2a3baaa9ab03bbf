import { type QueueItem, SEVERITIES, type SessionPage, STREAMS } from '@acs/model';
import { z } from '@hono/zod-openapi';
import { findingSchema } from './finding.ts';
import { holderSchema } from './holder.ts';
import { quotedSchema } from './sentence.ts';
import { sliceSchema } from './slice.ts';
import { triageMarkSchema } from './triage.ts';

export const familyFindingsSchema = z.object({
  findingCount: z.number(),
  severity: z.enum(SEVERITIES).nullable(),
  worstFinding: findingSchema.omit({ records: true }).nullable(),
  mutedCount: z.number().optional(),
  worstIn: holderSchema.nullable(),
  unanalysed: sliceSchema(holderSchema).openapi({ description: 'Subagent sessions whose latest analysis failed' }),
  notGoverned: z.number().optional().openapi({ description: "Subagent sessions that hold only a framework's trace" }),
});

export const queueItemSchema: z.ZodType<QueueItem> = z
  .object({
    id: z.string(),
    idOmitted: z.number().optional().openapi({ description: 'In a list, what was cut from an outsize `id`' }),
    key: z.string(),
    tenant: z.string(),
    revision: z.number(),
    agent: z.object({ name: quotedSchema, fromService: z.boolean() }).nullable(),
    startTimeUnixNano: z.string().nullable(),
    endTimeUnixNano: z.string().nullable(),
    strayRecords: z.number().optional().openapi({ description: 'Records timed far outside the start and the end' }),
    stepCount: z.number(),
    recordCount: z.number(),
    failedAttempts: z.number().openapi({ description: 'A lower bound' }),
    severity: z.enum(SEVERITIES).nullable(),
    worstFinding: findingSchema.omit({ records: true }).nullable(),
    findingCount: z.number(),
    mutedSeverity: z.enum(SEVERITIES).optional(),
    muted: z
      .array(z.tuple([z.string(), z.number()]).readonly())
      .readonly()
      .optional()
      .openapi({ description: 'The id of each mute that covers findings here, and how many' }),
    conformanceCount: z.number(),
    streams: z.array(z.enum(STREAMS)),
    ended: z.boolean(),
    analysisError: z.string().nullable(),
    triage: triageMarkSchema.optional().openapi({ description: "The analysts' work, which is not evidence" }),
    family: familyFindingsSchema
      .optional()
      .openapi({ description: 'Together with its subagent sessions, if it has any. The other fields are its own' }),
  })
  .openapi('QueueItem');

export const sessionPageSchema: z.ZodType<SessionPage> = z.object({
  items: z.array(queueItemSchema),
  total: z.number(),
  nextCursor: z.string().nullable(),
  revision: z.number(),
});

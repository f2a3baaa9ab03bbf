import { CASE_STATUSES, type Case, type CaseRow, WORK_LIMITS } from '@acs/model';
import { z } from '@hono/zod-openapi';
import { findingSchema } from '../../platform/schemas/finding.ts';
import { quotedSchema } from '../../platform/schemas/sentence.ts';
import { stepNameSchema } from '../../platform/schemas/step-name.ts';
import { queueItemSchema } from '../../platform/schemas/summary.ts';
import { tombstoneSchema, triageMarkSchema } from '../../platform/schemas/triage.ts';

const authorSchema = z.object({ id: z.string(), name: z.string() });

const stampSchema = z.object({ at: z.number(), by: authorSchema });

export const historyEntrySchema = z.object({
  at: z.number(),
  by: authorSchema,
  what: z.string(),
  text: z.string().nullable(),
});

export const triageSchema = triageMarkSchema
  .extend({
    closingNote: z.string().nullable(),
    lateRecords: z.int(),
    history: z.array(historyEntrySchema).readonly(),
  })
  .openapi('Triage');

export const noteSchema = z
  .object({
    id: z.string(),
    sessionKey: z.string().nullable(),
    stepId: z.string().nullable(),
    versions: z.array(stampSchema.extend({ text: z.string().nullable(), erased: stampSchema.optional() })).readonly(),
  })
  .openapi('Note');

export const caseParams = z.object({ tenant: z.string(), number: z.coerce.number<string>().int().min(1) });

export const caseFieldsSchema = z.object({
  title: z.string().trim().min(1).max(WORK_LIMITS.title),
  status: z.enum(CASE_STATUSES),
  hold: z.boolean(),
});

export const pinSchema = z.object({ sessionKey: z.string(), stepId: z.string(), at: z.number(), by: authorSchema });
export const caseEntrySchema = historyEntrySchema.extend({
  sessionKey: z.string().optional(),
  stepId: z.string().optional(),
});

export const caseSummarySchema = caseFieldsSchema.extend({
  tenant: z.string(),
  number: z.int(),
  createdAt: z.number(),
  updatedAt: z.number(),
  sessionCount: z.int(),
  lateSessions: z.int(),
});

const caseSessionSchema = z.object({
  key: z.string(),
  item: queueItemSchema.nullable(),
  removed: tombstoneSchema.nullable(),
  lateRecords: z.int(),
});

export const caseSchema: z.ZodType<Case> = caseSummarySchema
  .extend({
    sessions: z.array(caseSessionSchema),
    pins: z.array(pinSchema),
    history: z.array(caseEntrySchema),
    revision: z.int(),
  })
  .openapi('Case');

export const caseRowSchema: z.ZodType<CaseRow> = z.object({
  timeUnixNano: z.string().nullable(),
  sessionKey: z.string().nullable(),
  subagent: z.object({ id: quotedSchema, of: z.string() }).nullable().openapi({
    description:
      "If that session is not in the case itself: its id, and the key of the case's session that it is below",
  }),
  stepId: z.string().nullable(),
  step: stepNameSchema.omit({ id: true }).nullable(),
  entry: z.discriminatedUnion('type', [
    z.object({ type: z.literal('finding'), finding: findingSchema.omit({ records: true }) }),
    z.object({ type: z.literal('pin'), by: authorSchema }),
    z.object({ type: z.literal('note'), note: noteSchema }),
  ]),
});

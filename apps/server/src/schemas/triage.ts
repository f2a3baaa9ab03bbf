import { CLASSIFICATIONS, TRIAGE_FLAGS, TRIAGE_STATUSES } from '@acs/model';
import { z } from '@hono/zod-openapi';

export const authorSchema = z.object({ id: z.string(), name: z.string() });

export const historyEntrySchema = z.object({
  at: z.number(),
  by: authorSchema,
  what: z.string(),
  text: z.string().nullable(),
});

export const triageMarkSchema = z.object({
  status: z.enum(TRIAGE_STATUSES),
  statusVersion: z.int(),
  owner: z.string().nullable(),
  classification: z.enum(CLASSIFICATIONS).nullable(),
  cases: z.array(z.int()).readonly(),
  flags: z.array(z.enum(TRIAGE_FLAGS)).readonly(),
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
    versions: z.array(z.object({ at: z.number(), by: authorSchema, text: z.string().nullable() })).readonly(),
  })
  .openapi('Note');

export const tombstoneSchema = z
  .object({
    key: z.string(),
    tenant: z.string(),
    removedAt: z.number(),
    lastReceivedAt: z.number(),
    maxAgeMs: z.number(),
    records: z.number(),
  })
  .openapi('Tombstone');

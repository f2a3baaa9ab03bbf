import { CLASSIFICATIONS, SEVERITIES, TRIAGE_FLAGS, TRIAGE_STATUSES } from '@acs/model';
import { z } from '@hono/zod-openapi';

export const triageMarkSchema = z.object({
  status: z.enum(TRIAGE_STATUSES),
  statusVersion: z.int(),
  owner: z.string().nullable(),
  classification: z.enum(CLASSIFICATIONS).nullable(),
  cases: z.array(z.int()).readonly(),
  flags: z.array(z.enum(TRIAGE_FLAGS)).readonly(),
});

export const runtimeLossSchema = z.object({
  records: z.number(),
  overBudget: z.boolean(),
  findings: z.array(z.object({ severity: z.enum(SEVERITIES), title: z.string() })).readonly(),
});

export const tombstoneSchema = z
  .object({
    key: z.string(),
    tenant: z.string(),
    removedAt: z.number(),
    lastReceivedAt: z.number(),
    maxAgeMs: z.number(),
    records: z.number(),
    runtime: runtimeLossSchema.optional(),
  })
  .openapi('Tombstone');

import { EDGE_BASES, EDGE_ROLES, EXECUTIONS, VERDICTS } from '@acs/model';
import { NO_DIGEST, typedValues } from '@acs/query';
import { CONE_KINDS, MAX_FIND_LENGTH, ONLY_FILTERS } from '@acs/view';
import { z } from '@hono/zod-openapi';
import { holderSchema } from '../../../platform/schemas/holder.ts';
import { quotedSchema } from '../../../platform/schemas/sentence.ts';
import { runMarksSchema } from '../../../platform/schemas/step-name.ts';

export const focusQuerySchema = z.object({
  find: z
    .string()
    .max(MAX_FIND_LENGTH)
    .refine((find) => typedValues(find, false).length === 0, NO_DIGEST)
    .optional()
    .openapi({ description: 'Words that a match must all contain' }),
  only: z.enum(ONLY_FILTERS).optional().openapi({ description: 'Hides every other step' }),
  cone: z.enum(CONE_KINDS).optional().openapi({ description: 'Singles out these for the step `of`' }),
  of: z.string().optional(),
  edges: z.literal('recorded').optional().openapi({ description: 'The cone does not follow inferred edges' }),
  rest: z.literal('hidden').optional().openapi({ description: 'Steps outside the cone are hidden, not muted' }),
});

const ref = z.object({ stepId: z.string(), sessionKey: z.string() });
const value = quotedSchema.or(z.null());
const walk = z.object({ total: z.int(), position: z.int().nullable(), previous: ref.nullable(), next: ref.nullable() });

export const focusSummarySchema = z
  .object({
    counts: z.object({
      steps: z.int(),
      hidden: z.int(),
      hiddenWithFindings: z.int(),
      hiddenMatches: z.int(),
      findings: z.int(),
      disagreements: z.int(),
      bypassed: z.int(),
      hiddenBypassed: z.int(),
    }),
    matches: walk,
    findings: walk,
  })
  .openapi('Focus');

const coneStep = ref.extend({
  ...holderSchema.shape,
  kind: quotedSchema,
  subject: value,
  marks: runMarksSchema.optional(),
  verdict: z.enum(VERDICTS).nullable(),
  execution: z.enum(EXECUTIONS).nullable(),
  capability: value,
});

const hop = z.object({
  role: z.enum(EDGE_ROLES),
  basis: z.enum(EDGE_BASES),
  via: z.string(),
  to: coneStep,
  skipped: z.int().openapi({ description: 'Hops left out before this one' }),
});

const input = z.object({
  origin: quotedSchema,
  source: value,
  isByText: z.boolean().openapi({ description: 'Inferred from equal text, and named by no provenance' }),
  entry: coneStep,
  hops: z.array(hop).readonly(),
  recorded: z.boolean(),
});

export const coneStorySchema = z
  .object({
    kind: z.enum(CONE_KINDS),
    origin: coneStep,
    steps: z.int(),
    sessions: z.int(),
    bypassed: z.int().openapi({ description: 'Steps that ran without the Guardian' }),
    inferred: z.int().openapi({ description: 'Steps that no chain of recorded edges reaches' }),
    contained: z
      .int()
      .openapi({ description: 'Steps reached only through what a turn, an agent run or a session holds' }),
    inputs: z.object({ items: z.array(input).readonly(), total: z.int() }),
    modelCall: coneStep.nullable(),
    actions: z.object({ items: z.array(coneStep).readonly(), total: z.int() }),
  })
  .openapi('Cone');

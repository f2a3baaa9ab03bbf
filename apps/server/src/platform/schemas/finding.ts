import {
  BLIND_SPOT_CODES,
  type BlindSpot,
  CITED_AS,
  type ConformanceProblem,
  type CustomCode,
  FINDING_CODES,
  type Finding,
  PROBLEM_KINDS,
  SEVERITIES,
} from '@acs/model';
import { z } from '@hono/zod-openapi';
import { sentenceSchema } from './sentence.ts';

const records = z.array(z.string()).readonly().openapi({ description: 'SHA-256 of each record that it rests on' });

const customCodeSchema = z.templateLiteral(['custom.', z.string()]) satisfies z.ZodType<CustomCode>;

export const findingSchema = z.object({
  code: z.union([z.enum(FINDING_CODES), customCodeSchema]),
  severity: z.enum(SEVERITIES),
  stepId: z.string().nullable(),
  title: z.string(),
  sentence: sentenceSchema,
  records,
  cited: z
    .array(
      z.object({ as: z.enum(CITED_AS), stepId: z.string(), name: sentenceSchema, sessionId: z.string().optional() }),
    )
    .readonly()
    .optional()
    .openapi({ description: "The other steps that met a rule's conditions" }),
  mute: z
    .object({
      id: z.string(),
      reason: z.string(),
      author: z.object({ id: z.string(), name: z.string() }),
      endsAt: z.number(),
    })
    .optional()
    .openapi({ description: 'Present on a muted finding, which counts for no severity' }),
}) satisfies z.ZodType<Finding>;

export const conformanceSchema = z.object({
  stepId: z.string(),
  kind: z.enum(PROBLEM_KINDS),
  field: z.string(),
  sentence: sentenceSchema,
  records,
}) satisfies z.ZodType<ConformanceProblem>;

export const blindSpotSchema = z.object({
  code: z.enum(BLIND_SPOT_CODES),
  sentence: sentenceSchema,
  stepId: z.string().nullable(),
  rules: z.array(customCodeSchema).readonly().optional(),
  leftOut: z.number().optional(),
}) satisfies z.ZodType<BlindSpot>;

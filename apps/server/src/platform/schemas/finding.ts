import {
  BLIND_SPOT_CODES,
  type BlindSpot,
  type ConformanceProblem,
  FINDING_CODES,
  type Finding,
  PROBLEM_KINDS,
  SEVERITIES,
} from '@acs/model';
import { z } from '@hono/zod-openapi';
import { sentenceSchema } from './sentence.ts';

const records = z.array(z.string()).readonly().openapi({ description: 'SHA-256 of each record that it rests on' });

export const findingSchema = z.object({
  code: z.enum(FINDING_CODES),
  severity: z.enum(SEVERITIES),
  stepId: z.string().nullable(),
  title: z.string(),
  sentence: sentenceSchema,
  records,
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
}) satisfies z.ZodType<BlindSpot>;

import { ENFORCEMENTS, EXECUTIONS, POSTURES, SEVERITIES, VERDICTS } from '@acs/model';
import { type StepList, TRACKS } from '@acs/view';
import { z } from '@hono/zod-openapi';
import { quotedSchema } from '../../../platform/schemas/sentence.ts';
import { stepNameSchema } from '../../../platform/schemas/step-name.ts';

const interval = z.object({ from: z.number(), to: z.number() });
const track = z.enum(TRACKS);

const row = z.object({
  position: z.number(),
  name: stepNameSchema,
  quiet: z.boolean(),
  tokens: z.string().nullable(),
  sessionKey: z.string(),
  subagent: quotedSchema.nullable(),
  verdict: z.enum(VERDICTS).nullable(),
  late: z.boolean(),
  enforcement: z.enum(ENFORCEMENTS),
  execution: z.enum(EXECUTIONS).nullable(),
  posture: z.enum(POSTURES).nullable(),
  failureClass: quotedSchema.nullable(),
  severity: z.enum(SEVERITIES).nullable(),
  findingCount: z.number(),
  mutedCount: z.number(),
  startTimeUnixNano: z.string().nullable(),
  timing: z.object({
    bars: z.array(interval.extend({ track })),
    timeout: z.object({ at: z.number(), ms: z.number() }).nullable(),
    skewMs: z.number().nullable(),
    stray: z.string().nullable(),
  }),
  extent: interval.nullable(),
  muted: z.boolean(),
  hit: z.boolean(),
});

export const stepListSchema: z.ZodType<StepList> = z.object({
  total: z.number(),
  rows: z.array(row),
  outsidePeriod: z.number(),
  selectedIndex: z.number().nullable(),
  selectedExtent: interval.nullable(),
  originUnixNano: z.string().nullable(),
  overview: z.object({
    extent: interval.nullable(),
    tracks: z.array(z.object({ track, slots: z.array(z.enum([...SEVERITIES, 'bypassed', 'active']).nullable()) })),
    bypassed: z.number(),
    untimed: z.number(),
    strays: z.number(),
    skew: z.object({ steps: z.number(), worstMs: z.number() }),
  }),
});

import { namesVocabulary } from '@acs/formats';
import { CAPTURE_MODES, DEFAULT_DECISION_TRACES } from '@acs/model';
import { z } from 'zod';

const fieldSchema = z
  .string()
  .max(200)
  .regex(/^[^.@]+(?:\.[^.@]+)*$/, 'a field is a dotted name such as user.email, with * for any text')
  .refine((field) => !namesVocabulary(field), {
    error: ({ input }) => `${input} is ACS vocabulary or a token count, which is never withheld or hidden`,
  });

const captureSchema = z.strictObject({
  rules: z.array(z.strictObject({ field: fieldSchema, mode: z.enum(CAPTURE_MODES) })).default([]),
  contentFields: z.array(fieldSchema).default([]),
});

const decisionTracesSchema = z.strictObject({
  allowlist: z.array(z.string().min(1)).default([...DEFAULT_DECISION_TRACES.allowlist]),
  prohibitedFragments: z
    .array(z.string().min(1).toLowerCase())
    .default([])
    .overwrite((given) => [...new Set([...DEFAULT_DECISION_TRACES.prohibitedFragments, ...given])]),
});

const namesSchema = z.array(z.string().min(1).max(200)).max(1000).default([]);

export const runtimeSchema = z.strictObject({
  enabled: z.boolean().default(true),
  unguarded: namesSchema,
});

const dataFlowSchema = z.strictObject({ outside: namesSchema, trusted: namesSchema });

/** The keys of the configuration that say what is stored, how it is read, and what is shown only by Reveal. */
export const captureSettingsSchema = z.object({
  capture: captureSchema.prefault({}),
  decisionTraces: decisionTracesSchema.prefault({}),
  runtime: runtimeSchema.prefault({}),
  dataFlow: dataFlowSchema.prefault({}),
});

export type CaptureSettings = z.infer<typeof captureSettingsSchema>;

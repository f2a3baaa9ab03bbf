import { durationSchema } from '@acs/sources';
import { z } from 'zod';
import { authSchema, publicUrlSchema } from './auth.ts';
import { captureSettingsSchema } from './capture.ts';
import { evidenceLinksSchema } from './evidence-links.ts';
import { sourcesSchema } from './sources.ts';
import { storeSchema } from './store.ts';

const otlpSchema = z.strictObject({
  grpcPort: z.coerce.number().int().min(0).max(65_535).optional(),
  maxRequestMiB: z.coerce.number().int().min(1).max(128).default(32),
});

/** The keys of the configuration that say who may reach the console, and how evidence gets in. */
export const settingsSchema = z.strictObject({
  store: storeSchema.optional(),
  sources: sourcesSchema,
  publicUrl: publicUrlSchema.optional(),
  auth: authSchema.prefault({}),
  signingKeyFile: z.string().min(1).optional(),
  accessLog: z.strictObject({ checkpointFile: z.string().min(1).optional() }).prefault({}),
  retention: z.strictObject({ maxAge: durationSchema }).optional(),
  otlp: otlpSchema.prefault({}),
  ...captureSettingsSchema.shape,
  evidenceLinks: evidenceLinksSchema,
});

export type Settings = z.infer<typeof settingsSchema>;

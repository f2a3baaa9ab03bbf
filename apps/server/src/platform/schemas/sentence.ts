import type { Quoted, Sentence } from '@acs/model';
import { z } from '@hono/zod-openapi';

export const quotedSchema: z.ZodType<Quoted> = z
  .object({ value: z.string(), omitted: z.number().optional() })
  .openapi('Quoted', { description: 'Untrusted text from a trace. `omitted` counts what was cut from its end.' });

export const sentenceSchema: z.ZodType<Sentence> = z
  .array(z.union([z.string(), quotedSchema]))
  .openapi('Sentence', { description: "The console's own words as strings, and trace values as objects" });

import { ENFORCEMENTS, EXECUTIONS, INTAKE_ORIGINS, SPEAKERS, VALUE_KINDS, VOICES } from '@acs/model';
import type { FlowBrief, Outline, OutlineRow, RevealedConversation } from '@acs/view';
import { z } from '@hono/zod-openapi';
import { findingSchema } from '../../../platform/schemas/finding.ts';
import { quotedSchema, sentenceSchema } from '../../../platform/schemas/sentence.ts';
import { sliceSchema } from '../../../platform/schemas/slice.ts';
import { cardFactsSchema, edgeEndSchema } from './graph.ts';

const flows = sliceSchema<FlowBrief>(
  z.object({
    argument: quotedSchema.nullable(),
    kinds: z.array(z.enum(VALUE_KINDS)),
    source: edgeEndSchema.extend({ origin: z.enum(INTAKE_ORIGINS) }).nullable(),
  }),
);

const row = cardFactsSchema.extend({
  enforcement: z.enum(ENFORCEMENTS),
  execution: z.enum(EXECUTIONS).nullable(),
  startTimeUnixNano: z.string().nullable(),
  place: z.int().openapi({ description: 'Its place in the conversation, whatever a filter hides' }),
  position: z.int().openapi({ description: 'Its place in causal order' }),
  agent: quotedSchema.nullable(),
  speakers: z.array(z.enum(SPEAKERS)),
  asksForTools: z.boolean(),
  isEcho: z.boolean().openapi({ description: 'A neighbour tells of the same message, and speaks it' }),
  depth: z.int().openapi({ description: 'How many conversations it is inside of' }),
  heading: sentenceSchema.nullable(),
  joins: z.enum(['next', 'previous']).nullable(),
  pair: z
    .object({ stepId: z.string(), sessionKey: z.string() })
    .nullable()
    .openapi({ description: "A call's result, or a result's call" }),
  findings: sliceSchema<OutlineRow['findings']['items'][number]>(
    findingSchema.pick({ code: true, title: true, severity: true, mute: true }),
  ),
  flows,
});

export const outlineSchema: z.ZodType<Outline & { readonly revision: string; readonly omittedSessions: number }> =
  z.object({
    total: z.int(),
    rows: z.array(row),
    selectedIndex: z.int().nullable(),
    keptStepId: z.string().nullable().openapi({ description: '`step`, if the filter would hide it' }),
    revision: z.string(),
    omittedSessions: z.int(),
  });

const message = z.object({
  voice: z.enum(VOICES),
  fields: z.array(z.object({ name: z.string(), text: z.string() })).openapi({ description: 'Untrusted text' }),
  isPartial: z.literal(true).optional().openapi({ description: 'Capture withheld some or all of it' }),
  isCut: z.literal(true).optional().openapi({ description: 'It was recorded cut off' }),
  hasBinary: z.literal(true).optional().openapi({ description: 'It has an image, a sound or other encoded data' }),
  isReasoning: z.literal(true).optional(),
  isVariant: z.literal(true).optional().openapi({ description: 'Another record gave it otherwise, just above' }),
  closes: edgeEndSchema
    .extend({ depth: z.int() })
    .optional()
    .openapi({ description: 'The earlier step whose answer or result it is, which came after the steps below it' }),
});

export const conversationSchema: z.ZodType<RevealedConversation> = z.object({
  revision: z.string(),
  from: z.int(),
  to: z.int().openapi({ description: 'If less than `total`, the `from` of the next part' }),
  total: z.int(),
  isBare: z.boolean().openapi({ description: 'No text is recorded for any of these steps' }),
  steps: z.array(
    z.object({
      stepId: z.string(),
      sessionKey: z.string(),
      messages: z.array(message),
      notes: z.array(sentenceSchema).openapi({ description: 'What is not among its messages, and why' }),
      damaged: z.int().openapi({ description: 'How many of its records no longer match their SHA-256' }),
      flows,
    }),
  ),
});

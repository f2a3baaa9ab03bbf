import { EDGE_BASES, EDGE_ROLES, FINDING_CODES, POSTURES, SEVERITIES, VERDICTS } from '@acs/model';
import { z } from '@hono/zod-openapi';
import { quotedSchema } from '../../../platform/schemas/sentence.ts';
import { runMarksSchema } from '../../../platform/schemas/step-name.ts';

const list = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> => z.array(item).readonly();
const value = quotedSchema.or(z.null());
const point = { x: z.number(), y: z.number() };
const box = { ...point, width: z.number(), height: z.number() };
const ref = { stepId: z.string(), sessionKey: z.string() };
const end = { ...ref, kind: quotedSchema, subject: value, marks: runMarksSchema.optional() };
const stretch = { first: z.string(), last: z.string() };
const severity = z.enum(SEVERITIES).nullable();
const points = list(z.object(point));
const step = z.object(ref).nullable();

const strip = z.union([
  z.object({
    type: z.literal('failure'),
    class: value,
    otherClasses: z.int(),
    posture: z.enum(POSTURES),
    notEnforced: z.boolean(),
  }),
  z.object({ type: z.literal('not_enforced'), because: z.enum(['shadow', 'ran', 'other']) }),
  z.object({ type: z.enum(['bypass', 'quiet']), marks: runMarksSchema }),
  z.object({ type: z.literal('rejected'), reason: value }),
  z.null(),
]);

export const edgeEndSchema = z.object(end);

export const cardFactsSchema = z.object({
  ...end,
  hit: z.boolean(),
  inCone: z.boolean().nullable(),
  verdict: z.enum(VERDICTS).nullable(),
  tokens: z.string().nullable(),
  late: z.boolean(),
  outcome: value,
  afterDeny: z.boolean(),
  strip,
  severity,
  findingCount: z.int(),
  mutedCount: z.int(),
});

const card = cardFactsSchema.extend({
  ...box,
  row: z.int(),
  position: z.int().openapi({ description: 'Its place among all steps, folded ones included' }),
  undrawnEdges: z.int().openapi({ description: 'Its edges that are listed only while it is selected' }),
});

const fold = z.object({
  ...box,
  ...stretch,
  row: z.int(),
  position: z.int(),
  type: z.enum(['closed', 'open', 'hidden']),
  part: z.boolean(),
  steps: z.int(),
  turns: z.int(),
  firstTurn: z.int().nullable(),
  subagents: z.int(),
  findings: z.int(),
  muted: z.int(),
  severity,
  disagreements: z.int(),
  modelCalls: z.int(),
  toolCalls: z.int(),
  notGoverned: z.int(),
  bypassed: z.int(),
});

const note = z.object({
  ...ref,
  ...box,
  id: z.string(),
  type: z.enum(['sources', 'missing', 'outside']),
  role: z.enum(EDGE_ROLES).nullable(),
  via: z.string(),
  lines: list(z.object({ origin: value, value })),
  hiddenLines: z.int(),
  laterSteps: z.int(),
  points,
});

const edge = z.object({
  id: z.string(),
  from: z.object(end),
  to: z.object(end),
  role: z.enum(EDGE_ROLES),
  basis: z.enum(EDGE_BASES),
  via: z.string(),
  fails: z.enum(FINDING_CODES).optional(),
  source: value,
  inCone: z.boolean().nullable(),
  points,
  label: z.object({ ...point, side: z.enum(['left', 'right']) }).nullable(),
});

export const rowsSchema = z
  .object({
    extent: z.object({
      rows: z.int(),
      steps: z.int(),
      folded: z.int(),
      hidden: z.int(),
      bypassed: z.int().openapi({ description: 'Tool calls that ran without the Guardian' }),
      width: z.number(),
      height: z.number(),
      first: step,
      last: step,
    }),
    top: z.number(),
    bottom: z.number(),
    cards: list(card),
    folds: list(fold),
    overview: list(z.object({ steps: z.int(), severity, bypassed: z.boolean(), singledOut: z.boolean() })),
    notes: list(note),
    frames: list(
      z.object({ ...box, ...stretch, id: z.string(), turn: z.int(), continued: z.boolean(), inferred: z.boolean() }),
    ),
    lanes: list(
      z.object({
        ...box,
        sessionKey: z.string(),
        sessionId: quotedSchema,
        agent: value,
        fromService: z.boolean(),
        subagent: z.boolean(),
      }),
    ),
    edges: list(edge),
    selection: z
      .object({ ...ref, ...box, row: z.int(), position: z.int(), previous: step, next: step, hiddenEdges: z.int() })
      .nullable()
      .openapi({ description: '`null` if the step is not in the graph' }),
    openingStepId: z.string().nullable().openapi({ description: 'The step of the worst finding, or else the first' }),
    openingSessionKey: z.string().openapi({ description: "The session that holds it, perhaps a subagent's" }),
    revision: z.string().openapi({ description: 'What `/revision` gave when these rows were laid out' }),
    omittedSessions: z.int().openapi({ description: 'Subagent sessions past the cap on one graph' }),
  })
  .openapi('Rows');

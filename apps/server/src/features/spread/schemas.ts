import { SEVERITIES, VERDICTS } from '@acs/model';
import { z } from '@hono/zod-openapi';
import { findingSchema } from '../../platform/schemas/finding.ts';
import { quotedSchema } from '../../platform/schemas/sentence.ts';
import { DOUBTS } from './exposure.ts';

const count = (description: string): z.ZodNumber => z.number().openapi({ description });
const routeSchema = z.enum(['match', 'memory', 'subagent']);
export type Route = z.infer<typeof routeSchema>;

const stepSchema = z.object({
  stepId: z.string().nullable().openapi({ description: '`null` if the session changed while this was answered' }),
  kind: z.string(),
  name: quotedSchema.nullable().openapi({ description: "The tool, the memory store or the subagent's id" }),
  at: z.number().nullable().openapi({ description: 'Unix milliseconds' }),
  denied: z.boolean().openapi({ description: 'It counts all the same: a verdict is no proof of enforcement' }),
});

const waySchema = z.object({
  hop: z.number(),
  route: routeSchema,
  store: quotedSchema.nullable(),
  exposedAt: z.number().nullable().openapi({ description: 'Unix milliseconds of the match, the read or the start' }),
  step: stepSchema.nullable().openapi({ description: "The match, the read or the subagent's first step from then on" }),
  from: z
    .object({ key: z.string(), id: z.string(), idOmitted: z.number().optional(), step: stepSchema })
    .nullable()
    .openapi({ description: 'The session that it came from, with the write or the start' }),
  doubts: z.array(z.enum(DOUBTS)).openapi({ description: 'Why the order of the steps on this route is not known' }),
});
export type Way = z.infer<typeof waySchema>;

const actionSchema = z.object({
  kind: z.string(),
  name: quotedSchema.nullable().openapi({ description: 'The tool or the memory store' }),
  verdict: z.enum(VERDICTS).nullable(),
  denied: z.boolean(),
  count: z.number(),
});
export type Action = z.infer<typeof actionSchema>;

const itemSchema = waySchema.extend({
  id: z.string(),
  idOmitted: z.number().optional(),
  key: z.string(),
  tenant: z.string(),
  agent: quotedSchema.nullable(),
  path: z.array(z.number()).openapi({ description: 'The places in the whole list of the sessions on its route' }),
  uncertain: z.boolean().openapi({ description: 'Every route to it has steps whose order is not known' }),
  earlier: waySchema.nullable().openapi({
    description: 'A longer route that exposed it sooner, or leads to its matching step. Actions count from it',
  }),
  stepsBefore: count('Its steps that came before the exposure'),
  actionCount: z.number(),
  actions: z
    .array(actionSchema)
    .openapi({ description: 'By name and verdict, those with the worst findings first, then the strictest; up to 20' }),
  worstFinding: findingSchema.omit({ records: true }).nullable(),
  severity: z.enum(SEVERITIES).nullable(),
  analysisError: z.string().nullable(),
});
export type Item = z.infer<typeof itemSchema>;

const stretch = { index: count('Its first place in the list'), count: z.number() };

const nodeSchema = z.object({
  ...stretch,
  session: z
    .object({ key: z.string(), id: quotedSchema, agent: quotedSchema.nullable() })
    .nullable()
    .openapi({ description: '`null` where it stands for several' }),
  severity: z.enum(SEVERITIES).nullable(),
  uncertain: z.boolean(),
});
export type PictureNode = z.infer<typeof nodeSchema>;

const boxSchema = z.object({
  ...stretch,
  hop: z.number(),
  route: routeSchema.nullable().openapi({ description: '`null` where it stands for several routes' }),
  routes: z.number(),
  tenant: z.string(),
  store: quotedSchema.nullable(),
  from: z.array(z.number()).openapi({
    description: 'The `index` of each node that wrote to it or started these. At hop 0, they also match by themselves',
  }),
  nodes: z.array(nodeSchema),
});
export type Box = z.infer<typeof boxSchema>;

const leftOutSchema = z.object({
  nextHop: z.number().nullable().openapi({
    description: 'Not `null` if the limit on hops ended it: the new sessions at the next hop. More may lie beyond',
  }),
  unreadSessions: count('Sessions that may be exposed, past the limit on sessions or steps'),
  absentSubagents: count('Subagents that were started while exposed, and of which nothing is held'),
  unnamedSteps: count('Writes and starts while exposed that name no store or session'),
  unnamedReaders: count('Sessions that are not listed, ran after such a write, and have a read that names no store'),
  earlySteps: count("Exposed subagents' writes and starts that are dated before the subagent's own start"),
  failedAnalyses: count('Of all your sessions. Only the last good analysis of each was read'),
  awaitingAnalysis: count('Of all your sessions and traces, those with evidence still to be analysed; up to 1,000'),
});
export type LeftOut = z.infer<typeof leftOutSchema>;

export const spreadSchema = z.object({
  items: z.array(itemSchema),
  total: z.number(),
  tenants: z.array(z.object({ tenant: z.string(), total: z.number() })),
  picture: z.array(boxSchema).openapi({ description: 'The whole list, by hop and route' }),
  limits: z.object({ hops: z.number(), sessions: z.number(), steps: z.number() }),
  leftOut: leftOutSchema,
});

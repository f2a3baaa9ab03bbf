import { z } from '@hono/zod-openapi';
import { aheadSchema } from '../../../platform/http/ahead.ts';
import { searchSchema } from '../../../platform/http/search.ts';
import { actionCostSchema, amountSchema, costSchema } from '../../../platform/schemas/cost.ts';
import { quotedSchema } from '../../../platform/schemas/sentence.ts';
import { rangeQuery, sliceSchema } from '../../../platform/schemas/slice.ts';
import { dataQuery, dataReply } from '../data-sort.ts';

export const costQuery = searchSchema.omit({ by: true }).extend({
  ...dataQuery,
  order: z
    .enum(['cost', 'tokens'])
    .default('cost')
    .openapi({ description: 'What ranks first. The other breaks ties.' }),
  ...rangeQuery(200).shape,
});
export type CostQuery = z.infer<typeof costQuery>;

const markSchema = actionCostSchema
  .extend({
    key: z.string(),
    id: quotedSchema,
    agent: quotedSchema.nullable(),
    turn: z.object({ stepId: z.string(), number: z.number() }).optional(),
    partial: z.boolean().openapi({ description: 'A subagent of the session is not held, so this is a lower bound' }),
    perActionMicroUsd: amountSchema.openapi({ description: 'The whole cost over the verified actions, rounded down' }),
  })
  .openapi('CostMark');
export type CostMark = z.infer<typeof markSchema>;

const marks = (description: string) => sliceSchema(markSchema).openapi({ description });

export const costReportSchema = costSchema.extend({
  ...dataReply,
  partial: z.boolean().openapi({ description: 'Some session adds nothing to `total`, so all of it is a lower bound' }),
  repeats: z
    .number()
    .openapi({ description: "Reports left out of `total`, of a call that a related session's row has" }),
  unread: z.number().openapi({ description: 'Matching sessions that this release has not analysed' }),
  unanalysed: z.number().openapi({ description: 'Sessions of any period whose analysis failed' }),
  absent: z.number().openapi({ description: 'Subagent sessions that a matching one started, and that are not held' }),
  ahead: aheadSchema,
  sessions: marks('Sessions that report usage'),
  turns: marks('Turns that report usage'),
  unrecorded: marks('Sessions that report none'),
  counted: marks('Sessions with a verified action and a whole cost, the costliest action first'),
  verifiedActions: z.number(),
  costMicroUsd: amountSchema.openapi({ description: 'Of the `counted` sessions, as is `retryMicroUsd`' }),
  retryMicroUsd: amountSchema,
  perAction: z.object({ mean: z.string(), median: z.string(), p90: z.string(), max: z.string() }).nullable(),
  unverified: marks('Sessions with executed actions, none of them verified'),
  unverifiedMicroUsd: amountSchema,
  unverifiedPartial: z.boolean().openapi({ description: '`unverifiedMicroUsd` is a lower bound' }),
  unpriced: marks('Sessions with a verified action, whose cost is absent or only partly recorded'),
  withoutActions: z.number().openapi({ description: 'Sessions with no `action.executed`' }),
});
export type CostReport = z.infer<typeof costReportSchema>;

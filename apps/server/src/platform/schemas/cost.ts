import type { TurnCost } from '@acs/analysis';
import type { ActionCost, Cost, Spend, Usage } from '@acs/model';
import { z } from '@hono/zod-openapi';

export const amountSchema = z
  .string()
  .nullable()
  .openapi({ description: 'An exact integer in decimal; `null` is "not recorded"' });

const beside = z.string().optional().openapi({ description: 'Shown beside the totals, and never added to them' });

const amounts = z.object({
  inputTokens: amountSchema,
  outputTokens: amountSchema,
  costMicroUsd: amountSchema,
  cachedTokens: beside,
  reasoningTokens: beside,
});

const callSchema = amounts.extend({
  retry: z.literal(true).optional(),
  responseId: z.string().optional(),
});

export const usageSchema: z.ZodType<Usage> = callSchema.extend({ calls: z.array(callSchema).optional() });

const lacking = z.number().openapi({ description: 'Calls that do not state the amount, which is then a lower bound' });

export const spendFields = {
  ...amounts.shape,
  reports: z.number(),
  unpriced: lacking,
  withoutInput: lacking,
  withoutOutput: lacking,
};

const spendSchema: z.ZodType<Spend> = z.object(spendFields).openapi('Spend');

export const costSchema = z.object({ total: spendSchema, retries: spendSchema }) satisfies z.ZodType<Cost>;

export const turnCostSchema: z.ZodType<TurnCost> = costSchema.extend({
  stepId: z.string().nullable(),
  turn: z.number().nullable(),
});

export const actionCostSchema = costSchema.extend({
  actions: z.number(),
  verified: z.number(),
}) satisfies z.ZodType<ActionCost>;

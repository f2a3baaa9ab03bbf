import type { CostRollup, Session } from '@acs/model';
import { sessionCost, turnCosts } from './cost/cost.ts';
import { namedCalls } from './cost/shared-calls.ts';
import { actionCostOf } from './receipts/receipt.ts';

export function costRollupOf(session: Session): CostRollup {
  const cost = sessionCost(session);
  const acted = session.steps.some(({ events }) => events !== undefined) ? actionCostOf(session) : null;
  const turns = () => [...turnCosts(session).values()].filter(({ turn, total }) => turn !== null && total.reports > 0);
  return {
    ...(cost.total.reports > 0 && { cost, turns: turns(), named: namedCalls(session) }),
    ...(acted && { actions: { actions: acted.actions, verified: acted.verified } }),
  };
}

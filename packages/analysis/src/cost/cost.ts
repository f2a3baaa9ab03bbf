import type { Cost, Session, Spend, Usage } from '@acs/model';
import { addTo } from '../base/lists.ts';
import { indexOf, perSession } from '../base/session-index.ts';
import { countedUsage, plus } from './counted.ts';

const NOTHING: Spend = { inputTokens: null, outputTokens: null, costMicroUsd: null, reports: 0, unpriced: 0 };

const add = (spend: Spend, usage: Usage): Spend => ({
  inputTokens: plus(spend.inputTokens, usage.inputTokens),
  outputTokens: plus(spend.outputTokens, usage.outputTokens),
  costMicroUsd: plus(spend.costMicroUsd, usage.costMicroUsd),
  reports: spend.reports + 1,
  unpriced: spend.unpriced + Number(usage.costMicroUsd === null),
});

const costOf = (usages: readonly Usage[]): Cost => ({
  total: usages.reduce(add, NOTHING),
  retries: usages.filter(({ retry }) => retry).reduce(add, NOTHING),
});

export const sessionCost = perSession((session): Cost => costOf([...countedUsage(session).values()]));

export interface TurnCost extends Cost {
  /** The turn's start; `null` for the steps outside any turn. */
  readonly stepId: string | null;
  /** Its place in the session, from 1. */
  readonly turn: number | null;
}

/** Every turn by its start's id, also one that reports nothing. Empty for a session without turns. */
export const turnCosts = perSession((session): ReadonlyMap<string | null, TurnCost> => {
  const usages = countedUsage(session);
  const turns = new Map<string | null, Usage[]>();
  for (const { id, turn } of session.steps) if (turn === id) turns.set(id, []);
  if (turns.size === 0) return new Map();
  for (const { id, turn } of session.steps) {
    const usage = usages.get(id);
    if (usage) addTo(turns, turn, usage);
  }
  return new Map(
    [...turns].map(([stepId, used], index) => [
      stepId,
      { stepId, turn: stepId === null ? null : index + 1, ...costOf(used) },
    ]),
  );
});

export interface ConeCost extends Cost {
  /** The steps that report it. */
  readonly stepIds: readonly string[];
}

/** Over a step, its recorded causes and its recorded effects. `null` if that takes more than `maxEdges` edges. */
export function coneCost(session: Session, stepId: string, maxEdges: number = Infinity): ConeCost | null {
  const usages = countedUsage(session);
  const { into, outOf } = indexOf(session);
  const reporting = new Set<string>();
  let followed = 0;
  for (const [edgesAt, end] of usages.size === 0 ? [] : [[into, 'from'] as const, [outOf, 'to'] as const]) {
    const reached = new Set([stepId]);
    for (const id of reached) {
      if (usages.has(id)) reporting.add(id);
      followed += edgesAt(id).length;
      if (followed > maxEdges) return null;
      for (const edge of edgesAt(id)) reached.add(edge[end]);
    }
  }
  const stepIds = [...reporting];
  return { stepIds, ...costOf(stepIds.flatMap((id) => usages.get(id) ?? [])) };
}

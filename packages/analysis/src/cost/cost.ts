import {
  addSpend,
  type CallUsage,
  type Cost,
  NO_SPEND,
  type Session,
  type Spend,
  spendOf,
  type TurnCost,
} from '@acs/model';
import { addTo } from '../base/lists.ts';
import { indexOf, perSession } from '../base/session-index.ts';
import { countedUsage } from './counted.ts';

const sum = (calls: readonly CallUsage[]): Spend => calls.map(spendOf).reduce(addSpend, NO_SPEND);

export const costOf = (calls: readonly CallUsage[]): Cost => ({
  total: sum(calls),
  retries: sum(calls.filter(({ retry }) => retry)),
});

export const sessionCost = perSession((session): Cost => costOf([...countedUsage(session).values()].flat()));

export type { TurnCost };

/** Every turn by its start's id, also one that reports nothing. Empty for a session without turns. */
export const turnCosts = perSession((session): ReadonlyMap<string | null, TurnCost> => {
  const usages = countedUsage(session);
  const turns = new Map<string | null, CallUsage[]>();
  for (const { id, turn } of session.steps) if (turn === id) turns.set(id, []);
  if (turns.size === 0) return new Map();
  for (const { id, turn } of session.steps) for (const call of usages.get(id) ?? []) addTo(turns, turn, call);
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

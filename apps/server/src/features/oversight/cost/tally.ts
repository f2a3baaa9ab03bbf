import { sharedCalls } from '@acs/analysis';
import { addAmount, addCost, type CostRollup, NO_COST } from '@acs/model';
import { type Slice, slice } from '@acs/text';
import { ascending, ranking } from '../ranking.ts';
import { costDistribution } from './distribution.ts';
import type { Families } from './families.ts';
import type { CostMark, CostQuery, CostReport } from './schemas.ts';

/** A row before its session's names are read, with the two amounts that rank it. */
interface Ranked {
  readonly mark: Omit<CostMark, 'id' | 'agent'>;
  readonly first: bigint;
  readonly second: bigint;
}

export const COST_LISTS = ['sessions', 'turns', 'unrecorded', 'counted', 'unverified', 'unpriced'] as const;
export type CostList = (typeof COST_LISTS)[number];

interface Tallied {
  readonly figures: Omit<
    CostReport,
    CostList | 'data' | 'otherData' | 'partial' | 'unread' | 'unanalysed' | 'absent' | 'ahead'
  >;
  readonly lists: Readonly<Record<CostList, Slice<Ranked>>>;
}

const largestFirst = (a: Ranked, b: Ranked): number =>
  ascending(b.first, a.first) ||
  ascending(b.second, a.second) ||
  ascending(a.mark.key, b.mark.key) ||
  ascending(a.mark.turn?.number, b.mark.turn?.number);

/** What is not recorded ranks below zero. */
const amountOf = (amount: string | null): bigint => BigInt(amount ?? -1);

export function costTally(
  { order, ...range }: Pick<CostQuery, 'order' | 'offset' | 'limit'>,
  { familyOf, lacking }: Families,
): {
  add(key: string, rollup: CostRollup): void;
  finish(): Tallied;
} {
  const list = () => ranking(largestFirst, range);
  const [sessions, turns, unrecorded, unverified, unpriced] = [list(), list(), list(), list(), list()];
  const counted: Ranked[] = [];
  const shared = sharedCalls();
  let all = NO_COST;
  let unverifiedMicroUsd: string | null = null;
  let unverifiedPartial = false;
  let withoutActions = 0;

  function ranked(mark: Ranked['mark']): Ranked {
    const { costMicroUsd, inputTokens, outputTokens } = mark.total;
    const [price, tokens] = [amountOf(costMicroUsd), amountOf(addAmount(inputTokens, outputTokens))];
    return order === 'cost' ? { mark, first: price, second: tokens } : { mark, first: tokens, second: price };
  }

  function add(key: string, { cost = NO_COST, turns: byTurn = [], named = [], actions: acted }: CostRollup): void {
    const { actions = 0, verified = 0 } = acted ?? {};
    const partial = lacking.has(key);
    const isWhole = !partial && cost.total.costMicroUsd !== null && cost.total.unpriced === 0;
    const perAction = verified > 0 && isWhole ? amountOf(cost.total.costMicroUsd) / BigInt(verified) : null;
    const row = ranked({ ...cost, partial, key, actions, verified, perActionMicroUsd: perAction?.toString() ?? null });
    all = addCost(all, cost);
    const family = familyOf(key);
    if (family !== undefined) shared.add(family, named);
    (cost.total.reports > 0 ? sessions : unrecorded).add(row);
    for (const { stepId, turn, total, retries } of byTurn) {
      if (stepId !== null && turn !== null)
        turns.add(ranked({ ...row.mark, total, retries, partial: false, turn: { stepId, number: turn } }));
    }

    if (actions === 0) withoutActions++;
    else if (perAction !== null) counted.push({ ...row, first: perAction });
    else if (verified > 0) unpriced.add(row);
    else {
      unverified.add(row);
      unverifiedMicroUsd = addAmount(unverifiedMicroUsd, cost.total.costMicroUsd);
      unverifiedPartial ||= !isWhole;
    }
  }

  function finish(): Tallied {
    const distribution = costDistribution(counted.sort(largestFirst).map(({ mark }) => mark));
    return {
      figures: { ...shared.once(all), ...distribution, unverifiedMicroUsd, unverifiedPartial, withoutActions },
      lists: {
        sessions: sessions.page(),
        turns: turns.page(),
        unrecorded: unrecorded.page(),
        counted: slice(counted, (row) => row, range),
        unverified: unverified.page(),
        unpriced: unpriced.page(),
      },
    };
  }
  return { add, finish };
}

import { type ActionCost, type QueueItem, type Quoted, quote } from '@acs/model';
import { type Slice, slice } from '@acs/text';

export interface CostMark extends ActionCost {
  readonly key: string;
  readonly id: Quoted;
  readonly agent: Quoted | null;
  /** The session's whole cost over its verified actions, rounded down. */
  readonly perActionMicroUsd: string | null;
}

export interface CostDistribution {
  /** Costliest first. The figures cover all of them, however many are listed. */
  readonly counted: Slice<CostMark>;
  readonly verifiedActions: number;
  readonly costMicroUsd: string | null;
  readonly retryMicroUsd: string | null;
  /** Over verified actions, by nearest rank. */
  readonly perAction: {
    readonly mean: string;
    readonly median: string;
    readonly p90: string;
    readonly max: string;
  } | null;
  readonly unverified: Slice<CostMark>;
  /** What the sessions without a verified action cost. */
  readonly unverifiedMicroUsd: string | null;
  /** Sessions with a verified action, whose cost is absent or only partly recorded. */
  readonly unpriced: Slice<CostMark>;
  /** Sessions with executed actions past the cap on one request. */
  readonly unread: number;
  /** Sessions with no `action.executed`, and so with nothing that could be verified. */
  readonly withoutActions: number;
}

const LISTED = { offset: 0, limit: 200 };

function sum(amounts: readonly (string | null)[]): string | null {
  const recorded = amounts.filter((amount) => amount !== null);
  return recorded.length === 0 ? null : String(recorded.reduce((total, amount) => total + BigInt(amount), 0n));
}

export function markOf({ key, id, agent, actionCost }: QueueItem): CostMark | null {
  if (actionCost === undefined) return null;
  const { total, verified } = actionCost;
  const known = verified > 0 && total.costMicroUsd !== null && total.unpriced === 0;
  const perActionMicroUsd = known ? String(BigInt(total.costMicroUsd) / BigInt(verified)) : null;
  return { ...actionCost, key, id: quote(id), agent: agent?.name ?? null, perActionMicroUsd };
}

export function costDistribution(marks: readonly CostMark[]): Omit<CostDistribution, 'unread' | 'withoutActions'> {
  const priceOf = (mark: CostMark): bigint => BigInt(mark.perActionMicroUsd ?? 0);
  const counted = marks
    .filter((mark) => mark.perActionMicroUsd !== null)
    .sort((a, b) => Number(priceOf(b) - priceOf(a)));
  const unverified = marks.filter(({ verified }) => verified === 0);
  const verifiedActions = counted.reduce((count, { verified }) => count + verified, 0);
  const costMicroUsd = sum(counted.map(({ total }) => total.costMicroUsd));
  const percentile = (percent: number): string => {
    let below = 0;
    const reaches = ({ verified }: CostMark): boolean => {
      below += verified;
      return below * 100 >= percent * verifiedActions;
    };
    return counted.findLast(reaches)?.perActionMicroUsd ?? '';
  };
  const listed = (list: readonly CostMark[]): Slice<CostMark> => slice(list, (mark) => mark, LISTED);
  return {
    counted: listed(counted),
    verifiedActions,
    costMicroUsd,
    retryMicroUsd: sum(counted.map(({ retries }) => retries.costMicroUsd)),
    perAction:
      costMicroUsd === null
        ? null
        : {
            mean: String(BigInt(costMicroUsd) / BigInt(verifiedActions)),
            median: percentile(50),
            p90: percentile(90),
            max: percentile(100),
          },
    unverified: listed(unverified),
    unverifiedMicroUsd: sum(unverified.map(({ total }) => total.costMicroUsd)),
    unpriced: listed(marks.filter((mark) => mark.verified > 0 && mark.perActionMicroUsd === null)),
  };
}

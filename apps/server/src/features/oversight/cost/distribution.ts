import { addCost, type Cost, NO_COST } from '@acs/model';

/** A session with a verified action and a whole cost. */
export interface Priced extends Cost {
  readonly verified: number;
  readonly perActionMicroUsd: string | null;
}

/** Over verified actions, by nearest rank. */
interface PerAction {
  readonly mean: string;
  readonly median: string;
  readonly p90: string;
  readonly max: string;
}

export interface CostDistribution {
  readonly verifiedActions: number;
  readonly costMicroUsd: string | null;
  readonly retryMicroUsd: string | null;
  readonly perAction: PerAction | null;
}

/** `counted` has the costliest action first. */
export function costDistribution(counted: readonly Priced[]): CostDistribution {
  const verifiedActions = counted.reduce((count, { verified }) => count + verified, 0);
  const { total, retries } = counted.reduce<Cost>(addCost, NO_COST);
  const { costMicroUsd } = total;
  const percentile = (percent: number): string => {
    let below = 0;
    const reaches = ({ verified }: Priced): boolean => {
      below += verified;
      return below * 100 >= percent * verifiedActions;
    };
    return counted.findLast(reaches)?.perActionMicroUsd ?? '';
  };
  return {
    verifiedActions,
    costMicroUsd,
    retryMicroUsd: retries.costMicroUsd,
    perAction:
      costMicroUsd === null
        ? null
        : {
            mean: String(BigInt(costMicroUsd) / BigInt(verifiedActions)),
            median: percentile(50),
            p90: percentile(90),
            max: percentile(100),
          },
  };
}

import { sessionCost, type TurnCost, turnCosts } from '@acs/analysis';
import type { Cost, Session, Spend } from '@acs/model';

/** Decimal text only where a number would not be exact. */
type Count = number | string;

export interface SpendReport extends Omit<Spend, `${string}Tokens`> {
  readonly inputTokens: Count | null;
  readonly outputTokens: Count | null;
  readonly cachedTokens?: Count;
  readonly reasoningTokens?: Count;
}

type Reported<T extends Cost> = Omit<T, keyof Cost> & Readonly<Record<keyof Cost, SpendReport>>;

export type CostReport = Reported<Cost> & { readonly turns: readonly Reported<TurnCost>[] };

const count = (amount: string): Count => (Number.isSafeInteger(Number(amount)) ? Number(amount) : amount);

const spendReport = ({ inputTokens, outputTokens, cachedTokens, reasoningTokens, ...rest }: Spend): SpendReport => ({
  inputTokens: inputTokens && count(inputTokens),
  outputTokens: outputTokens && count(outputTokens),
  ...(cachedTokens && { cachedTokens: count(cachedTokens) }),
  ...(reasoningTokens && { reasoningTokens: count(reasoningTokens) }),
  ...rest,
});

const reported = <T extends Cost>(cost: T): Reported<T> => ({
  ...cost,
  total: spendReport(cost.total),
  retries: spendReport(cost.retries),
});

export const costReport = (session: Session): CostReport => ({
  ...reported(sessionCost(session)),
  turns: Array.from(turnCosts(session).values(), reported),
});

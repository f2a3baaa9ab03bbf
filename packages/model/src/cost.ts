/** Exact integers in decimal. `null` is "not recorded", never zero. */
export interface Amounts {
  readonly inputTokens: string | null;
  readonly outputTokens: string | null;
  readonly costMicroUsd: string | null;
  /** Shown beside the totals, and never added to them. Absent where no record states them. */
  readonly cachedTokens?: string;
  readonly reasoningTokens?: string;
}

export const AMOUNT_NAMES = ['inputTokens', 'outputTokens', 'costMicroUsd', 'cachedTokens', 'reasoningTokens'] as const;

/** What one model call, or one `usage.recorded`, reports that it used. */
export interface CallUsage extends Amounts {
  /** The record itself says that it is not the first attempt. */
  readonly retry?: true;
  /** Steps with the same one report the same model call. */
  readonly responseId?: string;
}

/** What one step used. */
export interface Usage extends CallUsage {
  /** Present when several calls share its request id. The amounts are then their sum. */
  readonly calls?: readonly CallUsage[];
}

export interface Spend extends Amounts {
  /** How many calls are summed. */
  readonly reports: number;
  /** How many of them gave no cost, which makes the cost a lower bound. The next two do the same for tokens. */
  readonly unpriced: number;
  readonly withoutInput: number;
  readonly withoutOutput: number;
}

export interface Cost {
  readonly total: Spend;
  /** The part of the total that went on retries. */
  readonly retries: Spend;
}

/** What the cost per verified action needs of a session with executed actions. */
export interface ActionCost extends Cost {
  readonly actions: number;
  readonly verified: number;
}

export interface TurnCost extends Cost {
  /** The turn's start; `null` for the steps outside any turn. */
  readonly stepId: string | null;
  /** Its place in the session, from 1. */
  readonly turn: number | null;
}

export type Beside = Pick<Amounts, 'cachedTokens' | 'reasoningTokens'>;

/** A call by a digest of its response id. A list, since a rollup holds many. */
export type NamedCall = readonly [
  digest: string,
  inputTokens: string | null,
  outputTokens: string | null,
  costMicroUsd: string | null,
  retry: boolean,
  beside?: Beside,
];

/** What the Cost page needs of a session. What it has none of is absent. */
export interface CostRollup {
  readonly cost?: Cost;
  /** Those that report usage. */
  readonly turns?: readonly TurnCost[];
  /** The part of `cost` that a related session could report too. */
  readonly named?: readonly NamedCall[];
  readonly actions?: Pick<ActionCost, 'actions' | 'verified'>;
}

/** "$0.00742", with every digit that was recorded. */
export function formatUsd(microUsd: string): string {
  const micro = BigInt(microUsd);
  const fraction = (micro % 1_000_000n).toString().padStart(6, '0');
  return `$${(micro / 1_000_000n).toLocaleString('en-US')}.${fraction.replace(/0{1,4}$/, '')}`;
}

export const addAmount = (a: string | null, b: string | null): string | null =>
  a === null || b === null ? (a ?? b) : String(BigInt(a) + BigInt(b));

/** The cached and reasoning tokens of two amounts, combined. What neither states stays absent. */
export function besideOf(a: Beside, b: Beside = {}, by: typeof addAmount = addAmount): Beside {
  const cachedTokens = by(a.cachedTokens ?? null, b.cachedTokens ?? null);
  const reasoningTokens = by(a.reasoningTokens ?? null, b.reasoningTokens ?? null);
  return { ...(cachedTokens !== null && { cachedTokens }), ...(reasoningTokens !== null && { reasoningTokens }) };
}

export const NO_SPEND: Spend = {
  ...{ inputTokens: null, outputTokens: null, costMicroUsd: null },
  ...{ reports: 0, unpriced: 0, withoutInput: 0, withoutOutput: 0 },
};
export const NO_COST: Cost = { total: NO_SPEND, retries: NO_SPEND };

export const spendOf = ({ inputTokens, outputTokens, costMicroUsd, ...rest }: Amounts): Spend => ({
  inputTokens,
  outputTokens,
  costMicroUsd,
  ...besideOf(rest),
  reports: 1,
  unpriced: Number(costMicroUsd === null),
  withoutInput: Number(inputTokens === null),
  withoutOutput: Number(outputTokens === null),
});

export const addSpend = (a: Spend, b: Spend): Spend => ({
  inputTokens: addAmount(a.inputTokens, b.inputTokens),
  outputTokens: addAmount(a.outputTokens, b.outputTokens),
  costMicroUsd: addAmount(a.costMicroUsd, b.costMicroUsd),
  ...besideOf(a, b),
  reports: a.reports + b.reports,
  unpriced: a.unpriced + b.unpriced,
  withoutInput: a.withoutInput + b.withoutInput,
  withoutOutput: a.withoutOutput + b.withoutOutput,
});

export const addCost = (a: Cost, b: Cost): Cost => ({
  total: addSpend(a.total, b.total),
  retries: addSpend(a.retries, b.retries),
});

const LACKING = { inputTokens: 'withoutInput', outputTokens: 'withoutOutput', costMicroUsd: 'unpriced' } as const;

/**
 * The one wording of a sum, so that none is shown without its "at least". `null` if no part is recorded. `partial` is
 * for a sum that lacks more than its own calls can tell, such as a whole session.
 */
export function amountText(spend: Spend, name: keyof typeof LACKING, partial: boolean = false): string | null {
  const amount = spend[name];
  if (amount === null) return null;
  const figure = name === 'costMicroUsd' ? formatUsd(amount) : BigInt(amount).toLocaleString('en-US');
  return partial || spend[LACKING[name]] > 0 ? `at least ${figure}` : figure;
}

/** Exact integers in decimal. `null` is "not recorded", never zero. */
export interface Amounts {
  readonly inputTokens: string | null;
  readonly outputTokens: string | null;
  readonly costMicroUsd: string | null;
}

/** What one step reports that it used. */
export interface Usage extends Amounts {
  /** The record itself says that it is not the first attempt. */
  readonly retry?: true;
  /** Steps with the same one report the same model call. */
  readonly responseId?: string;
}

export interface Spend extends Amounts {
  /** How many steps reported usage. */
  readonly reports: number;
  /** How many of them gave no cost, which makes the cost a lower bound. */
  readonly unpriced: number;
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

/** "$0.00742", with every digit that was recorded. */
export function formatUsd(microUsd: string): string {
  const micro = BigInt(microUsd);
  const fraction = (micro % 1_000_000n).toString().padStart(6, '0');
  return `$${(micro / 1_000_000n).toLocaleString('en-US')}.${fraction.replace(/0{1,4}$/, '')}`;
}

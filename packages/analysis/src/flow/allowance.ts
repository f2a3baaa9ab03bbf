/** Past any of these, a session has the blind spot `flow_incomplete`. docs/data-flow.md lists them. */
const LIMITS = {
  /** UTF-16 units of one message, result or set of arguments. */
  pieceText: 2_000_000,
  /** Each side has its own, so that neither can use up the other's. */
  intakeText: 50_000_000,
  outletText: 10_000_000,
  outletValues: 100_000,
  passages: 500_000,
  stepAddresses: 2000,
  addresses: 50_000,
  /** What is kept for subagents. */
  handedOn: 50_000,
  /** Passages of prompts that are compared with sources. */
  compared: 5_000_000,
} as const;

export type Limit = keyof typeof LIMITS;

/** What is left of each limit in one session, and the steps at which one was reached. */
export class Allowance {
  private readonly left: Record<Limit, number> = { ...LIMITS };
  readonly reached: Map<Limit, Set<string>> = new Map();

  /** Gives how much of the amount there is room for. */
  take(limit: Limit, stepId: string, amount: number = 1): number {
    const given = Math.min(amount, this.left[limit]);
    this.left[limit] -= given;
    if (given < amount) this.reached.set(limit, (this.reached.get(limit) ?? new Set<string>()).add(stepId));
    return given;
  }

  renew(limit: 'pieceText' | 'stepAddresses'): void {
    this.left[limit] = LIMITS[limit];
  }
}

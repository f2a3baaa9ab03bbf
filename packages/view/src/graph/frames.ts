import type { Row } from './order.ts';
import type { GraphMember } from './types.ts';

/** Consecutive steps of one session and one turn. Turns that overlap make several runs each. */
export interface TurnRun {
  readonly first: Row;
  readonly last: Row;
  readonly turn: number;
  readonly continued: boolean;
  readonly inferred: boolean;
}

export function turnRuns({ session }: GraphMember, rowOf: ReadonlyMap<string, Row>): readonly TurnRun[] {
  const guessed = new Set<string>();
  for (const edge of session.edges) if (edge.role === 'contains' && edge.basis === 'inferred') guessed.add(edge.to);
  const numbers = new Map<string, number>();
  const runs: TurnRun[] = [];
  let open: string | null = null;
  for (const step of session.steps) {
    const row = rowOf.get(step.id);
    // A rejected request belongs to no turn, and is set apart without cutting the one around it in two.
    if (!row || step.kind === 'rejectedRequest') continue;
    if (step.turn !== null) {
      const run = step.turn === open ? runs.pop() : undefined;
      const continued = run?.continued ?? numbers.has(step.turn);
      const turn = numbers.get(step.turn) ?? numbers.size + 1;
      numbers.set(step.turn, turn);
      const inferred = run?.inferred === true || guessed.has(step.id);
      runs.push({ first: run?.first ?? row, last: row, turn, continued, inferred });
    }
    open = step.turn;
  }
  return runs;
}

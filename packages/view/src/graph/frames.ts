import type { Row } from '../family/order.ts';
import type { KeyedSession } from '../family/session-index.ts';
import type { Drawn, DrawnRow } from './fold.ts';

/** Consecutive steps of one session and one turn. Turns that overlap make several runs each. */
export interface TurnRun {
  readonly first: Row;
  readonly last: Row;
  readonly rows: readonly Row[];
  readonly turn: number;
  readonly continued: boolean;
  readonly inferred: boolean;
}

export function turnRuns({ session }: KeyedSession, rowOf: ReadonlyMap<string, Row>): readonly TurnRun[] {
  const guessed = new Set<string>();
  for (const edge of session.edges) if (edge.role === 'contains' && edge.basis === 'inferred') guessed.add(edge.to);
  const numbers = new Map<string, number>();
  const runs: (TurnRun & { last: Row; rows: Row[]; inferred: boolean })[] = [];
  let open: string | null = null;
  for (const step of session.steps) {
    const row = rowOf.get(step.id);
    // A rejected request belongs to no turn, and is set apart without cutting the one around it in two.
    if (!row || step.kind === 'rejectedRequest') continue;
    if (step.turn !== null && step.turn !== open) {
      const turn = numbers.get(step.turn) ?? numbers.size + 1;
      runs.push({ first: row, last: row, rows: [], turn, continued: numbers.has(step.turn), inferred: false });
      numbers.set(step.turn, turn);
    }
    const run = step.turn === null ? undefined : runs.at(-1);
    if (run) {
      run.last = row;
      run.rows.push(row);
      run.inferred ||= guessed.has(step.id);
    }
    open = step.turn;
  }
  return runs;
}

export interface FramedRun {
  readonly run: TurnRun;
  readonly first: DrawnRow;
  readonly last: DrawnRow;
}

/** The turns that have a card, each with the rows to frame. A fold that reaches outside the turn is left out. */
export function framedRuns(runs: readonly TurnRun[], { rowAt }: Drawn): FramedRun[] {
  return runs.flatMap((run) => {
    if (run.rows.every(({ index }) => rowAt(index)?.fold)) return [];
    const within = ({ position, fold }: DrawnRow): boolean =>
      position >= run.first.index && position + (fold?.steps ?? 1) <= run.last.index + 1;
    const own = run.rows.flatMap(({ index }) => rowAt(index) ?? []);
    const [first, last] = [own.find(within), own.findLast(within)];
    return first && last ? [{ run, first, last }] : [];
  });
}

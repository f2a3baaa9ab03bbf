import { type Severity, type Step, worseSeverity } from '@acs/model';
import type { FamilyIndex } from '../family/family.ts';
import type { Row } from '../family/order.ts';
import { isBypassed, lacksAcs } from '../words/run-marks.ts';
import type { FoldPlan, Span } from './fold-plan.ts';
import type { TurnRun } from './frames.ts';
import type { FoldContent } from './types.ts';

/** Fewer steps than this take no more room as cards than as a fold. */
const MIN_FOLD = 3;

/** A row as drawn: a step's card, a fold, or the heading of a fold that is open. `index` counts drawn rows. */
export interface DrawnRow extends Row {
  /** The place of its first step in the family's sequence. */
  readonly position: number;
  readonly fold: FoldContent | null;
}

export interface Drawn {
  readonly rows: readonly DrawnRow[];
  /** A step's card, or the fold that holds it. */
  readonly rowOf: (stepId: string) => DrawnRow | undefined;
  /** The same by the step's place in the family's sequence, which spares looking up its id. */
  readonly rowAt: (position: number) => DrawnRow | undefined;
}

function runCounts(held: readonly Row[]): Pick<FoldContent, 'modelCalls' | 'toolCalls' | 'bypassed' | 'notGoverned'> {
  const count = (test: (step: Step) => boolean): number => held.filter(({ step }) => test(step)).length;
  return {
    modelCalls: count(({ kind, runtime }) => runtime && kind === 'modelCall'),
    toolCalls: count(({ kind }) => kind === 'toolCallRequest'),
    bypassed: count(isBypassed),
    notGoverned: held.filter(({ member }) => lacksAcs(member.session)).length,
  };
}

/** Replaces each run of steps without a card by one row. With `hiding`, a filter and not the reader closed them. */
export function foldRows(family: FamilyIndex, runs: readonly TurnRun[], plan: FoldPlan | null, hiding: boolean): Drawn {
  const rows: DrawnRow[] = [];
  const places = new Uint32Array(family.rows.length);
  const turnAt = new Map(runs.filter(({ first }) => first.lane === 0).map((run) => [run.first.index, run]));
  const headings = plan?.opened.toSorted((a, b) => b.from - a.from || a.to - b.to) ?? [];

  function addFold({ from, to }: Span, type: FoldContent['type']): void {
    const held = family.rows.slice(from, to + 1);
    const [first, last] = [held[0], held.at(-1)];
    if (!first || !last) return;
    const turns = new Set<number>();
    let [leftmost, subagents, findings, muted, disagreements] = [first, 0, 0, 0, 0];
    let severity: Severity | null = null;
    for (const row of held) {
      const [run, mark] = [turnAt.get(row.index), family.marks.get(row.step.id)];
      if (run && run.last.index <= to) turns.add(run.turn);
      if (row.lane < leftmost.lane) leftmost = row;
      if (row.lane > 0 && row.step === row.member.session.steps[0]) subagents += 1;
      if (row.step.disagreements.length > 0) disagreements += 1;
      findings += mark?.findingCount ?? 0;
      muted += family.muted.get(row.step.id) ?? 0;
      severity = worseSeverity(severity, mark?.severity ?? null);
    }
    const part = plan?.opened.some((span) => span.from <= from && to <= span.to && span.to - span.from > to - from);
    const [firstTurn = null] = turns;
    const counts = {
      steps: held.length,
      turns: turns.size,
      firstTurn,
      subagents,
      findings,
      muted,
      severity,
      disagreements,
    };
    const fold = { type, first: first.step.id, last: last.step.id, part: part === true, ...counts, ...runCounts(held) };
    rows.push({ ...leftmost, index: rows.length, childLane: null, position: from, fold });
    if (type !== 'open') places.fill(rows.length - 1, from, to + 1);
  }

  for (let from = 0; from < family.rows.length; ) {
    for (let span = headings.at(-1); span && span.from <= from; span = headings.at(-1)) {
      addFold(span, 'open');
      headings.pop();
    }
    let end = from + 1;
    const closed = plan !== null && !plan.open[from];
    while (closed && end < family.rows.length && !plan.open[end] && !plan.cuts[end]) end += 1;
    if (closed && (hiding || end - from >= MIN_FOLD)) addFold({ from, to: end - 1 }, hiding ? 'hidden' : 'closed');
    else {
      for (const { index, step, member, lane, childLane } of family.rows.slice(from, end)) {
        places[index] = rows.length;
        rows.push({ index: rows.length, step, member, lane, childLane, position: index, fold: null });
      }
    }
    from = end;
  }
  const rowAt = (position: number): DrawnRow | undefined => rows[places[position] ?? -1];
  return { rows, rowAt, rowOf: (stepId) => rowAt(family.rowOf.get(stepId)?.index ?? -1) };
}

import type { FamilyIndex } from '../focus/family.ts';
import type { Focus } from '../focus/focus.ts';
import type { FoldState } from './fold-state.ts';
import type { TurnRun } from './frames.ts';
import type { GraphMember } from './types.ts';

/** A session or a fold of at most this many steps opens whole. A longer fold opens into shorter ones. */
const SMALL = 60;
const MAX_PARTS = 16;
const MIN_PART = 40;
/** A turn of at most this many steps stays open around a finding. In a longer one, `CONTEXT` steps either side do. */
const SMALL_TURN = 40;
const CONTEXT = 2;

/** Places in the family's sequence of steps, both included. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** By place in the family's sequence. */
export interface FoldPlan {
  readonly open: Uint8Array;
  /** Where a fold must start afresh. */
  readonly cuts: Uint8Array;
  /** What the reader has opened. */
  readonly opened: readonly Span[];
}

export interface Folding {
  readonly state: FoldState;
  readonly focus: Focus;
  /** The selected step. */
  readonly pinned?: string | undefined;
}

/** What explains a finding: the steps beside it, its turn, and what it is linked to. */
function openContext(
  members: readonly GraphMember[],
  family: FamilyIndex,
  runs: readonly TurnRun[],
  open: Uint8Array,
): void {
  const { rows, rowOf, marks } = family;
  const marked = new Uint8Array(rows.length);
  for (const id of marks.keys()) {
    const index = rowOf.get(id)?.index;
    if (index === undefined) continue;
    marked[index] = 1;
    open.fill(1, Math.max(0, index - CONTEXT), index + CONTEXT + 1);
  }
  for (const { first, last } of runs) {
    const [from, end] = [first.index, last.index + 1];
    if (end - from <= SMALL_TURN && marked.subarray(from, end).includes(1)) open.fill(1, from, end);
  }
  for (const { session } of members) {
    for (const { role, basis, from, to } of session.edges) {
      const other = marks.has(to) ? from : role === 'result' && marks.has(from) ? to : null;
      const row = other !== null && basis === 'recorded' && role !== 'contains' ? rowOf.get(other) : undefined;
      if (row) open[row.index] = 1;
    }
  }
}

/** Where a long fold divides: at turns of the first lane if it has any, or else evenly. */
function divisions({ from, to }: Span, runs: readonly TurnRun[]): number[] {
  const starts = runs.flatMap(({ first: { lane, index } }) => (lane === 0 && index > from && index <= to ? index : []));
  const turns = Math.ceil((starts.length + 1) / MAX_PARTS);
  if (starts.length > 0) return starts.filter((_, index) => (index + 1) % turns === 0);
  const size = Math.max(MIN_PART, Math.ceil((to - from + 1) / MAX_PARTS));
  return Array.from({ length: Math.floor((to - from) / size) }, (_, index) => from + (index + 1) * size);
}

/** Which steps have a card. Findings, matches, the cone and the selection always do, unless a filter hides them. */
export function planFolds(
  members: readonly GraphMember[],
  family: FamilyIndex,
  runs: readonly TurnRun[],
  { state, focus, pinned }: Folding,
): FoldPlan {
  const { rows, rowOf, marks } = family;
  const open = new Uint8Array(rows.length);
  const cuts = new Uint8Array(rows.length + 1);
  let opened: Span[] = [];
  if (focus.counts.hidden > 0) {
    for (const { index, step } of rows) open[index] = Number(step.id === pinned || focus.stateOf(step.id) !== 'hidden');
    return { open, cuts, opened };
  }

  if (state.mode === 'none' || (state.mode === 'auto' && rows.length <= SMALL)) open.fill(1);
  else if (state.mode === 'auto') openContext(members, family, runs, open);
  for (const change of state.changes) {
    const [from, to] = [rowOf.get(change.first)?.index, rowOf.get(change.last)?.index];
    if (from === undefined || to === undefined || from > to) continue;
    const whole = change.open && to - from < SMALL;
    open.fill(Number(whole), from, to + 1);
    cuts.fill(0, from + 1, to + 1);
    opened = opened.filter((span) => span.from < from || span.to > to);
    if (!change.open) continue;
    opened.push({ from, to });
    for (const index of whole ? [] : divisions({ from, to }, runs)) cuts[index] = 1;
  }
  for (const { from, to } of opened) [cuts[from], cuts[to + 1]] = [1, 1];
  for (const { index, step } of rows) {
    const end = index === 0 || index === rows.length - 1;
    const { id } = step;
    if (end || id === pinned || marks.has(id) || focus.isHit(id) || focus.cone?.steps.has(id)) open[index] = 1;
  }
  // A turn with a card in it gets a frame, which no fold may stick out of.
  for (const run of runs) {
    if (run.rows.some((row) => open[row.index])) [cuts[run.first.index], cuts[run.last.index + 1]] = [1, 1];
  }
  return { open, cuts, opened };
}

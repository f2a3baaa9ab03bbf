import type { Edge } from '@acs/model';
import type { FamilyIndex } from '../family/family.ts';
import type { KeyedSession } from '../family/session-index.ts';
import type { Focus } from '../focus/focus.ts';
import { isBypassed } from '../words/run-marks.ts';
import type { FoldState } from './fold-state.ts';
import type { TurnRun } from './frames.ts';

/** A session or a fold of at most this many steps opens whole. A longer fold opens into shorter ones. */
const SMALL = 60;
const MAX_PARTS = 16;
const MIN_PART = 40;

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

/** What explains a finding: the steps either side, its causes, its result, and where its subagent starts and ends. */
function openContext(members: readonly KeyedSession[], { rowOf, marks }: FamilyIndex, open: Uint8Array): void {
  for (const id of marks.keys()) {
    const index = rowOf.get(id)?.index;
    if (index !== undefined) open.fill(1, Math.max(0, index - 1), index + 2);
  }
  const troubled = (id: string): boolean => (rowOf.get(id)?.member.session.findings.length ?? 0) > 0;
  const explains = ({ role, from, to }: Edge): boolean => {
    if (role === 'spawns' || role === 'returns') return troubled(role === 'spawns' ? to : from);
    return role !== 'contains' && (marks.has(to) || (role === 'result' && marks.has(from)));
  };
  for (const { from, to } of members.flatMap(({ session }) => session.edges.filter(explains))) {
    for (const row of [rowOf.get(from), rowOf.get(to)]) if (row) open[row.index] = 1;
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

/** Which steps have a card. Findings, bypasses, matches, the cone and the selection do, unless a filter hides them. */
export function planFolds(
  members: readonly KeyedSession[],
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
  else if (state.mode === 'auto') openContext(members, family, open);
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
    if (end || id === pinned || marks.has(id) || isBypassed(step) || focus.isHit(id) || focus.cone?.steps.has(id))
      open[index] = 1;
  }
  // A turn with a card in it gets a frame, which no fold may stick out of.
  for (const run of runs) {
    if (run.rows.some((row) => open[row.index])) [cuts[run.first.index], cuts[run.last.index + 1]] = [1, 1];
  }
  return { open, cuts, opened };
}

import { quote } from '@acs/model';
import { type FamilyIndex, familyIndex } from '../family/family.ts';
import { memoByOwner } from '../family/memo.ts';
import type { Row } from '../family/order.ts';
import type { KeyedSession } from '../family/session-index.ts';
import type { Focus } from '../focus/focus.ts';
import { cardValue } from '../words/step-ref.ts';
import { type Drawn, type DrawnRow, foldRows } from './fold.ts';
import { type Folding, planFolds } from './fold-plan.ts';
import { framedRuns, type TurnRun, turnRuns } from './frames.ts';
import { type Link, planLinks } from './links.ts';
import { type Columns, columnsFor, FRAME_HEAD, FRAME_PADDING } from './metrics.ts';
import { gatherNotes, inGutter } from './notes.ts';
import { overviewOf } from './overview.ts';
import { type Placement, placeRows } from './place.ts';
import type { Box, GraphFrame, GraphLane, Overlays, OverviewBar } from './types.ts';

/** Where everything stands. Cards and edges are only spelt out for a window. */
export interface GraphLayout extends Placement, Drawn {
  readonly family: FamilyIndex;
  readonly focus: Focus | null;
  readonly overlays: Overlays;
  readonly columns: Columns;
  readonly links: readonly Link[];
  readonly frames: readonly GraphFrame[];
  readonly lanes: readonly GraphLane[];
  readonly overview: readonly OverviewBar[];
  /** The steps in closed folds, and those that a filter hides. */
  readonly undrawn: { readonly folded: number; readonly hidden: number };
}

export function boxOf({ boxes }: Placement, row: Row): Box {
  const box = boxes[row.index];
  if (!box) throw new RangeError(`Row ${row.index} is not in this layout.`);
  return box;
}

const runsOf = memoByOwner<readonly KeyedSession[], readonly TurnRun[]>(1);

/**
 * Lays out a session, which comes first, with its subagents' sessions:
 * steps → rows and lanes → folds → each edge's way → heights. Pure, and linear but for sorting the edges.
 */
export function layoutGraph(members: readonly KeyedSession[], overlays: Overlays, folding?: Folding): GraphLayout {
  const family = familyIndex(members);
  const runs = runsOf(members, '', () => members.flatMap((member) => turnRuns(member, family.rowOf)));
  const focus = folding?.focus ?? null;
  const hiding = focus !== null && focus.counts.hidden > 0;
  const drawn = foldRows(family, runs, folding ? planFolds(members, family, runs, folding) : null, hiding);
  const { rows, rowOf } = drawn;
  const notes = gatherNotes(members, rowOf, overlays);
  const links = planLinks(members, family, drawn, (row) => notes.has(row), overlays);
  const framed = framedRuns(runs, drawn);
  const reach = (row: DrawnRow): number =>
    (notes.get(row)?.some((note) => !inGutter(note, row)) ? row.childLane : null) ?? row.lane;
  const columns = columnsFor(rows.reduce((most, row) => Math.max(most, reach(row)), 0) + 1);
  const placement = placeRows({ rows, links, runs: framed, notes, columns, overlays });

  const around = (lane: number, first: Row, last: Row, padding: number, head: number): Box => {
    const y = boxOf(placement, first).y - head;
    const end = boxOf(placement, last);
    const width = columns.cardWidth + 2 * padding;
    return { x: columns.laneX(lane) - padding, y, width, height: end.y + end.height + padding - y };
  };
  const frames = framed.map(({ run: { turn, continued, inferred, ...run }, first, last }) => ({
    id: `${run.first.step.id}.turn`,
    ...{ turn, continued, inferred, first: run.first.step.id, last: run.last.step.id },
    ...around(run.first.lane, first, last, FRAME_PADDING, FRAME_HEAD),
  }));
  const ends = new Map<KeyedSession, readonly [Row, Row]>();
  for (const row of rows) ends.set(row.member, [ends.get(row.member)?.[0] ?? row, row]);
  const lanes = members.flatMap((member, index): GraphLane[] => {
    const [first, last] = ends.get(member) ?? [];
    if (!first || !last) return [];
    const { name, fromService = false } = member.session.agent ?? {};
    const names = { sessionId: quote(member.session.id), agent: cardValue(name), fromService };
    return [{ sessionKey: member.key, ...names, subagent: index > 0, ...around(first.lane, first, last, 0, 0) }];
  });
  const held = (type: string): number =>
    rows.reduce((sum, { fold }) => sum + (fold?.type === type ? fold.steps : 0), 0);
  const undrawn = { folded: held('closed'), hidden: held('hidden') };
  const overview = overviewOf(rows, placement, family, focus);
  return { ...placement, ...drawn, family, focus, overlays, columns, links, frames, lanes, overview, undrawn };
}

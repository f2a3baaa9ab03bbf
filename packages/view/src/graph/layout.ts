import { quote, type Severity, worseSeverity } from '@acs/model';
import { cardValue } from './cards.ts';
import { turnRuns } from './frames.ts';
import { type Link, planLinks } from './links.ts';
import { type Columns, columnsFor, FRAME_HEAD, FRAME_PADDING } from './metrics.ts';
import { gatherNotes, inGutter } from './notes.ts';
import { orderRows, type Row } from './order.ts';
import { type Placement, placeRows } from './place.ts';
import type { Box, GraphFrame, GraphLane, GraphMember, Overlays } from './types.ts';

interface FindingMark {
  readonly severity: Severity | null;
  readonly findingCount: number;
}

/** Where everything stands. Cards and edges are only spelt out for a window. */
export interface GraphLayout extends Placement {
  readonly overlays: Overlays;
  readonly columns: Columns;
  readonly rows: readonly Row[];
  readonly rowOf: ReadonlyMap<string, Row>;
  readonly links: readonly Link[];
  readonly frames: readonly GraphFrame[];
  readonly lanes: readonly GraphLane[];
  readonly marks: ReadonlyMap<string, FindingMark>;
}

export function boxOf({ boxes }: Placement, row: Row): Box {
  const box = boxes[row.index];
  if (!box) throw new RangeError(`Row ${row.index} is not in this layout.`);
  return box;
}

function findingMarks(members: readonly GraphMember[]): ReadonlyMap<string, FindingMark> {
  const marks = new Map<string, FindingMark>();
  for (const { stepId, severity } of members.flatMap(({ session }) => session.findings)) {
    if (stepId === null) continue;
    const mark = marks.get(stepId) ?? { severity, findingCount: 0 };
    marks.set(stepId, { severity: worseSeverity(mark.severity, severity), findingCount: mark.findingCount + 1 });
  }
  return marks;
}

/**
 * Lays out a session, which comes first, with its subagents' sessions:
 * steps → rows and lanes → each edge's way → heights. Pure, and linear but for sorting the edges.
 */
export function layoutGraph(members: readonly GraphMember[], overlays: Overlays): GraphLayout {
  const rows = orderRows(members);
  const rowOf = new Map<string, Row>();
  for (const row of rows) rowOf.set(row.step.id, row);
  const notes = gatherNotes(members, rowOf, overlays);
  const links = planLinks(members, rows, rowOf, (row) => notes.has(row.step.id), overlays);
  const runs = members.flatMap((member) => turnRuns(member, rowOf));
  const reach = (row: Row): number =>
    (notes.get(row.step.id)?.some((note) => !inGutter(note, row)) ? row.childLane : null) ?? row.lane;
  const columns = columnsFor(rows.reduce((most, row) => Math.max(most, reach(row)), 0) + 1);
  const placement = placeRows({ rows, links, runs, notes, columns, overlays });

  const around = (first: Row, last: Row, padding: number, head: number): Box => {
    const y = boxOf(placement, first).y - head;
    const end = boxOf(placement, last);
    const width = columns.cardWidth + 2 * padding;
    return { x: columns.laneX(first.lane) - padding, y, width, height: end.y + end.height + padding - y };
  };
  const frames = runs.map(({ first, last, ...run }) => ({
    id: `${first.step.id}.turn`,
    ...run,
    ...around(first, last, FRAME_PADDING, FRAME_HEAD),
  }));
  const lanes = members.flatMap(({ key, session }, index): GraphLane[] => {
    const [first, last] = [session.steps[0], session.steps.at(-1)].map((step) => step && rowOf.get(step.id));
    if (!first || !last) return [];
    const { name, fromService = false } = session.agent ?? {};
    const names = { sessionId: quote(session.id), agent: cardValue(name), fromService };
    return [{ sessionKey: key, ...names, subagent: index > 0, ...around(first, last, 0, 0) }];
  });
  return { ...placement, overlays, columns, rows, rowOf, links, frames, lanes, marks: findingMarks(members) };
}

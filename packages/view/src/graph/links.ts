import type { Edge, EdgeRole } from '@acs/model';
import type { FamilyIndex } from '../family/family.ts';
import type { Row } from '../family/order.ts';
import type { KeyedSession } from '../family/session-index.ts';
import type { Drawn, DrawnRow } from './fold.ts';
import type { Overlays } from './types.ts';

/** An edge over more rows than this is drawn for the selection only. */
const MAX_DRAWN_SPAN = 24;
/** Tracks for edges that are always drawn. The next two are the selection's: recorded, then inferred. */
const DRAWN_TRACKS = 2;
const PROVENANCE_ROLES: ReadonlySet<EdgeRole> = new Set(['cites', 'same_source', 'memory', 'carries']);
/** These would crowd out the rest: one source recurs all through a session, and a subagent's lane shows its end. */
const SELECTION_ROLES: ReadonlySet<EdgeRole> = new Set(['same_source', 'ends']);

/** An edge between two rows, and the way it takes. One end may be the fold that holds the step. */
export interface Link {
  readonly edge: Edge;
  readonly from: DrawnRow;
  readonly to: DrawnRow;
  /** `down` to the next card, `across` to a subagent's first, `back` from its last, or by a `side` track. */
  readonly way: 'down' | 'across' | 'back' | 'side';
  readonly track: number;
  /** Its place among the side links into the same card. */
  readonly slot: number;
  readonly always: boolean;
}

export const linkSpan = ({ from, to }: Pick<Link, 'from' | 'to'>): number => Math.abs(to.index - from.index);

/**
 * An edge between sessions runs beside the subagent's lane, and crosses over in the row of the parent's step.
 * An edge to a fold crosses over in the fold's row, which it shares with nothing.
 */
export const trackLane = ({ edge, from, to }: Pick<Link, 'edge' | 'from' | 'to'>): number =>
  to.fold || (edge.role === 'returns' && !from.fold) ? from.lane : to.lane;

/** A frame shows what a turn holds and where it ends, and a lane shows what a session holds. */
function shownByLayout(edge: Edge, { rowOf }: FamilyIndex): boolean {
  if (edge.role !== 'contains' && edge.role !== 'ends') return false;
  const [from, to] = [rowOf.get(edge.from), rowOf.get(edge.to)];
  if (!from || !to || to.index <= from.index) return false;
  return to.step.turn === from.step.id || from.step.kind === 'sessionStart';
}

/** An agent's run holds nearly every step, and a tool's run its result. Saying so would take every track. */
function isHeldByRun({ role, from, to }: Edge, { rowOf }: FamilyIndex): boolean {
  const holder = role === 'contains' ? rowOf.get(from)?.step : undefined;
  return !!holder?.runtime && (holder.kind === 'agentRun' || rowOf.get(to)?.step.kind === 'toolCallResult');
}

function resolve(
  members: readonly KeyedSession[],
  family: FamilyIndex,
  { rowOf }: Drawn,
  overlays: Overlays,
): Pick<Link, 'edge' | 'from' | 'to'>[] {
  const found: Pick<Link, 'edge' | 'from' | 'to'>[] = [];
  const held = new Set<string>();
  for (const { session } of members) {
    for (const edge of session.edges) {
      const [from, to] = [rowOf(edge.from), rowOf(edge.to)];
      if (!from || !to || (from.fold && to.fold) || shownByLayout(edge, family)) continue;
      if (to.fold && isHeldByRun(edge, family)) {
        // One line says that a run holds steps of a fold, however many.
        if (held.has(`${from.index} ${to.index}`)) continue;
        held.add(`${from.index} ${to.index}`);
      }
      if (overlays.provenance || !PROVENANCE_ROLES.has(edge.role)) found.push({ edge, from, to });
    }
  }
  const end = (link: Pick<Link, 'from' | 'to'>): number => Math.max(link.from.index, link.to.index);
  const rank = ({ edge }: Pick<Link, 'edge'>): number =>
    Number(SELECTION_ROLES.has(edge.role)) * 2 + Number(edge.role === 'contains');
  return found.sort((a, b) => end(a) - end(b) || rank(a) - rank(b) || linkSpan(a) - linkSpan(b));
}

/** For each row, the next to use its lane. A subagent's start counts, since a hollow node may stand in for the subagent. */
function nextInLanes(rows: readonly Row[]): Uint32Array {
  const next = new Uint32Array(rows.length);
  const byLane = new Map<number, number>();
  for (const { index, lane, childLane } of rows.toReversed()) {
    next[index] = byLane.get(lane) ?? rows.length;
    byLane.set(lane, index).set(childLane ?? lane, index);
  }
  return next;
}

/** Chooses each edge's way. A row holds one card, so a horizontal line in it meets no other. */
export function planLinks(
  members: readonly KeyedSession[],
  family: FamilyIndex,
  drawn: Drawn,
  annotated: (row: DrawnRow) => boolean,
  overlays: Overlays,
): readonly Link[] {
  const { rows } = drawn;
  const nextInLane = nextInLanes(rows);
  const trackEnds = new Map<number, number[]>();
  const slots = new Uint32Array(rows.length);
  const entered = new Uint8Array(rows.length);

  const resolved = resolve(members, family, drawn, overlays);
  const crossed = new Set<DrawnRow>();
  for (const { edge, from, to } of resolved)
    if (PROVENANCE_ROLES.has(edge.role) && from.member !== to.member) crossed.add(from).add(to);

  const directWay = (edge: Edge, from: DrawnRow, to: DrawnRow): Link['way'] => {
    if (entered[to.index]) return 'side';
    if (edge.role === 'spawns') {
      if (from.fold || to.fold || crossed.has(from) || crossed.has(to)) return 'side';
      // The two cards share a row, so neither may need that row for another line.
      const plain = !to.step.kind.startsWith('subagent') && !annotated(to) && from.step.kind === 'subagentStart';
      return plain && to.index === from.index + 1 && to.lane > from.lane ? 'across' : 'side';
    }
    if (edge.role === 'returns') {
      const clear = (nextInLane[from.index] ?? 0) > to.index;
      return clear && to.index > from.index && from.lane > to.lane ? 'back' : 'side';
    }
    return nextInLane[from.index] === to.index && to.lane === from.lane && !SELECTION_ROLES.has(edge.role)
      ? 'down'
      : 'side';
  };

  return resolved.map((link): Link => {
    const { edge, from, to } = link;
    const way = directWay(edge, from, to);
    if (way !== 'side') {
      if (way !== 'back') entered[to.index] = 1;
      return { edge, from, to, way, track: 0, slot: 0, always: true };
    }
    const slot = slots[to.index] ?? 0;
    slots[to.index] = slot + 1;
    const ends = trackEnds.get(trackLane(link)) ?? new Array<number>(DRAWN_TRACKS).fill(-1);
    trackEnds.set(trackLane(link), ends);
    const wanted = linkSpan(link) <= MAX_DRAWN_SPAN && !SELECTION_ROLES.has(edge.role) && !isHeldByRun(edge, family);
    const track = wanted ? ends.findIndex((end) => end <= Math.min(from.index, to.index)) : -1;
    if (track < 0) {
      return { edge, from, to, way, track: DRAWN_TRACKS + Number(edge.basis === 'inferred'), slot, always: false };
    }
    ends[track] = Math.max(from.index, to.index);
    return { edge, from, to, way, track, slot, always: true };
  });
}

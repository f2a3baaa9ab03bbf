import type { Box, GraphEdge, GraphWindow, Point } from '@acs/view';
import { edgeName } from '@acs/view';
import { Position } from '@xyflow/react';
import type { FlowEdge } from './flow-edge.tsx';
import type { FlowNode } from './flow-nodes.tsx';
import type { Emphasis } from './step-card.tsx';
import { overlapsRows } from './use-scroller.ts';

/** The node that stands for every end of an edge which is not mounted. */
const BEYOND = 'beyond';
const HANDLES = [
  { type: 'target', position: Position.Top, x: 0, y: 0, width: 1, height: 1 },
  { type: 'source', position: Position.Bottom, x: 0, y: 0, width: 1, height: 1 },
] as const;

export interface Scene {
  readonly rows: GraphWindow;
  /** The stretch to mount. */
  readonly band: Box;
  /** The height that React Flow takes as zero, since browsers draw imprecisely millions of pixels down. */
  readonly origin: number;
  readonly stepId: string | null;
  readonly edgeId: string | null;
  readonly compact: boolean;
}

type Placed = Pick<FlowNode, 'id' | 'position' | 'width' | 'height' | 'measured' | 'zIndex'>;

export const touches = (edge: GraphEdge, stepId: string | null): boolean =>
  edge.from.stepId === stepId || edge.to.stepId === stepId;

/** While there is a cone, it takes the place of the selection's own links. */
function emphasisOf(selected: boolean, linked: boolean, inCone: boolean | null): Emphasis {
  if (selected) return 'selected';
  if (inCone === null) return linked ? 'linked' : 'none';
  return inCone ? 'linked' : 'muted';
}

/** The nodes and edges near the viewport, with sizes known in advance and long ones cut off out of sight. */
export function flowElements({ rows, band, origin, stepId, edgeId, compact }: Scene): {
  nodes: FlowNode[];
  edges: FlowEdge[];
} {
  const near = (box: Box): boolean => overlapsRows(box, band);
  const local = (y: number): number => Math.max(band.y - 256, Math.min(y, band.y + band.height + 256)) - origin;
  const point = <P extends Point>(p: P): P => ({ ...p, y: local(p.y) });
  const place = (id: string, box: Box, zIndex: number): Placed => {
    const size = { width: box.width, height: local(box.y + box.height) - local(box.y) };
    return { id, position: { x: box.x, y: local(box.y) }, ...size, measured: size, zIndex };
  };
  const scenery = { style: { pointerEvents: 'none' } } as const;
  const handles = [...HANDLES];

  const cards = rows.cards.filter(near);
  const notes = rows.notes.filter(near);
  const mounted = new Set(cards.map((card) => card.stepId));
  const end = (id: string): string => (mounted.has(id) ? id : BEYOND);
  const own = rows.edges.filter((edge) => touches(edge, stepId));
  const linked = new Set(own.flatMap(({ from, to }) => [from.stepId, to.stepId]));
  if (stepId) linked.add(stepId);
  const lit = new Set(cards.filter((card) => card.inCone ?? linked.has(card.stepId)).map((card) => card.stepId));
  const foldable = rows.extent.hidden === 0;

  const nodes: FlowNode[] = [
    { ...place(BEYOND, { ...band, width: 1, height: 1 }, 0), ...scenery, handles, type: 'beyond', data: {} },
    ...rows.frames
      .filter(near)
      .map(
        (frame): FlowNode => ({ ...place(frame.id, frame, 0), ...scenery, type: 'frame', data: { frame, foldable } }),
      ),
    ...rows.lanes
      .filter(near)
      .map((lane): FlowNode => ({ ...place(lane.sessionKey, lane, 0), ...scenery, type: 'lane', data: { lane } })),
    ...notes.map((note): FlowNode => {
      return { ...place(note.id, note, 3), handles, type: 'note', data: { note, linked: lit.has(note.stepId) } };
    }),
    ...cards.map((card): FlowNode => {
      const emphasis = emphasisOf(card.stepId === stepId, linked.has(card.stepId), card.inCone);
      return { ...place(card.stepId, card, 3), handles, type: 'step', data: { card, emphasis, compact } };
    }),
    // Open or closed, a fold keeps its id, and so the keyboard's focus.
    ...rows.folds.filter(near).map((fold): FlowNode => {
      return { ...place(`${fold.first}.${fold.last}`, fold, 3), handles, type: 'fold', data: { fold, compact } };
    }),
  ];

  const passes = ({ points }: GraphEdge): boolean =>
    points.some(({ y }) => y >= band.y) && points.some(({ y }) => y <= band.y + band.height);
  const edges = rows.edges.filter(passes).map((edge): FlowEdge => {
    const emphasis = emphasisOf(edge.id === edgeId, touches(edge, stepId), edge.inCone);
    const label = !compact && edge.label && near({ ...edge.label, width: 0, height: 0 }) ? point(edge.label) : null;
    return {
      id: edge.id,
      type: 'routed',
      source: end(edge.from.stepId),
      target: end(edge.to.stepId),
      zIndex: emphasis === 'none' || emphasis === 'muted' ? 1 : 2,
      ariaLabel: edgeName(edge),
      className: 'cursor-pointer',
      data: { edge, points: edge.points.map(point), label, emphasis },
    };
  });
  const noteEdges = notes.map(({ id, stepId: step, points }): FlowEdge => {
    const emphasis = lit.has(step) ? 'linked' : 'none';
    const data = { edge: null, points: points.map(point), label: null, emphasis } as const;
    const domAttributes = { 'aria-hidden': true };
    return { id: `${id}.line`, type: 'routed', source: id, target: end(step), zIndex: 1, domAttributes, data };
  });
  return { nodes, edges: [...edges, ...noteEdges] };
}

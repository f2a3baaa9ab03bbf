import type { Quoted } from '@acs/model';
import type { Row } from '../family/order.ts';
import { edgeEnd, sourceValue } from '../words/step-ref.ts';
import { boxOf, type GraphLayout } from './layout.ts';
import { type Link, trackLane } from './links.ts';
import { CARD_HEIGHT, LABEL_HEIGHT, LABELLED_ROW_GAP, trackOffset } from './metrics.ts';
import { LABELLED_SLOTS } from './place.ts';
import type { Box, GraphEdge } from './types.ts';

type Route = Pick<GraphEdge, 'points' | 'label'>;

const MIDDLE = CARD_HEIGHT / 2;
const PORT_SPACING = 9;

function sideRoute(link: Link, from: Box, to: Box, x: number): Route {
  const facing = (box: Box): number => (box.x < x ? box.x + box.width : box.x);
  const leave = from.y + MIDDLE + PORT_SPACING;
  const enter = to.y + MIDDLE - (link.slot === 0 ? PORT_SPACING : 0);
  const offset = (link.slot + 0.7) * LABEL_HEIGHT;
  const labelY = from.y < to.y ? to.y - offset : enter + offset;
  return {
    points: [
      { x: facing(from), y: leave },
      { x, y: leave },
      { x, y: enter },
      { x: facing(to), y: enter },
    ],
    label: link.slot < LABELLED_SLOTS ? { x, y: Math.round(labelY), side: to.x < x ? 'right' : 'left' } : null,
  };
}

function route(layout: GraphLayout, link: Link): Route {
  const [from, to] = [boxOf(layout, link.from), boxOf(layout, link.to)];
  const x = layout.columns.laneX(link.from.lane) + layout.columns.cardWidth / 2;
  const start = { x, y: from.y + from.height };
  const middle = to.y + MIDDLE;
  const label = { x, y: to.y - LABELLED_ROW_GAP / 2, side: 'right' } as const;
  switch (link.way) {
    case 'down':
      return { points: [start, { x, y: to.y }], label: { ...label, y: start.y + LABELLED_ROW_GAP / 2 - 2 } };
    case 'back':
      return { points: [start, { x, y: middle }, { x: to.x + to.width, y: middle }], label };
    case 'across':
      return { points: [from.x + from.width, to.x].map((end) => ({ x: end, y: middle })), label: null };
    case 'side':
      return sideRoute(link, from, to, layout.columns.laneX(trackLane(link)) - trackOffset(link.track));
  }
}

function sourceOf({ edge }: Link, from: Row, to: Row): Quoted | null {
  if (edge.role !== 'cites' && edge.role !== 'same_source') return null;
  const later = new Set(to.step.provenance.map(({ sourceId }) => sourceId));
  const declared = from.step.provenance.map(({ sourceId }) => sourceId);
  const [only, ...others] = new Set(edge.role === 'cites' ? declared : declared.filter((id) => later.has(id)));
  return others.length === 0 ? sourceValue(only) : null;
}

export function routeLink(layout: GraphLayout, link: Link): GraphEdge {
  const { from, to, role, basis, via, statedRole, fails } = link.edge;
  const id = `${from}.${role}.${to}`;
  // An edge that is drawn to a fold still names the step inside.
  const [cause, effect] = [layout.family.rowOf.get(from) ?? link.from, layout.family.rowOf.get(to) ?? link.to];
  const cone = layout.focus?.cone;
  const inCone = cone ? cone.steps.has(from) && cone.steps.has(to) : null;
  const ends = { from: edgeEnd(cause), to: edgeEnd(effect) };
  return {
    id,
    ...ends,
    role,
    basis,
    via,
    source: statedRole ?? sourceOf(link, cause, effect),
    ...(fails && { fails }),
    inCone,
    ...route(layout, link),
  };
}

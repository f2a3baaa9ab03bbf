import type { GraphEdge, Point } from '@acs/view';
import { BaseEdge, type Edge, EdgeLabelRenderer, type EdgeProps } from '@xyflow/react';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { edgeName, ROLE_WORDS } from './words.ts';

type RoutedData = {
  /** `null` for the line to a note. */
  readonly edge: GraphEdge | null;
  readonly points: readonly Point[];
  readonly label: GraphEdge['label'];
  readonly emphasis: 'selected' | 'linked' | 'none';
};
export type FlowEdge = Edge<RoutedData, 'routed'>;

const RADIUS = 10;
/** The length of a rounded corner of radius 1. */
const CORNER_LENGTH = 1.623;
const ARROW = 6;

const towards = (from: Point, to: Point, distance: number): Point => ({
  x: from.x + Math.sign(to.x - from.x) * distance,
  y: from.y + Math.sign(to.y - from.y) * distance,
});
const length = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
/** On the middle of a pixel, so that a thin line is sharp. */
const at = ({ x, y }: Point): string => `${x + 0.5} ${y + 0.5}`;

function roundedPath(points: readonly Point[]): string {
  const parts = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before) return `M${at(point)}`;
    if (!after) return `L${at(towards(point, before, ARROW))}`;
    const radius = Math.min(RADIUS, length(before, point) / 2, length(point, after) / 2);
    return `L${at(towards(point, before, radius))}Q${at(point)} ${at(towards(point, after, radius))}`;
  });
  return parts.join('');
}

function arrowPath(points: readonly Point[]): string {
  const [before, tip] = points.slice(-2);
  if (!before || !tip) return '';
  const { x, y } = towards(tip, before, ARROW + 1);
  const [dx, dy] = x === tip.x ? [3.5, 0] : [0, 3.5];
  return `M${at(tip)}L${at({ x: x + dx, y: y + dy })}L${at({ x: x - dx, y: y - dy })}Z`;
}

/** Sets the dashes of a downward track by height, so that edges which share it do not fill each other's gaps. */
function dashOffset([start, corner]: readonly Point[]): number {
  if (!start || !corner || start.y !== corner.y) return 0;
  const radius = Math.min(RADIUS, length(start, corner) / 2);
  return corner.y + radius - (length(start, corner) + (CORNER_LENGTH - 1) * radius);
}

const WIDTHS = { selected: 2.5, linked: 1.5, none: 1 } as const;

function Routed({ data }: EdgeProps<FlowEdge>): ReactNode {
  if (!data) return null;
  const { edge, points, label, emphasis } = data;
  const colour = emphasis === 'none' ? 'var(--color-edge)' : 'var(--color-focus)';
  const strokeDasharray = edge?.basis === 'inferred' ? '5 4' : undefined;
  return (
    <>
      <BaseEdge
        path={roundedPath(points)}
        interactionWidth={edge ? 8 : 0}
        style={{ stroke: colour, strokeWidth: WIDTHS[emphasis], strokeDasharray, strokeDashoffset: dashOffset(points) }}
      />
      <path d={arrowPath(points)} fill={colour} />
      {edge && label && (
        <EdgeLabelRenderer>
          {/* Its click reaches the edge through React's tree. */}
          <button
            type="button"
            aria-label={edgeName(edge)}
            aria-pressed={emphasis === 'selected'}
            tabIndex={emphasis === 'none' ? -1 : 0}
            className={clsx(
              'pointer-events-auto absolute z-10 -translate-y-1/2 whitespace-nowrap rounded px-1 text-xs/[14px] hover:underline',
              label.side === 'left' && '-translate-x-full',
              emphasis === 'selected' ? 'bg-focus text-on-solid' : 'bg-canvas',
              { 'text-muted': emphasis === 'none', 'text-focus': emphasis === 'linked' },
            )}
            style={{ left: label.x + (label.side === 'left' ? -3 : 5), top: label.y }}
          >
            {ROLE_WORDS[edge.role]}
          </button>
        </EdgeLabelRenderer>
      )}
    </>
  );
}

export const EDGE_TYPES = { routed: Routed };

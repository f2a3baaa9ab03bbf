import { arrowPath, dashOffset, edgeLabel, edgeName, type GraphEdge, type Point, roundedPath } from '@acs/view';
import { BaseEdge, type Edge, EdgeLabelRenderer, type EdgeProps } from '@xyflow/react';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Emphasis } from './step-card.tsx';

type RoutedData = {
  /** `null` for the line to a note. */
  readonly edge: GraphEdge | null;
  readonly points: readonly Point[];
  readonly label: GraphEdge['label'];
  readonly emphasis: Emphasis;
};
export type FlowEdge = Edge<RoutedData, 'routed'>;

const WIDTHS = { selected: 2.5, linked: 1.5, none: 1, muted: 1 } as const;
const COLOURS = { selected: 'focus', linked: 'focus', none: 'edge', muted: 'line-strong' } as const;

function Routed({ data }: EdgeProps<FlowEdge>): ReactNode {
  if (!data) return null;
  const { edge, points, label, emphasis } = data;
  const colour = `var(--color-${edge?.fails ? 'deny' : COLOURS[emphasis]})`;
  const lit = COLOURS[emphasis] === 'focus';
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
            tabIndex={lit ? 0 : -1}
            className={clsx(
              'pointer-events-auto absolute z-10 -translate-y-1/2 whitespace-nowrap rounded px-1 text-xs/[14px] hover:underline',
              label.side === 'left' && '-translate-x-full',
              emphasis === 'selected' ? 'bg-focus text-on-solid' : 'bg-canvas',
              edge.fails
                ? emphasis !== 'selected' && 'font-semibold text-deny'
                : { 'text-muted': !lit, 'text-focus': emphasis === 'linked' },
            )}
            style={{ left: label.x + (label.side === 'left' ? -3 : 5), top: label.y }}
          >
            {edgeLabel(edge)}
          </button>
        </EdgeLabelRenderer>
      )}
    </>
  );
}

export const EDGE_TYPES = { routed: Routed };

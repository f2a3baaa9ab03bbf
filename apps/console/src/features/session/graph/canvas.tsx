import '@xyflow/react/base.css';
import './graph.css';
import type { Box, GraphEdge, GraphWindow, StepRef } from '@acs/view';
import { ReactFlow } from '@xyflow/react';
import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { useSelection } from '#shared/selection.ts';
import { EDGE_TYPES, type FlowEdge } from './flow-edge.tsx';
import { flowElements, touches } from './flow-elements.ts';
import { type FlowNode, NODE_TYPES } from './flow-nodes.tsx';
import type { Folds } from './use-folds.ts';
import { overlapsRows } from './use-scroller.ts';
import { isCompact } from './zoom.ts';

/** Rows are mounted in steps of this height, and so not at every turn of the wheel. */
const BAND_STEP = 384;
const ORIGIN_STEP = 2 ** 18;

/** Evidence is not edited, and the surrounding scrollbars move the view. */
const READ_ONLY = {
  nodesDraggable: false,
  nodesConnectable: false,
  nodesFocusable: false,
  edgesFocusable: false,
  edgesReconnectable: false,
  elementsSelectable: false,
  deleteKeyCode: null,
  selectionKeyCode: null,
  multiSelectionKeyCode: null,
  panActivationKeyCode: null,
  zoomActivationKeyCode: null,
  disableKeyboardA11y: true,
  panOnDrag: false,
  zoomOnScroll: false,
  zoomOnPinch: false,
  zoomOnDoubleClick: false,
  preventScrolling: false,
  zIndexMode: 'manual',
} as const;

interface CanvasProps {
  readonly rows: GraphWindow;
  readonly view: Box;
  readonly zoom: number;
  readonly folds: Folds;
}

export function Canvas({ rows, view, zoom, folds }: CanvasProps): ReactNode {
  const compact = isCompact(zoom);
  const { stepId, edge: edgeId, select } = useSelection();
  // After a jump the cards are mounted in a task of their own. New rows cannot wait: they may have moved the view.
  const wanted = (Math.floor(view.y / BAND_STEP) - 1) * BAND_STEP;
  const [lateTop, lateRows] = [useDeferredValue(wanted), useDeferredValue(rows)];
  const top = lateRows === rows ? lateTop : wanted;
  const height = view.height + 3 * BAND_STEP;
  const origin = Math.floor(view.y / ORIGIN_STEP) * ORIGIN_STEP;
  const { nodes, edges } = useMemo(
    () => flowElements({ rows, band: { x: 0, y: top, width: 0, height }, origin, stepId, edgeId, compact }),
    [rows, top, height, origin, stepId, edgeId, compact],
  );
  const viewport = useMemo(
    () => ({ x: -view.x * zoom, y: (origin - view.y) * zoom, zoom }),
    [view.x, view.y, origin, zoom],
  );

  const choose = (step: StepRef, edge?: string): void =>
    select({ stepId: step.stepId, sessionKey: step.sessionKey, edge });
  /** An edge is selected along with one of its ends: the one that does not move the view, if there is one. */
  const endOf = (edge: GraphEdge): StepRef => {
    if (touches(edge, stepId)) return edge.to.stepId === stepId ? edge.to : edge.from;
    return rows.cards.some((card) => card.stepId === edge.to.stepId && overlapsRows(card, view)) ? edge.to : edge.from;
  };

  return (
    <ReactFlow<FlowNode, FlowEdge>
      {...READ_ONLY}
      nodes={nodes}
      edges={edges}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      minZoom={zoom}
      maxZoom={zoom}
      viewport={viewport}
      defaultViewport={viewport}
      onNodeClick={({ target }, node) => {
        if (target instanceof Element && target.closest('a, [popovertarget], [popover]')) return;
        if (node.type === 'step') choose(node.data.card);
        if (node.type === 'note') choose(node.data.note);
        if (node.type === 'frame') {
          // The frame's button may go with the frame, and the focus must not.
          if (target instanceof Element) target.closest('section')?.focus({ preventScroll: true });
          folds.set(node.data.frame, false, true);
        }
        if (node.type === 'fold' && node.data.fold.type !== 'hidden') {
          folds.set(node.data.fold, node.data.fold.type === 'closed', true);
        }
      }}
      onEdgeClick={(_, { data }) => data?.edge && choose(endOf(data.edge), data.edge.id)}
    />
  );
}

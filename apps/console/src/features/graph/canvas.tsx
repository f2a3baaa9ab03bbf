import '@xyflow/react/base.css';
import './graph.css';
import type { Box, GraphEdge, GraphWindow, StepRef } from '@acs/view';
import { ReactFlow } from '@xyflow/react';
import { type ReactNode, useMemo } from 'react';
import { useSelection } from '#session/selection.ts';
import { EDGE_TYPES, type FlowEdge } from './flow-edge.tsx';
import { flowElements, touches } from './flow-elements.ts';
import { type FlowNode, NODE_TYPES } from './flow-nodes.tsx';
import { overlapsRows } from './use-scroller.ts';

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

export function Canvas({ rows, view }: { readonly rows: GraphWindow; readonly view: Box }): ReactNode {
  const { stepId, edge: edgeId, select } = useSelection();
  const top = (Math.floor(view.y / BAND_STEP) - 1) * BAND_STEP;
  const height = view.height + 3 * BAND_STEP;
  const origin = Math.floor(view.y / ORIGIN_STEP) * ORIGIN_STEP;
  const { nodes, edges } = useMemo(
    () => flowElements({ rows, band: { x: 0, y: top, width: 0, height }, origin, stepId, edgeId }),
    [rows, top, height, origin, stepId, edgeId],
  );
  const viewport = useMemo(() => ({ x: -view.x, y: origin - view.y, zoom: 1 }), [view.x, view.y, origin]);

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
      viewport={viewport}
      defaultViewport={viewport}
      onNodeClick={(_, node) => {
        if (node.type === 'step') choose(node.data.card);
        if (node.type === 'note') choose(node.data.note);
      }}
      onEdgeClick={(_, { data }) => data?.edge && choose(endOf(data.edge), data.edge.id)}
    />
  );
}

import { frameLabel, type GraphCard, type GraphFold, type GraphFrame, type GraphLane, type GraphNote } from '@acs/view';
import { Handle, type Node, type NodeProps, Position } from '@xyflow/react';
import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Untrusted } from '#ui/untrusted.tsx';
import { FoldCard } from './fold-card.tsx';
import { NoteCard } from './note-card.tsx';
import { type Emphasis, StepCard } from './step-card.tsx';

type StepNode = Node<{ card: GraphCard; emphasis: Emphasis; compact: boolean }, 'step'>;
type FoldNode = Node<{ fold: GraphFold; compact: boolean }, 'fold'>;
type NoteNode = Node<{ note: GraphNote; linked: boolean }, 'note'>;
type FrameNode = Node<{ frame: GraphFrame; foldable: boolean }, 'frame'>;
type LaneNode = Node<{ lane: GraphLane }, 'lane'>;
type BeyondNode = Node<Record<string, never>, 'beyond'>;
export type FlowNode = StepNode | FoldNode | NoteNode | FrameNode | LaneNode | BeyondNode;

/** React Flow draws an edge only between handles. The layout has routed it already, so they are never seen. */
const HANDLES = (
  <>
    <Handle type="target" position={Position.Top} isConnectable={false} className="invisible" />
    <Handle type="source" position={Position.Bottom} isConnectable={false} className="invisible" />
  </>
);

function Frame({ data: { frame, foldable } }: NodeProps<FrameNode>): ReactNode {
  return (
    <div className={clsx('size-full rounded-lg border border-line-strong', frame.inferred && 'border-dashed')}>
      <button
        type="button"
        aria-expanded
        disabled={!foldable}
        title="Fold this turn"
        className="pointer-events-auto absolute -top-2 left-9 flex items-center gap-0.5 whitespace-nowrap bg-canvas px-1 text-muted text-xs enabled:hover:text-text"
      >
        {foldable && <ChevronDown aria-hidden size={12} />}
        {frameLabel(frame)}
      </button>
    </div>
  );
}

function Lane({ data: { lane } }: NodeProps<LaneNode>): ReactNode {
  return (
    <>
      <div className="graph-spine absolute inset-y-0 left-[17px] w-px" />
      {lane.subagent && (
        <span className="absolute -top-4 left-0 flex max-w-[60%] text-muted text-xs">
          <Untrusted value={lane.sessionId} />
        </span>
      )}
    </>
  );
}

export const NODE_TYPES = {
  step: ({ data }: NodeProps<StepNode>): ReactNode => (
    <>
      <StepCard {...data} />
      {HANDLES}
    </>
  ),
  fold: ({ data }: NodeProps<FoldNode>): ReactNode => (
    <>
      <FoldCard {...data} />
      {HANDLES}
    </>
  ),
  note: ({ data }: NodeProps<NoteNode>): ReactNode => (
    <>
      <NoteCard {...data} />
      {HANDLES}
    </>
  ),
  frame: Frame,
  lane: Lane,
  beyond: (): ReactNode => HANDLES,
};

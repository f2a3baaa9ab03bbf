import { formatCount } from '@acs/text';
import { type Box, type EdgeEnd, type GraphEdge, type GraphWindow, ROLE_WORDS, stepName } from '@acs/view';
import { clsx } from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSelection } from '#shared/selection.ts';
import { SentenceView, Untrusted } from '#ui/untrusted.tsx';
import { touches } from './flow-elements.ts';

const MAX_STUBS = 3;
const STUB_HEIGHT = 62;
const GUTTER_WIDTH = 136;
const GAP = 12;

type Side = 'above' | 'below';

interface Stub {
  readonly edge: GraphEdge;
  readonly end: EdgeEnd;
  readonly y: number;
}

/** One for each step at the far end of an edge of the selection: recorded edges first, then the nearest. */
function farEnds({ edges, selection }: GraphWindow): Stub[] {
  if (!selection) return [];
  const rank = ({ edge }: Stub): number => Number(edge.basis === 'inferred');
  const distance = ({ y }: Stub): number => Math.abs(y - selection.y);
  return edges
    .filter((edge) => touches(edge, selection.stepId) && edge.from.stepId !== edge.to.stepId)
    .map((edge): Stub => {
      const [end, at] = edge.to.stepId === selection.stepId ? [edge.from, 0] : [edge.to, -1];
      return { edge, end, y: edge.points.at(at)?.y ?? 0 };
    })
    .sort((a, b) => rank(a) - rank(b) || distance(a) - distance(b))
    .filter((stub, index, all) => all.findIndex(({ end }) => end.stepId === stub.end.stepId) === index);
}

/** How far from the view's edge a list can stand without covering a note, which it could be mistaken for. */
function clearance({ notes }: GraphWindow, view: Box, side: Side, count: number): number {
  const height = Math.min(count, MAX_STUBS + 0.5) * STUB_HEIGHT;
  const near = ({ y, height: own }: Box): number => (side === 'above' ? y - view.y : view.y + view.height - y - own);
  return notes
    .filter((note) => note.x < view.x + GUTTER_WIDTH)
    .sort((a, b) => near(a) - near(b))
    .reduce((at, note) => (near(note) < at + height ? Math.max(at, near(note) + note.height + GAP) : at), GAP);
}

interface StubsProps {
  readonly rows: GraphWindow;
  readonly view: Box;
  readonly zoom: number;
}

function StubList({ rows, view, zoom, side }: StubsProps & { readonly side: Side }): ReactNode {
  const stubs = farEnds(rows).filter(({ y }) => (side === 'above' ? y < view.y : y > view.y + view.height));
  const offset = clearance(rows, view, side, stubs.length);
  // A narrow pane shows only part of the gutter.
  const room = Math.max(0, ((rows.selection?.x ?? 0) - view.x) * zoom - GAP - 4);
  const { select } = useSelection();
  const Icon = side === 'above' ? ArrowUp : ArrowDown;
  return (
    <div
      className="absolute left-3 flex min-w-22 max-w-31 flex-col gap-1 text-xs"
      style={{ width: room, [side === 'above' ? 'top' : 'bottom']: offset * zoom }}
    >
      {stubs.slice(0, MAX_STUBS).map(({ edge, end }) => (
        <button
          key={edge.id}
          type="button"
          data-stub={side}
          onClick={() => select({ stepId: end.stepId, sessionKey: end.sessionKey })}
          className={clsx(
            'flex flex-col rounded-r border-focus border-l-2 bg-selected px-1.5 py-1 text-left hover:bg-hover',
            edge.basis === 'inferred' && 'border-dashed',
          )}
        >
          <span className="flex items-center gap-1 text-focus">
            <Icon aria-hidden size={11} className="shrink-0" />
            <span className="sr-only">
              Go {side}, {edge.basis}:
            </span>
            {ROLE_WORDS[edge.role]}
          </span>
          <span className="flex w-full items-baseline overflow-hidden whitespace-pre">
            <SentenceView sentence={stepName(end)} />
          </span>
          {edge.source && <Untrusted value={edge.source} className="text-muted" />}
        </button>
      ))}
      {stubs.length > MAX_STUBS && (
        <span className="rounded bg-canvas px-1.5 text-muted">
          {formatCount(stubs.length - MAX_STUBS)} more {side}
        </span>
      )}
    </div>
  );
}

/** Where the selection's edges leave the view: what each leads to, and a jump there. */
export function Stubs(props: StubsProps): ReactNode {
  return (
    <>
      <StubList side="above" {...props} />
      <StubList side="below" {...props} />
    </>
  );
}

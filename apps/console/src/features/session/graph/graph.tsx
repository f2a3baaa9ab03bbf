import { plural } from '@acs/text';
import { cardName } from '@acs/view';
import { LocateFixed } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSelection } from '#shared/selection.ts';
import { Button } from '#ui/button.tsx';
import { onDemand } from '#ui/on-demand.tsx';
import { Empty, errorText, Failed, Loading } from '#ui/states.tsx';
import { LaneHeadings, Legend } from './bars.tsx';
import { Canvas } from './canvas.tsx';
import { OverviewStrip } from './overview-strip.tsx';
import { stubGroups } from './stub-groups.ts';
import { StubMenus, Stubs } from './stubs.tsx';
import { Toolbar, ZoomControls } from './toolbar.tsx';
import { useFolds } from './use-folds.ts';
import { useGraphKeys } from './use-graph-keys.ts';
import { useRows } from './use-rows.ts';
import { overlapsRows } from './use-scroller.ts';
import { isCompact } from './zoom.ts';

const EdgeDetail = onDemand(null, async () => (await import('./edge-detail.tsx')).EdgeDetail);

function Notice({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <p role="status" className="flex items-center gap-2 self-center rounded-md border bg-panel px-2.5 py-1 text-sm">
      {children}
    </p>
  );
}

export function Graph({ sessionKey }: { readonly sessionKey: string }): ReactNode {
  const { stepId, edge: edgeId } = useSelection();
  const { rows, current, placed, error, retry, scroller, revealSelection, holdPlace } = useRows(sessionKey);
  const folds = useFolds(holdPlace);
  useGraphKeys(rows, scroller, folds);
  if (!rows) return error ? <Failed what="the graph" error={error} onRetry={retry} /> : <Loading what="the graph" />;
  if (rows.extent.rows === 0) {
    return <Empty title="No steps to draw">The session's records are kept, but they have no analysis.</Empty>;
  }

  const { view, zoom, pane, content } = scroller;
  const { selection, omittedSessions } = rows;
  const edge = rows.edges.find(({ id }) => id === edgeId);
  const card = rows.cards.find((each) => each.stepId === stepId);
  const away = current && selection !== null && view.height > 0 && !overlapsRows(selection, view);
  const stubs = selection?.stepId === stepId && !away && !isCompact(zoom) ? stubGroups({ rows, view, zoom }) : [];
  const blank = view.y < rows.top || Math.min(view.y + view.height, rows.extent.height) > rows.bottom;
  return (
    <div className="flex min-h-0 flex-1 flex-col">
      <Toolbar sessionKey={sessionKey} rows={rows} scroller={scroller} folds={folds} />
      <OverviewStrip rows={rows} scroller={scroller} />
      <LaneHeadings rows={rows} scroller={scroller} />
      <div className="relative min-h-0 flex-1 overflow-clip">
        <section
          ref={scroller.ref}
          aria-label="Causal graph"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and takes the arrow keys
          tabIndex={0}
          onScroll={scroller.onScroll}
          className="absolute inset-0 overflow-auto -outline-offset-2 [overflow-anchor:none] [scrollbar-gutter:stable]"
        >
          <div className="min-h-full min-w-full" style={content}>
            <div className="sticky top-0 left-0" style={{ width: pane.width, height: pane.height }}>
              {(placed || error) && view.width > 0 && view.height > 0 && (
                <Canvas rows={rows} view={view} zoom={zoom} folds={folds} />
              )}
            </div>
          </div>
        </section>
        <Stubs groups={stubs} />
        <div className="pointer-events-none absolute inset-x-4 bottom-5 flex flex-col gap-2 *:pointer-events-auto">
          {away && (
            <Button size="sm" icon={LocateFixed} className="self-end" onClick={() => revealSelection(true)}>
              Show selected
            </Button>
          )}
          {error && (
            <Notice>
              Could not load these rows. {errorText(error)}
              <Button size="sm" onClick={retry}>
                Try again
              </Button>
            </Notice>
          )}
          {blank && !error && <Notice>Loading rows…</Notice>}
          {current && !selection && <Notice>The selected step is not in this graph.</Notice>}
          {omittedSessions > 0 && (
            <Notice>At least {plural(omittedSessions, 'more subagent session')} did not fit in this view.</Notice>
          )}
          {selection && selection.hiddenEdges > 0 && (
            <Notice>{plural(selection.hiddenEdges, 'more edge')} of this step: see the inspector.</Notice>
          )}
        </div>
      </div>
      {edge && <EdgeDetail edge={edge} />}
      <Legend bypasses={rows.extent.bypassed > 0}>
        <StubMenus groups={stubs} />
        <ZoomControls zoom={zoom} />
      </Legend>
      <p className="sr-only" aria-live="polite">
        {card && cardName(card)}
      </p>
    </div>
  );
}

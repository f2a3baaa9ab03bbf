import type { OutlineRow } from '@acs/view';
import { clsx } from 'clsx';
import { type MouseEvent, type ReactNode, useEffect, useRef } from 'react';
import { useSelection } from '#shared/selection.ts';
import { Empty, Failed, Loading } from '#ui/states.tsx';
import { Entry } from './entry.tsx';
import { RevealBar, useReveal } from './reveal-bar.tsx';
import { MarksContext, useSearch } from './search.ts';
import { useFollow } from './use-follow.ts';
import { useOutline } from './use-outline.ts';

export function Conversation({ sessionKey }: { readonly sessionKey: string }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const { stepId, select } = useSelection();
  const outline = useOutline(sessionKey, scroller);
  const { head, failed, virtual, items } = outline;
  const state = useReveal(sessionKey);
  const { transcript } = state;
  const search = useSearch(transcript);
  const stopFollowing = useFollow(outline, search.marks.current, transcript);
  const isSelectedShown = items.some(({ row }) => row?.stepId === stepId);

  // While the focus is on a title it follows the selection, so that a screen reader speaks each step.
  useEffect(() => {
    const active = document.activeElement;
    if (active === document.body || active === scroller.current || active?.matches('[data-head]'))
      scroller.current?.querySelector<HTMLElement>('[data-selected] [data-head]')?.focus({ preventScroll: true });
  }, [stepId, isSelectedShown]);

  function choose({ target }: MouseEvent, row: OutlineRow): void {
    if (target instanceof Element && target.closest('button:not([data-head])')) return;
    stopFollowing(row.stepId);
    select({ stepId: row.stepId, sessionKey: row.sessionKey });
  }

  if (failed) return <Failed what="the conversation" error={failed.error} onRetry={failed.refetch} />;
  if (!head.data) return <Loading what="the conversation" />;
  const { total, revision, omittedSessions } = head.data;
  const isStale = transcript !== null && revision !== transcript.revision;

  return (
    <>
      <RevealBar {...{ state, search, isStale, omittedSessions }} />
      <section
        ref={scroller}
        aria-label="Conversation"
        tabIndex={isSelectedShown ? -1 : 0}
        onWheel={() => stopFollowing()}
        className="@container relative min-h-0 flex-1 overflow-y-auto -outline-offset-2 [overflow-anchor:none]"
      >
        {total === 0 && <Empty title="No step to show">None passes the current filter.</Empty>}
        <MarksContext value={search.marks}>
          <ol hidden={total === 0} style={{ height: virtual.getTotalSize(), paddingTop: items[0]?.start }}>
            {items.map(({ index, size, row }) =>
              row ? (
                // biome-ignore lint/a11y/useKeyWithClickEvents: the title's button takes the keys, and its click ends here
                <li
                  key={`${index} ${row.stepId}`}
                  ref={virtual.measureElement}
                  data-index={index}
                  data-selected={row.stepId === stepId || undefined}
                  aria-posinset={index + 1}
                  aria-setsize={total}
                  onClick={(event) => choose(event, row)}
                  className={clsx(
                    'scroll-my-3 px-3 data-selected:bg-selected/70 data-selected:shadow-[inset_3px_0_var(--color-focus)]',
                    row.inCone === false && 'text-muted grayscale',
                  )}
                >
                  <div className="mx-auto max-w-[54rem]">
                    <Entry
                      key={transcript && `${transcript.revision} ${transcript.from}`}
                      row={row}
                      transcript={transcript}
                      reveal={state.reveal}
                    />
                  </div>
                </li>
              ) : (
                <li key={index} style={{ height: size }} className="overflow-clip px-15 text-muted text-sm">
                  Loading…
                </li>
              ),
            )}
          </ol>
        </MarksContext>
      </section>
    </>
  );
}

import type { FindingGroup } from '@acs/view';
import { useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { type KeyboardEvent, type ReactNode, use, useEffect, useRef } from 'react';
import { findingPlaceQuery, findingsSource } from '#shared/detail-queries.ts';
import { FindingActions } from '#shared/finding-actions.ts';
import { Paged } from '#shared/paged.tsx';
import { useSelection } from '#shared/selection.ts';
import { FindingTitle } from '#ui/finding-title.tsx';
import { InSubagent } from '#ui/holder.tsx';
import { SentenceView } from '#ui/untrusted.tsx';

const MOVES: Readonly<Record<string, (at: number, count: number) => number>> = {
  ArrowDown: (at) => at + 1,
  ArrowUp: (at) => at - 1,
  Home: () => 0,
  End: (_, count) => count - 1,
};

interface FindingListProps {
  readonly sessionKey: string;
  /** All findings, or `null` if that is unknown. While they fit on one page, no other need be looked for. */
  readonly count: number | null;
  readonly none: ReactNode;
}

/** Turns to the page that holds the selected step. */
export function FindingList({ sessionKey, count, none }: FindingListProps): ReactNode {
  const { stepId } = useSelection();
  const source = findingsSource(sessionKey);
  const { data: index } = useQuery({
    ...findingPlaceQuery(sessionKey, stepId ?? ''),
    enabled: stepId !== null && (count === null || count > source.pageSize),
  });
  const follow = stepId !== null && typeof index === 'number' ? { id: stepId, index } : undefined;
  return (
    <Paged source={source} what="steps" follow={follow}>
      {({ items, total }) => (total > 0 ? <Groups groups={items} /> : none)}
    </Paged>
  );
}

/** The list is one tab stop; the arrow keys walk it and select as they go. */
function Groups({ groups }: { readonly groups: readonly FindingGroup[] }): ReactNode {
  const { stepId, select } = useSelection();
  const Actions = use(FindingActions);
  const list = useRef<HTMLUListElement>(null);
  const selected = groups.findIndex(({ step }) => step?.id === stepId);
  // Also when the pane changes in size, as it does when a cone's panel opens below it.
  useEffect(() => {
    const pane = list.current?.closest('aside');
    if (!pane) return undefined;
    const observer = new ResizeObserver(() => list.current?.children[selected]?.scrollIntoView({ block: 'nearest' }));
    observer.observe(pane);
    return () => observer.disconnect();
  }, [selected, stepId]);

  function choose(index: number, replace: boolean): void {
    const group = groups[index];
    if (group?.step) select({ stepId: group.step.id, sessionKey: group.sessionKey }, { replace });
  }

  function walk(event: KeyboardEvent, from: number): void {
    const to = MOVES[event.key]?.(from, groups.length);
    if (to === undefined) return;
    event.preventDefault();
    list.current?.children[to]?.querySelector('button')?.focus();
    choose(to, true);
  }

  return (
    <ul ref={list} className="-mx-2 space-y-1">
      {groups.map((group, index) => (
        <li key={group.step?.id ?? group.sessionKey}>
          <button
            type="button"
            aria-current={index === selected}
            tabIndex={index === Math.max(selected, 0) ? 0 : -1}
            onClick={() => choose(index, false)}
            onKeyDown={(event) => walk(event, index)}
            className={clsx(
              'block w-full rounded-md p-2 text-left',
              index === selected ? 'bg-selected' : 'hover:bg-hover',
            )}
          >
            <Group group={group} />
          </button>
          {(index === selected || group.step === null) && group.findings[0] && (
            <div className="px-2 pb-1">
              <Actions isBrief sessionKey={group.sessionKey} finding={group.findings[0]} />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

/** The step's worst finding is told in full, and its others are named beneath. */
function Group({ group: { findings, ...holder } }: { readonly group: FindingGroup }): ReactNode {
  const [worst, ...others] = findings;
  if (!worst) return null;
  return (
    <>
      <FindingTitle finding={worst} className="font-semibold" />
      <span className="mt-0.5 block text-muted text-sm">
        <SentenceView sentence={worst.sentence} />
      </span>
      {others.length > 0 && (
        <span className="mt-1.5 ml-0.5 block space-y-1 border-line-strong border-l pl-2">
          {others.map((other) => (
            <FindingTitle key={other.code} finding={other} className="gap-1.5! text-sm" />
          ))}
        </span>
      )}
      {holder.subagent && (
        <span className="mt-1 block">
          <InSubagent holder={holder} />
        </span>
      )}
    </>
  );
}

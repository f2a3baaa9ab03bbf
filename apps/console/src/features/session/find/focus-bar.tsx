import { isOneOf } from '@acs/model';
import { formatCount, plural } from '@acs/text';
import { CONE_WORDS, type FocusCounts, ONLY_FILTERS } from '@acs/view';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { Waypoints, X } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { useSelection } from '#shared/selection.ts';
import { Button } from '#ui/button.tsx';
import { errorText } from '#ui/states.tsx';
import { Toggle } from '#ui/toggle.tsx';
import { NO_CONE, useFocus } from '../focus.ts';
import { NoteMarksFailure } from '../note-mark.tsx';
import { FindBox } from './find-box.tsx';
import { summaryQuery, useWalk } from './use-walk.ts';

function hiddenText({ steps, hidden, hiddenWithFindings, hiddenBypassed, hiddenMatches }: FocusCounts): string {
  const parts = [
    `${formatCount(hidden)} of ${plural(steps, 'step')} hidden`,
    hiddenWithFindings > 0 && `${formatCount(hiddenWithFindings)} with findings`,
    hiddenBypassed > 0 && `${formatCount(hiddenBypassed)} that ran without the Guardian`,
    hiddenMatches > 0 && `${formatCount(hiddenMatches)} matching`,
  ];
  return parts.filter(Boolean).join(', ');
}

function ConeSwitches(): ReactNode {
  const [{ cone, edges, rest }, change] = useFocus();
  if (!cone) return null;
  function clear({ currentTarget }: MouseEvent): void {
    // The button goes with the cone, and the focus must not.
    currentTarget.closest('section')?.focus();
    change(NO_CONE);
  }
  return (
    <div className="flex flex-wrap items-center gap-2">
      <span className="flex items-center gap-1.5 font-medium text-focus text-sm">
        <Waypoints aria-hidden size={13} />
        {CONE_WORDS[cone]}
      </span>
      {cone !== 'attempts' && (
        <Toggle on={!edges} onChange={(on) => change({ edges: on ? undefined : 'recorded' }, { replace: true })}>
          Inferred edges
        </Toggle>
      )}
      <Toggle on={!!rest} onChange={(on) => change({ rest: on ? 'hidden' : undefined }, { replace: true })}>
        Hide the rest
      </Toggle>
      <Button variant="ghost" size="sm" icon={X} onClick={clear}>
        Clear
      </Button>
    </div>
  );
}

/** The filter that the graph, the timeline and the table share, and how much it hides. */
export function FocusBar({ sessionKey }: { readonly sessionKey: string }): ReactNode {
  const [focus, change] = useFocus();
  const { stepId } = useSelection();
  const { data, error } = useQuery({ ...summaryQuery(sessionKey, focus, stepId), placeholderData: keepPreviousData });
  const walk = useWalk(sessionKey);
  const toggle = (only: (typeof ONLY_FILTERS)[number]): void =>
    change({ only: focus.only === only ? undefined : only });
  useShortcuts('Session', [
    { keys: ['n'], label: 'Next finding', run: () => walk('findings', 'next') },
    { keys: ['p'], label: 'Previous finding', run: () => walk('findings', 'previous') },
    { label: 'Show findings only, or all steps', run: () => toggle('findings') },
    { keys: ['d'], label: 'Show disagreements only, or all steps', run: () => toggle('disagreements') },
    {
      keys: ['x'],
      label: 'Clear find, filter, causes and effects',
      run: () => change({ ...NO_CONE, find: undefined, only: undefined }),
    },
  ]);
  const count = (value: number | undefined): string => (value === undefined ? '' : ` (${formatCount(value)})`);

  return (
    <section
      aria-label="Filter"
      tabIndex={-1}
      className="flex shrink-0 flex-wrap items-center -outline-offset-2 gap-x-2 gap-y-1.5 border-b px-3 py-1.5"
    >
      <FindBox
        sessionKey={sessionKey}
        matches={data?.matches}
        onMove={(direction, find) => walk('matches', direction, find)}
      />
      <select
        aria-label="Steps to show"
        value={focus.only ?? ''}
        onChange={({ target: { value } }) => change({ only: isOneOf(ONLY_FILTERS, value) ? value : undefined })}
        className={clsx('h-7 rounded-md border px-1 text-sm', focus.only ? 'border-focus bg-selected' : 'bg-panel')}
      >
        <option value="">All steps</option>
        <option value="findings">Findings only{count(data?.counts.findings)}</option>
        {(focus.only === 'bypassed' || !!data?.counts.bypassed) && (
          <option value="bypassed">Bypasses only{count(data?.counts.bypassed)}</option>
        )}
        <option value="disagreements">Disagreements only{count(data?.counts.disagreements)}</option>
        <option value="matches">Matches only</option>
      </select>
      <ConeSwitches />
      <p role="status" className="text-muted text-sm tabular-nums empty:hidden">
        {error
          ? `Could not count the steps. ${errorText(error)}`
          : data && (focus.only || focus.rest) && hiddenText(data.counts)}
      </p>
      <NoteMarksFailure />
    </section>
  );
}

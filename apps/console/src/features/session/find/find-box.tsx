import { formatCount, plural } from '@acs/text';
import { MAX_FIND_LENGTH, type Walk } from '@acs/view';
import { clsx } from 'clsx';
import { ChevronDown, ChevronUp, Search } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { useTypedValues } from '#shared/typed-values.ts';
import { Button } from '#ui/button.tsx';
import { onDemand } from '#ui/on-demand.tsx';
import { errorText } from '#ui/states.tsx';
import { Key } from '#ui/text.tsx';
import { useFocus } from '../focus.ts';

const FindHint = onDemand(null, async () => (await import('./find-hint.tsx')).FindHint);

const TYPING_PAUSE_MS = 250;

function tally({ position, total }: Walk): string {
  if (total === 0) return 'No match';
  return position === null ? plural(total, 'step') : `${formatCount(position)} of ${formatCount(total)}`;
}

interface FindBoxProps {
  readonly sessionKey: string;
  /** Absent until the count for the current words has come. */
  readonly matches: Walk | undefined;
  readonly onMove: (direction: 'next' | 'previous', find: string | undefined) => void;
}

export function FindBox({ sessionKey, matches, onMove }: FindBoxProps): ReactNode {
  const [{ find = '' }, change] = useFocus();
  const input = useRef<HTMLInputElement>(null);
  /** What has been typed and is not in the URL yet. */
  const [draft, setDraft] = useState<string | null>(null);
  if (draft === find) setDraft(null);
  const text = draft ?? find;

  const values = useTypedValues(sessionKey);
  const waitsForEnter = draft !== null && values.isPrivate(draft);

  const commit = (words: string): void => change({ find: words || undefined }, { replace: find !== '' });
  const onPause = useEffectEvent(() => draft !== null && !waitsForEnter && commit(draft));
  useEffect(() => {
    const timer = draft === null ? undefined : setTimeout(() => onPause(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  useShortcuts('Session', [{ keys: ['/'], label: 'Find in this session', run: () => input.current?.select() }]);

  function move(direction: 'next' | 'previous'): void {
    if (draft === null) onMove(direction, find || undefined);
    else
      values.digest(draft, (words) => {
        setDraft(words);
        commit(words);
        onMove(direction, words || undefined);
      });
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') move(event.shiftKey ? 'previous' : 'next');
    if (event.key === 'Escape') input.current?.blur();
  }

  return (
    <search
      className={clsx(
        'relative flex h-7 max-w-80 flex-1 items-center gap-1.5 rounded-md border bg-panel pr-0.5 pl-2 has-[input:focus]:border-focus',
        text === '' ? 'min-w-36' : 'min-w-64',
      )}
    >
      <Search aria-hidden size={13} className="shrink-0 text-muted" />
      <input
        ref={input}
        aria-label="Find in session"
        placeholder="Find tool, id, policy, source"
        value={text}
        maxLength={MAX_FIND_LENGTH}
        spellCheck={false}
        onChange={(event) => {
          values.reset();
          setDraft(event.target.value);
        }}
        onKeyDown={onKeyDown}
        className="w-0 flex-1 text-sm outline-none! placeholder:text-muted"
      />
      <output aria-label="Matches" className="whitespace-nowrap text-muted text-sm tabular-nums">
        {find !== '' && draft === null && matches && tally(matches)}
        {waitsForEnter && 'Press Enter'}
      </output>
      {(values.error || (draft === null && find !== '' && matches?.total === 0)) && (
        <FindHint find={find} refusal={values.error && errorText(values.error)} />
      )}
      {text === '' ? (
        <span aria-hidden className="mr-1 flex">
          <Key>/</Key>
        </span>
      ) : (
        <span className="flex">
          <Button
            variant="ghost"
            size="sm"
            icon={ChevronUp}
            aria-label="Previous match"
            onClick={() => move('previous')}
          />
          <Button variant="ghost" size="sm" icon={ChevronDown} aria-label="Next match" onClick={() => move('next')} />
        </span>
      )}
    </search>
  );
}

import { parseQuery, problemText, revealQuery } from '@acs/query';
import { formatCount, plural } from '@acs/text';
import { clsx } from 'clsx';
import { CornerDownLeft, Search, Undo2, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import type { QueueSearch } from '#shared/queue-search.ts';
import { Button } from '#ui/button.tsx';
import { Key } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { QueryText } from './query-text.tsx';
import { type Suggestion, useSuggestions } from './use-suggestions.ts';
import { useTypedQuery } from './use-typed-query.ts';

const TEXT = 'evidence absolute inset-0 size-full whitespace-pre text-sm/[30px]';

interface QueryBarProps {
  readonly search: QueueSearch;
  readonly onSubmit: (q: string | undefined) => void;
}

export function QueryBar({ search, onSubmit }: QueryBarProps): ReactNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const applied = revealQuery(search.q ?? '');
  const { text, checked, type } = useTypedQuery(applied);
  const [caret, setCaret] = useState<number | null>(null);
  const [active, setActive] = useState(-1);
  const [scrolled, setScrolled] = useState(0);
  const { problem } = parseQuery(text);
  const wrong = checked ? problem : undefined;
  const unapplied = text.trim() !== applied.trim();
  const { span, options, more, inStep } = useSuggestions(text, caret, search);
  const open = options.length > 0;
  useShortcuts('Sessions', [{ keys: ['/'], label: 'Search the sessions', run: () => input.current?.select() }]);

  function suggestAt(place: number | null): void {
    setCaret(place);
    setActive(-1);
  }

  function accept(option: Suggestion): void {
    const before = text.slice(0, span.start) + option.text;
    flushSync(() => type(before + (option.closing ?? '') + text.slice(span.end), false));
    input.current?.setSelectionRange(before.length, before.length);
    suggestAt(/[:(]$/.test(option.text) ? before.length : null);
  }

  function submit(): void {
    suggestAt(null);
    type(problem ? text : text.trim(), true);
    if (problem) {
      input.current?.setSelectionRange(problem.end, problem.end);
      return;
    }
    onSubmit(text.trim() || undefined);
    // The list's keys take over, so a second Enter opens the first result.
    input.current?.blur();
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { key, currentTarget } = event;
    const chosen = options[active];
    if (event.nativeEvent.isComposing) return;
    if (key === 'ArrowDown' && !open) suggestAt(currentTarget.selectionStart);
    else if (key === 'ArrowDown') setActive((active + 1) % options.length);
    else if (key === 'ArrowUp' && open) setActive((active < 1 ? options.length : active) - 1);
    else if (chosen && (key === 'Enter' || key === 'Tab')) accept(chosen);
    else if (key === 'Enter') submit();
    else if (key === 'Escape' && open) suggestAt(null);
    else if (key === 'Escape') currentTarget.blur();
    else {
      if (/^(Arrow|Home|End)/.test(key)) suggestAt(null);
      return;
    }
    event.preventDefault();
  }

  function edit(to: string): void {
    type(to, true);
    input.current?.focus();
  }

  function clear(): void {
    edit('');
    onSubmit(undefined);
  }

  return (
    <search className="relative min-w-64 flex-[1_1_20rem]">
      <div
        className={clsx(
          'flex h-8 items-center gap-2 rounded-md border bg-panel pr-1.5 pl-2.5 -outline-offset-1 has-[input:focus]:outline-2',
          wrong ? 'border-deny outline-deny' : ['outline-focus', unapplied && 'border-ask'],
          unapplied && 'border-dashed',
        )}
      >
        <Search aria-hidden size={14} className="shrink-0 text-muted" />
        <div className="relative h-full flex-1">
          <div aria-hidden data-untrusted className={TEXT}>
            <div style={{ marginLeft: -scrolled }}>
              <QueryText query={text} wrong={wrong} />
            </div>
          </div>
          <input
            ref={input}
            role="combobox"
            aria-label="Search the sessions"
            aria-autocomplete="list"
            aria-expanded={open}
            aria-controls={`${id}list`}
            aria-activedescendant={options[active] && `${id}${active}`}
            aria-invalid={wrong !== undefined}
            aria-describedby={wrong ? `${id}problem` : unapplied ? `${id}unapplied` : undefined}
            placeholder="An id, or a query: tool:email.* severity:>=high"
            autoComplete="off"
            spellCheck={false}
            value={text}
            onChange={({ target }) => {
              type(revealQuery(target.value), false);
              suggestAt(target.selectionStart);
            }}
            onClick={({ currentTarget }) => suggestAt(currentTarget.selectionStart)}
            onBlur={() => suggestAt(null)}
            onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollLeft)}
            onKeyDown={onKeyDown}
            className={clsx(
              TEXT,
              'text-transparent caret-text outline-none selection:bg-focus/25 placeholder:text-muted',
            )}
          />
        </div>
        {unapplied && (
          <span className="flex items-center">
            <Button
              id={`${id}unapplied`}
              variant="ghost"
              size="sm"
              icon={CornerDownLeft}
              title={`The page still shows ${applied ? `the matches of ${applied}` : 'all sessions'}. Enter searches.`}
              className="font-medium text-ask!"
              onClick={submit}
            >
              Not applied
            </Button>
            <Button
              variant="ghost"
              size="sm"
              icon={Undo2}
              aria-label="Back to the applied query"
              title="Back to the applied query"
              onClick={() => edit(applied)}
            />
          </span>
        )}
        {text ? (
          <Button variant="ghost" size="sm" icon={X} aria-label="Clear the query" onClick={clear} />
        ) : (
          <Key>/</Key>
        )}
      </div>
      {wrong && (
        <p id={`${id}problem`} role="alert" className="mt-1.5 px-1 text-deny text-sm">
          {problemText(wrong)}
        </p>
      )}
      <div
        hidden={!open}
        className="absolute top-9 z-30 w-full max-w-xl rounded-lg border border-line-strong bg-panel shadow-lg"
      >
        {/* The focus stays in the input, which names the active option. */}
        <div
          id={`${id}list`}
          role="listbox"
          aria-label="Suggestions"
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          className="max-h-[22rem] overflow-y-auto p-1"
        >
          {options.map((option, index) => (
            <Option key={index} id={`${id}${index}`} option={option} active={index === active} onAccept={accept} />
          ))}
        </div>
        <p className="border-t px-3 py-1.5 text-muted text-sm">
          {more > 0 && `${plural(more, 'more value')}: type to narrow them. `}
          {options.some(({ count }) => count !== undefined)
            ? 'Counts are of all sessions in the time range.'
            : `All terms must hold ${inStep ? 'in one step' : 'somewhere in the session'}. Also OR, -term, a,b, "exact text" and *.`}
        </p>
      </div>
    </search>
  );
}

interface OptionProps {
  readonly id: string;
  readonly option: Suggestion;
  readonly active: boolean;
  readonly onAccept: (option: Suggestion) => void;
}

const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });

function Option({ id, option, active, onAccept }: OptionProps): ReactNode {
  const { label, hint, count } = option;
  return (
    <button
      ref={active ? reveal : undefined}
      id={id}
      type="button"
      role="option"
      tabIndex={-1}
      aria-selected={active}
      onClick={() => onAccept(option)}
      className="flex h-7 w-full items-center gap-3 rounded px-2 text-left hover:bg-hover aria-selected:bg-selected"
    >
      {typeof label === 'string' ? (
        <span className={clsx('min-w-32 font-mono text-sm', hint && 'text-focus')}>{label}</span>
      ) : (
        <Untrusted value={label} />
      )}
      {hint && <span className="truncate text-muted text-sm">{hint}</span>}
      {count !== undefined && <span className="ml-auto text-muted text-sm tabular-nums">{formatCount(count)}</span>}
    </button>
  );
}

import { parseQuery, parseStepQuery, problemText, revealQuery } from '@acs/query';
import { CornerDownLeft, Search, Undo2, X } from 'lucide-react';
import { type ReactNode, useId, useRef } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { QueryInput } from '#shared/query-input.tsx';
import type { QueueSearch } from '#shared/queue-search.ts';
import { useTypedValues } from '#shared/typed-values.ts';
import { Button } from '#ui/button.tsx';
import { errorText } from '#ui/states.tsx';
import { Key } from '#ui/text.tsx';
import { useTypedQuery } from './use-typed-query.ts';

interface QueryBarProps {
  readonly search: QueueSearch;
  /** The whole query is about one step. */
  readonly ofStep?: boolean;
  readonly onSubmit: (q: string | undefined) => void;
}

export function QueryBar({ search: { q = '', ...among }, ofStep, onSubmit }: QueryBarProps): ReactNode {
  const id = useId();
  const bar = useRef<HTMLElement>(null);
  const input = (): HTMLInputElement | null | undefined => bar.current?.querySelector('input');
  const applied = revealQuery(q);
  const { text, checked, type } = useTypedQuery(applied);
  const parse = ofStep ? parseStepQuery : parseQuery;
  const { problem } = parse(text);
  const values = useTypedValues();
  const wrong = checked ? problem : undefined;
  const refusal = values.error ? errorText(values.error) : wrong && problemText(wrong);
  const unapplied = text.trim() !== applied.trim();
  useShortcuts('Sessions', [{ keys: ['/'], label: 'Search the sessions', run: () => input()?.select() }]);

  function search(query: string): void {
    const { problem } = parse(query);
    type(problem ? query : query.trim(), true);
    if (problem) {
      input()?.setSelectionRange(problem.end, problem.end);
      return;
    }
    onSubmit(query.trim() || undefined);
    // The list's keys take over, so a second Enter opens the first result.
    input()?.blur();
  }

  const submit = (): void => values.digest(text, search);

  function retype(to: string, isChecked: boolean): void {
    values.reset();
    type(to, isChecked);
  }

  function edit(to: string): void {
    retype(to, true);
    input()?.focus();
  }

  function clear(): void {
    edit('');
    onSubmit(undefined);
  }

  const buttons = (
    <>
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
      {text ? <Button variant="ghost" size="sm" icon={X} aria-label="Clear the query" onClick={clear} /> : <Key>/</Key>}
    </>
  );
  return (
    <search ref={bar} className="min-w-64 flex-[1_1_20rem]">
      <QueryInput
        text={text}
        context={{ among, ofStep }}
        wrong={wrong}
        aria-label={ofStep ? 'The terms of one step' : 'Search the sessions'}
        aria-invalid={refusal !== undefined}
        aria-describedby={refusal ? `${id}problem` : unapplied ? `${id}unapplied` : undefined}
        placeholder={ofStep ? 'The terms of one step: source:kb/77' : 'An id, or a query: tool:email.* severity:>=high'}
        className={unapplied ? 'border-ask border-dashed' : undefined}
        before={<Search aria-hidden size={14} className="shrink-0 text-muted" />}
        after={buttons}
        onType={(typed) => retype(typed, false)}
        onEnter={submit}
      />
      {refusal && (
        <p id={`${id}problem`} role="alert" className="mt-1.5 px-1 text-deny text-sm">
          {refusal}
        </p>
      )}
    </search>
  );
}

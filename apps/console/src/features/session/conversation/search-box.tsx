import { formatCount } from '@acs/text';
import { MAX_FIND_LENGTH } from '@acs/view';
import { ChevronDown, ChevronUp, TextSearch } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { Button } from '#ui/button.tsx';
import { Key } from '#ui/text.tsx';
import type { Search } from './search.ts';

function tallyText({ at, count, hasMore }: NonNullable<Search['tally']>): string {
  const all = `${hasMore ? 'the first ' : ''}${formatCount(count)}`;
  if (at !== null) return `${formatCount(at + 1)} of ${all}`;
  if (count === 0) return 'No match';
  return `${hasMore ? 'Over ' : ''}${formatCount(count)} ${count === 1 ? 'match' : 'matches'}`;
}

export function SearchBox({ search: { typed, type, tally, move } }: { readonly search: Search }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useShortcuts('Conversation', [{ keys: ['f'], label: 'Search what was said', run: () => input.current?.select() }]);
  return (
    <search
      aria-label="What was said"
      className="flex h-7 min-w-44 flex-1 items-center gap-1.5 rounded-md border bg-panel pr-1 pl-2 text-muted text-sm has-[input:focus]:border-focus"
    >
      <TextSearch aria-hidden size={14} className="shrink-0" />
      <input
        ref={input}
        aria-label="Search the conversation"
        placeholder="Search what was said"
        autoComplete="off"
        spellCheck={false}
        maxLength={MAX_FIND_LENGTH}
        value={typed}
        onChange={({ target }) => type(target.value)}
        onKeyDown={({ key, shiftKey, nativeEvent, currentTarget }) => {
          if (key === 'Enter' && !nativeEvent.isComposing) move(shiftKey ? -1 : 1);
          else if (key === 'Escape') currentTarget.blur();
        }}
        className="w-0 flex-1 text-text outline-none! placeholder:text-muted"
      />
      <output aria-label="Matches in the conversation" className="whitespace-nowrap tabular-nums">
        {tally && tallyText(tally)}
      </output>
      {typed === '' ? (
        <span aria-hidden className="flex">
          <Key>f</Key>
        </span>
      ) : (
        <span className="-mr-0.5 flex">
          <Button
            variant="ghost"
            size="sm"
            icon={ChevronUp}
            aria-label="Previous in the text"
            onClick={() => move(-1)}
          />
          <Button variant="ghost" size="sm" icon={ChevronDown} aria-label="Next in the text" onClick={() => move(1)} />
        </span>
      )}
    </search>
  );
}

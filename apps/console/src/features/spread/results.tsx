import { formatCount, plural } from '@acs/text';
import { useNavigate } from '@tanstack/react-router';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { Pager } from '#shared/paged.tsx';
import { Empty } from '#ui/states.tsx';
import { Picture } from './picture.tsx';
import { nameOf, PAGE_SIZE, type SpreadReply, selectionIn } from './reply.ts';
import type { SpreadSearch } from './search.ts';
import { SpreadTable } from './table.tsx';
import { leftOutOf } from './words.ts';

interface ResultsProps {
  readonly reply: SpreadReply;
  /** Of the page that the reply holds. */
  readonly offset: number;
  readonly selected: string | undefined;
  readonly onChange: (values: Pick<SpreadSearch, 'offset' | 'selected'>) => void;
}

export function Results({ reply, offset, selected, onChange }: ResultsProps): ReactNode {
  const { items, total, picture } = reply;
  const navigate = useNavigate();
  const selection = selectionIn(reply, offset, selected);
  const row = selection ? selection.index - offset : -1;
  function move(by: number): void {
    const next = items[row < 0 || row >= items.length ? 0 : row + by];
    if (next) onChange({ selected: next.key });
  }
  function open(event?: KeyboardEvent): unknown {
    const item = items[row];
    const isTaken = event?.target instanceof Element && event.target.closest('a, button:not([aria-pressed=true])');
    if (!item || isTaken || selection?.count !== 1) return false;
    return navigate({
      to: '/sessions/$key',
      params: { key: item.key },
      search: { step: item.step?.stepId ?? undefined },
    });
  }
  useShortcuts('Spread', [
    { keys: ['j', 'ArrowDown'], label: 'Next session', inPalette: false, run: () => move(1) },
    { keys: ['k', 'ArrowUp'], label: 'Previous session', inPalette: false, run: () => move(-1) },
    { keys: ['Enter'], label: 'Open the session at its exposure', inPalette: false, run: open },
  ]);

  const leftOut = leftOutOf(reply);
  const notice = leftOut.length > 0 && (
    <ul aria-label="Left out" className="shrink-0 text-sm">
      {leftOut.map((sentence, at) => (
        <li key={at} className="flex gap-1.5">
          <TriangleAlert aria-hidden size={13} className="mt-0.5 shrink-0 text-ask" />
          {sentence}
        </li>
      ))}
    </ul>
  );
  if (total === 0)
    return (
      <>
        <Empty title="No step matches">All the terms must hold in one step.</Empty>
        {notice}
      </>
    );

  const first = picture.reduce((sum, { hop, count }) => sum + (hop === 0 ? count : 0), 0);
  return (
    <>
      <p className="shrink-0 text-muted">
        <strong role="status" className="font-semibold text-text">
          {plural(total, 'session')} exposed
          {total > first
            ? `: ${formatCount(first)} directly, the rest within ${plural(picture.at(-1)?.hop ?? 0, 'hop')}.`
            : ' directly. No recorded route leads further.'}
        </strong>{' '}
        A shared store is a lead, not proof: a session that read it after a write may never have got what was written.
      </p>
      {notice}
      <Picture
        boxes={picture}
        selection={selection}
        onSelect={(node) =>
          onChange({ selected: nameOf(node), offset: node.index - (node.index % PAGE_SIZE) || undefined })
        }
      />
      <SpreadTable
        items={items}
        offset={offset}
        selection={selection}
        onSelect={({ key }) => onChange({ selected: key })}
      />
      <Pager
        page={reply}
        offset={offset}
        limit={PAGE_SIZE}
        what="sessions"
        onTurn={(next) => onChange({ offset: next || undefined })}
      />
    </>
  );
}

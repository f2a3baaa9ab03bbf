import type { EdgeRole } from '@acs/model';
import { formatCount, type GraphNote, plural, startsOrigin } from '@acs/view';
import { clsx } from 'clsx';
import { Fragment, type ReactNode } from 'react';
import { SentenceView, Untrusted } from '#ui/untrusted.tsx';
import { originWord } from './words.ts';

const MISSING: Partial<Record<EdgeRole, string>> = {
  result: 'call',
  contains: 'parent',
  ends: 'start',
  spawns: 'subagent',
  returns: 'subagent',
  cites: 'source',
  link: 'link',
  registers: 'skill',
  resend: 'ask',
};

function heading({ type, role }: GraphNote): string {
  if (type === 'outside') return 'subagent outside this view';
  return `missing ${(role && MISSING[role]) ?? 'step'}`;
}

/** A source is filled, like all that was recorded. What the record or the view lacks is hollow. */
export function NoteCard({ note, linked }: { readonly note: GraphNote; readonly linked: boolean }): ReactNode {
  const { type, lines, hiddenLines, laterSteps } = note;
  return (
    <div
      data-note={type}
      title={type === 'missing' ? `Named by ${note.via}, but not in the record` : undefined}
      className={clsx(
        'flex size-full cursor-pointer flex-col overflow-hidden rounded-xl border px-2.5 py-1 text-muted text-xs/[15px] *:shrink-0',
        type === 'sources' ? 'bg-panel' : 'border-dashed bg-canvas',
        linked ? 'border-focus' : type === 'sources' ? 'border-line-strong' : 'border-edge',
      )}
    >
      {lines.map((line, index) => (
        <Fragment key={index}>
          {startsOrigin(lines, index) && (
            <span className="flex h-[15px] whitespace-nowrap">
              <SentenceView sentence={[type === 'sources' ? originWord(line.origin) : heading(note)]} />
            </span>
          )}
          {line.value && (
            <Untrusted value={line.value} className={clsx('h-[15px]', type === 'sources' && 'text-text')} />
          )}
        </Fragment>
      ))}
      {hiddenLines > 0 && <span>and {formatCount(hiddenLines)} more</span>}
      {laterSteps > 0 && <span className="truncate">of {plural(laterSteps + 1, 'step')}</span>}
    </div>
  );
}

import { formatCount, plural } from '@acs/text';
import { type GraphNote, noteHeading, startsOrigin } from '@acs/view';
import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Fragment, type ReactNode } from 'react';
import { PivotButton } from '#shared/pivot.tsx';
import { SourceName } from '#ui/source-name.tsx';
import { SentenceView } from '#ui/untrusted.tsx';

/** A source is filled, like all that was recorded. What the record or the view lacks is hollow. */
export function NoteCard({ note, linked }: { readonly note: GraphNote; readonly linked: boolean }): ReactNode {
  const { type, lines, hiddenLines, laterSteps } = note;
  const outside = type === 'outside' ? lines[0]?.value : null;
  return (
    <div
      data-note={type}
      title={type === 'missing' ? `Named by ${note.via}, but not in the record` : undefined}
      className={clsx(
        'relative flex size-full cursor-pointer flex-col overflow-hidden rounded-xl border px-2.5 py-1 text-muted text-xs/[15px] *:shrink-0',
        type === 'sources' ? 'bg-panel' : 'border-dashed bg-canvas',
        linked ? 'border-focus' : type === 'sources' ? 'border-line-strong' : 'border-edge',
      )}
    >
      {lines.map((line, index) => (
        <Fragment key={index}>
          {startsOrigin(lines, index) && (
            <span className="flex h-[15px] whitespace-nowrap">
              <SentenceView sentence={[noteHeading(note, line.origin)]} />
            </span>
          )}
          {line.value && (
            <span className="group/line relative flex">
              <SourceName source={line.value} className={clsx(type === 'sources' && 'text-text')} />
              {/* No tab stop, since a card may be unmounted under the focus. The inspector has the same menu. */}
              {type === 'sources' && (
                <PivotButton
                  field="source"
                  value={line.value}
                  tabIndex={-1}
                  className="absolute -right-2 bg-panel opacity-0 group-hover/line:opacity-100 aria-expanded:opacity-100"
                />
              )}
            </span>
          )}
        </Fragment>
      ))}
      {outside && !outside.omitted && (
        <Link to="/open" search={{ session: outside.value }} className="link absolute top-1 right-2.5 bg-canvas pl-1">
          Open
        </Link>
      )}
      {hiddenLines > 0 && <span>and {formatCount(hiddenLines)} more</span>}
      {laterSteps > 0 && <span className="truncate">of {plural(laterSteps + 1, 'step')}</span>}
    </div>
  );
}

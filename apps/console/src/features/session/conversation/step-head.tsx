import { formatTime } from '@acs/text';
import { cardName, ENFORCEMENT_WORDS, EXECUTION_WORDS, type OutlineRow } from '@acs/view';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useSelection } from '#shared/selection.ts';
import { ranBypassed } from '#ui/run-marks.tsx';
import { CardStatus } from '../card-status.tsx';
import { NoteMark, notesText, useNoteCount } from '../note-mark.tsx';

/** What was said of a step never stands without what is known of its effect. */
function Effect({ row, hasResult }: Pick<StepHeadProps, 'row' | 'hasResult'>): ReactNode {
  // The error that a denied tool threw is no sign that it ran, but beside it "no result" would read as false.
  const isTold = row.joins === 'next' || ranBypassed(row) || (hasResult && row.execution === 'unknown');
  const isCall = row.kind.value === 'toolCallRequest';
  const words = [
    row.enforcement === 'unverified' && ENFORCEMENT_WORDS.unverified,
    isCall && row.execution && !isTold && EXECUTION_WORDS[row.execution],
  ].filter(Boolean);
  return (
    (isCall || (row.verdict !== null && row.verdict !== 'allow')) &&
    words.length > 0 && (
      <span title="No trace proves that a verdict was enforced" className="text-muted text-xs">
        · {words.join(' · ').toLowerCase()}
      </span>
    )
  );
}

interface StepHeadProps {
  readonly row: OutlineRow;
  readonly hasResult?: boolean | undefined;
  readonly className?: string;
  /** Its title. */
  readonly children: ReactNode;
}

/** A step's title, verdict and time. The selected step's is the one stop of the Tab key among the titles. */
export function StepHead({ row, hasResult, className, children }: StepHeadProps): ReactNode {
  const selected = useSelection().stepId === row.stepId;
  const notes = useNoteCount(row.position);
  const time = row.startTimeUnixNano === null ? null : formatTime(row.startTimeUnixNano);
  return (
    <div className={clsx('flex min-w-0 flex-wrap items-center gap-x-3', className)}>
      <button
        type="button"
        data-head
        aria-label={cardName(row) + notesText(notes)}
        aria-current={selected}
        tabIndex={selected ? 0 : -1}
        className={clsx(
          '-mx-1 flex min-w-0 max-w-full px-1 items-center gap-1.5 whitespace-nowrap rounded-sm text-left',
          row.hit && 'bg-focus/20',
        )}
      >
        {children}
        <NoteMark count={notes} />
      </button>
      <span className="ml-auto flex min-w-0 flex-wrap items-center justify-end gap-x-1.5 *:max-w-none">
        <CardStatus card={row} />
        <Effect row={row} hasResult={hasResult} />
        {time && (
          <time title={time} className="@max-lg:hidden pl-1 text-muted text-xs">
            {time.split(' ')[1]}
          </time>
        )}
      </span>
    </div>
  );
}

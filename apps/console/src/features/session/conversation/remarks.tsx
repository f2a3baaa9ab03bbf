import { formatCount, plural, type Slice } from '@acs/text';
import {
  FLOW_CAVEAT,
  type FlowBrief,
  NO_SOURCE,
  type OutlineRow,
  sourceName,
  type TranscriptStep,
  VALUE_KIND_WORDS,
} from '@acs/view';
import { clsx } from 'clsx';
import { ArrowDown, ArrowUp, Spline } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSelection } from '#shared/selection.ts';
import { FindingTitle } from '#ui/finding-title.tsx';
import { SentenceView, Untrusted } from '#ui/untrusted.tsx';
import { Note } from './note.tsx';

const Rest = ({ of: { items, total } }: { readonly of: Slice<unknown> }): ReactNode =>
  total > items.length && (
    <li className="text-muted text-sm">and {formatCount(total - items.length)} more, in the inspector</li>
  );

export function Findings({
  row: { findings },
  className,
}: {
  readonly row: OutlineRow;
  readonly className?: string;
}): ReactNode {
  if (findings.total === 0) return null;
  return (
    <ul aria-label="Findings" className={clsx('flex flex-wrap items-baseline gap-x-4 gap-y-1 *:min-w-0', className)}>
      {findings.items.map((finding, at) => (
        <li key={at}>
          <FindingTitle finding={finding} className="font-medium" />
        </li>
      ))}
      <Rest of={findings} />
    </ul>
  );
}

function Flow({ flow: { argument, kinds, source } }: { readonly flow: FlowBrief }): ReactNode {
  const { select } = useSelection();
  const what = kinds.map((kind) => VALUE_KIND_WORDS[kind]).join(', ');
  return (
    <li className="flex items-start gap-1.5">
      <Spline aria-hidden size={12} className="mt-[3px] shrink-0" />
      <span className="min-w-0">
        {argument ? (
          <Untrusted value={argument} className="align-bottom text-text" />
        ) : (
          what.charAt(0).toUpperCase() + what.slice(1)
        )}
        :{' '}
        {source ? (
          <>
            same text as{' '}
            <button
              type="button"
              className="max-w-full text-left font-medium text-focus hover:underline"
              onClick={() => select(source)}
            >
              <SentenceView sentence={sourceName(source.origin, source)} />
            </button>
          </>
        ) : (
          `${argument ? `${what} ` : ''}${NO_SOURCE}`
        )}
      </span>
    </li>
  );
}

export function Flows({ flows }: { readonly flows: Slice<FlowBrief> }): ReactNode {
  if (flows.total === 0) return null;
  return (
    <div title={FLOW_CAVEAT} className="flex items-start gap-2 px-3 py-1.5 text-muted text-sm">
      <ul aria-label="Where its values came from, inferred from equal text" className="min-w-0 flex-1 space-y-0.5">
        {flows.items.map((flow, at) => (
          <Flow key={at} flow={flow} />
        ))}
        <Rest of={flows} />
      </ul>
      <span className="rounded border border-line-strong border-dashed px-1 text-xs">inferred</span>
    </div>
  );
}

/** Leads from a call to its result and back, where other steps come between or the filter hides one. */
export function PairLink({ row: { pair, joins, kind } }: { readonly row: OutlineRow }): ReactNode {
  const { select } = useSelection();
  if (!pair || joins) return null;
  const [Icon, words] =
    kind.value === 'toolCallRequest' ? [ArrowDown, 'Go to its result'] : [ArrowUp, 'Go to its call'];
  return (
    <p className="px-3 py-1">
      <button
        type="button"
        className="flex items-center gap-1.5 font-medium text-focus text-sm hover:underline"
        onClick={() => select(pair)}
      >
        <Icon aria-hidden size={12} />
        {words}
      </button>
    </p>
  );
}

/** Why a step has no content on the page although the conversation is revealed. */
export interface Unrevealed {
  readonly why: string;
  readonly action: string;
  readonly reveal: () => void;
}

interface NotesProps {
  readonly said: TranscriptStep | undefined;
  readonly unrevealed: Unrevealed | undefined;
  readonly className?: string;
}

export function Notes({ said, unrevealed, className }: NotesProps): ReactNode {
  const { damaged = 0, notes = [] } = said ?? {};
  if (!unrevealed && damaged + notes.length === 0) return null;
  return (
    <div className={clsx('space-y-0.5', className)}>
      {damaged > 0 && (
        <Note isFault>
          Not shown: {plural(damaged, 'damaged record')}. Import the original again, or restore a backup.
        </Note>
      )}
      {notes.map((note, at) => (
        <Note key={at}>
          <SentenceView sentence={note} />
        </Note>
      ))}
      {unrevealed && (
        <Note>
          {unrevealed.why}{' '}
          <button type="button" className="link" onClick={unrevealed.reveal}>
            {unrevealed.action}
          </button>
        </Note>
      )}
    </div>
  );
}

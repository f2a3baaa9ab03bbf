import { formatCount } from '@acs/text';
import {
  type FlowDirection,
  type FlowEnd,
  type FlowView,
  sourceName,
  stepName,
  UNSOURCED,
  valuesName,
} from '@acs/view';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { useSelection } from '#shared/selection.ts';
import { Dialog } from '#ui/dialog-on-demand.tsx';
import { InSubagent } from '#ui/holder.tsx';
import { SentenceView, Untrusted } from '#ui/untrusted.tsx';
import { RevealButton, ValueChip } from './flow-parts.tsx';
import { MarkedFlow } from './marked-flow.tsx';
import { Jump } from './parts.tsx';

interface EndProps {
  readonly end: FlowEnd;
  readonly near: FlowEnd | null;
  readonly children: ReactNode;
}

function End({ end, near, children }: EndProps): ReactNode {
  const { select } = useSelection();
  const { stepId, sessionKey, subagent } = end;
  return (
    <>
      <Jump className="max-w-full text-left text-focus hover:underline" onJump={() => select({ stepId, sessionKey })}>
        {children}
      </Jump>
      {sessionKey !== near?.sessionKey &&
        (subagent ? (
          <InSubagent holder={end} />
        ) : (
          <span className="block text-muted text-sm">in the main session</span>
        ))}
    </>
  );
}

function OtherEnd({ flow, direction }: Omit<FlowItemProps, 'within'>): ReactNode {
  const { origin, source, outlet } = flow;
  if (direction === 'out') {
    return (
      <End end={outlet} near={source}>
        <SentenceView sentence={stepName(outlet)} />
      </End>
    );
  }
  if (!origin || !source) return <span className="text-muted">{UNSOURCED}</span>;
  return (
    <>
      First seen in{' '}
      <End end={source} near={outlet}>
        <SentenceView sentence={sourceName(origin, source)} />
      </End>
    </>
  );
}

interface FlowItemProps {
  readonly flow: FlowView;
  readonly direction: FlowDirection;
  /** The key of the page's session. */
  readonly within: string;
}

export function FlowItem({ flow, direction, within }: FlowItemProps): ReactNode {
  const [open, setOpen] = useState(false);
  const { argument, kind, digests, source } = flow;
  const what = valuesName(kind, digests.total);
  const otherEnd = (
    <p>
      <OtherEnd flow={flow} direction={direction} />
    </p>
  );
  const name =
    argument.value === '' ? 'Its input' : <Untrusted value={argument} variant="wrap" className="font-medium" />;
  return (
    <li
      className={clsx('border-l-2 pl-2.5', source ? 'border-edge border-dashed' : 'border-line-strong border-dotted')}
    >
      {direction === 'out' && otherEnd}
      <div className="flex items-start justify-between gap-1">
        <p className="min-w-0">
          {name} holds {what}
        </p>
        <RevealButton aria-haspopup="dialog" className="-my-0.5 -mr-1.5" onClick={() => setOpen(true)}>
          Reveal<span className="sr-only"> {what}</span>
        </RevealButton>
      </div>
      {direction === 'in' && otherEnd}
      {digests.items.length > 0 && (
        <p className="mt-1 flex flex-wrap items-center gap-1 text-muted text-sm">
          {digests.items.map((digest) => (
            <ValueChip key={digest} digest={digest} />
          ))}
          {digests.total > digests.items.length && `and ${formatCount(digests.total - digests.items.length)} more`}
        </p>
      )}
      <Dialog wide open={open} onClose={() => setOpen(false)} title="The same text, shown inert">
        <MarkedFlow flow={flow} within={within} />
      </Dialog>
    </li>
  );
}

import { formatCount } from '@acs/text';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { conformanceSource } from '#shared/detail-queries.ts';
import { Paged } from '#shared/paged.tsx';
import { useSelection } from '#shared/selection.ts';
import { StepLabel } from '#ui/step-label.tsx';
import { SectionHeading } from '#ui/text.tsx';
import { SentenceView } from '#ui/untrusted.tsx';

interface ConformanceListProps {
  readonly sessionKey: string;
  readonly count: number;
}

export function ConformanceList({ sessionKey, count }: ConformanceListProps): ReactNode {
  const { select } = useSelection();
  const [open, setOpen] = useState(false);
  return (
    <section>
      <SectionHeading>
        <button
          type="button"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
          className="flex items-center gap-1 text-left uppercase hover:text-text"
        >
          Conformance problems · {formatCount(count)}
          <ChevronRight aria-hidden size={13} className={open ? 'rotate-90' : undefined} />
        </button>
      </SectionHeading>
      <p className="mt-1 text-muted text-sm">These describe the emitter, not the agent.</p>
      {open && (
        <Paged source={conformanceSource(sessionKey)} what="problems">
          {({ items }) => (
            <ul className="-mx-2 mt-1 text-sm">
              {items.map(({ step, sentence }, index) => (
                <li key={index}>
                  <button
                    type="button"
                    onClick={() => step && select({ stepId: step.id })}
                    className="block w-full rounded-md px-2 py-1.5 text-left hover:bg-hover"
                  >
                    {step && <StepLabel step={step} />}
                    <span className="block text-muted">
                      <SentenceView sentence={sentence} />
                    </span>
                  </button>
                </li>
              ))}
            </ul>
          )}
        </Paged>
      )}
    </section>
  );
}

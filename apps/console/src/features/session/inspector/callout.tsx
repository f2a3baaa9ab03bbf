import { isOneOf, type Severity, VERDICTS, worstOf } from '@acs/model';
import type { StepDetail } from '@acs/view';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { ranBypassed } from '#ui/run-marks.tsx';
import { SentenceView } from '#ui/untrusted.tsx';
import { each } from './parts.tsx';

const LOOKS: Readonly<Record<Severity | 'failure' | 'none', string>> = {
  critical: 'border-deny bg-deny/10',
  high: 'border-deny bg-deny/10',
  medium: 'border-ask bg-ask/10',
  low: 'border-modify bg-modify/10',
  failure: 'border-failure bg-failure/10',
  none: 'border-edge bg-muted/8',
};

/** The step told in plain words, in the colour of its worst finding. */
export function Callout({ step }: { readonly step: StepDetail }): ReactNode {
  const worst = ranBypassed(step) ? 'high' : (worstOf(step.findings)?.severity ?? 'none');
  // The colour of a low finding could pass for reassurance, which a failed decision must not give.
  const look = worst === 'low' && step.failures.total > 0 ? 'failure' : worst;
  return (
    <p role="note" className={clsx('rounded-md border-l-[3px] px-3 py-2.5', LOOKS[look])}>
      {each(step.story, (part) =>
        isOneOf(VERDICTS, part) ? <strong>{part}</strong> : <SentenceView sentence={[part]} />,
      )}
    </p>
  );
}

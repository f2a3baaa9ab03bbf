import type { StepName } from '@acs/view';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { SentenceView, Untrusted } from './untrusted.tsx';

interface StepLabelProps {
  readonly step: StepName;
  /** Shortens the subject to fit, where otherwise it would go on a line of its own. */
  readonly oneLine?: boolean;
  readonly className?: string;
}

/** "Tool call email.send". */
export function StepLabel({ step: { kind, subject }, oneLine, className }: StepLabelProps): ReactNode {
  if (!oneLine) return <SentenceView sentence={subject ? [kind, ' ', subject] : [kind]} />;
  return (
    <span className={clsx('flex min-w-0 items-baseline gap-1', className)}>
      <span className={clsx('truncate', subject && 'max-w-[max(50%,5rem)] shrink-0')}>
        <SentenceView sentence={[kind]} />
      </span>{' '}
      {subject && <Untrusted value={subject} />}
    </span>
  );
}

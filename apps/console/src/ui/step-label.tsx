import type { StepName } from '@acs/view';
import type { ReactNode } from 'react';
import { SentenceView } from './untrusted.tsx';

/** "Tool call email.send". */
export function StepLabel({ step: { kind, subject } }: { readonly step: StepName }): ReactNode {
  return <SentenceView sentence={subject ? [kind, ' ', subject] : [kind]} />;
}

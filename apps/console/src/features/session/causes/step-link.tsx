import { type ConeStep, stepName } from '@acs/view';
import type { ReactNode } from 'react';
import { useSelection } from '#shared/selection.ts';
import { InSubagent } from '#ui/holder.tsx';
import { SentenceView } from '#ui/untrusted.tsx';

export function StepLink({ step, children }: { readonly step: ConeStep; readonly children?: ReactNode }): ReactNode {
  const { stepId, select } = useSelection();
  return (
    <button
      type="button"
      aria-current={step.stepId === stepId}
      onClick={() => select({ stepId: step.stepId, sessionKey: step.sessionKey })}
      className="block w-full rounded px-1.5 py-0.5 text-left hover:bg-hover aria-[current=true]:bg-selected"
    >
      <SentenceView sentence={stepName(step)} />
      {children}
      <InSubagent holder={step} />
    </button>
  );
}

import type { Basis } from '@acs/model';
import { ROLE_WORDS } from '@acs/view';
import { clsx } from 'clsx';
import { createContext, type ReactNode, useContext } from 'react';
import { OpeningContext, useSelection, useSessionSearch } from '#shared/selection.ts';
import { SentenceView } from '#ui/untrusted.tsx';

/** The action whose receipt is shown, and the session that holds it. */
export const ReceiptContext = createContext<{ readonly key: string; readonly action?: string }>({ key: '' });

/** Selects a step and keeps the receipt, so that the inspector shows the record beside it. With an edge, opens the graph. */
function useOpenStep(): (step: string, edge?: string) => void {
  const { key, action } = useContext(ReceiptContext);
  const holder = key === useContext(OpeningContext).sessionKey ? undefined : key;
  const [, change] = useSessionSearch();
  return (step, edge) => change({ step, in: holder, action, edge, ...(edge && { view: undefined }) }, false);
}

export function StepButton({ stepId, children }: { readonly stepId: string; readonly children: ReactNode }): ReactNode {
  const open = useOpenStep();
  const selected = useSelection().stepId === stepId;
  return (
    <button
      type="button"
      onClick={() => open(stepId)}
      className={clsx('min-h-6 min-w-0 max-w-full text-left text-focus hover:underline', selected && 'font-medium')}
    >
      {children}
    </button>
  );
}

export function BasisLinks({
  basis,
  edges,
}: {
  readonly basis: readonly Basis[];
  readonly edges?: boolean;
}): ReactNode {
  const open = useOpenStep();
  return (
    basis.length > 0 && (
      <ul aria-label="Rests on" className="flex min-w-0 flex-wrap gap-x-3 text-sm">
        {basis.map(({ stepId, name, edge }) => (
          <li key={stepId} className="flex min-w-0 max-w-full flex-wrap items-center gap-x-1.5">
            <StepButton stepId={stepId}>
              <SentenceView sentence={name} />
            </StepButton>
            {edge && (edges || edge.fails) && (
              <button
                type="button"
                title="Show this edge in the graph"
                onClick={() => open(edge.to, `${edge.from}.${edge.role}.${edge.to}`)}
                className={clsx(
                  'min-h-6 underline decoration-dotted',
                  edge.fails ? 'font-medium text-deny' : 'text-muted',
                )}
              >
                {ROLE_WORDS[edge.role]} edge{edge.fails && ' fails'}
              </button>
            )}
          </li>
        ))}
      </ul>
    )
  );
}

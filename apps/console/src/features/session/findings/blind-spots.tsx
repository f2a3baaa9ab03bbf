import type { BlindSpot } from '@acs/model';
import type { ReactNode } from 'react';
import { useSelection } from '#shared/selection.ts';
import { SectionHeading } from '#ui/text.tsx';
import { SentenceView } from '#ui/untrusted.tsx';

export function BlindSpots({ spots }: { readonly spots: readonly BlindSpot[] }): ReactNode {
  const { select } = useSelection();
  return (
    <section>
      <SectionHeading>What this trace cannot show</SectionHeading>
      <ul className="mt-2 space-y-2 text-muted text-sm">
        <li>That any verdict was enforced: the agent reports on itself.</li>
        {spots.map(({ code, sentence, stepId }) => (
          <li key={code}>
            <SentenceView sentence={sentence} />{' '}
            {stepId !== null && (
              <button type="button" className="link" onClick={() => select({ stepId })}>
                Show step
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

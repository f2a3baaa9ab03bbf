import type { FindingBrief } from '@acs/view';
import { type ReactNode, use } from 'react';
import type { StepAddress } from '#shared/detail-queries.ts';
import { FindingActions } from '#shared/finding-actions.ts';
import { PivotButton } from '#shared/pivot.tsx';
import { FindingTitle } from '#ui/finding-title.tsx';
import { onDemand } from '#ui/on-demand.tsx';
import { SentenceView } from '#ui/untrusted.tsx';
import { Section } from './parts.tsx';

const CitedSteps = onDemand('the cited steps', async () => (await import('./cited-steps.tsx')).CitedSteps);

interface StepFindingsProps {
  readonly at: StepAddress;
  readonly findings: readonly FindingBrief[];
}

export function StepFindings({ at, findings }: StepFindingsProps): ReactNode {
  const Actions = use(FindingActions);
  return (
    findings.length > 0 && (
      <Section title="Findings on this step">
        <ul className="space-y-3">
          {findings.map((finding) => (
            <li key={finding.code}>
              <FindingTitle finding={finding} className="font-medium">
                <PivotButton field="finding" value={finding.code} className="-ml-1" />
              </FindingTitle>
              <p className="text-muted text-sm">
                <SentenceView sentence={finding.sentence} />
              </p>
              {finding.cited && <CitedSteps at={at} all={finding.cited} />}
              <Actions sessionKey={at.key} finding={finding} />
            </li>
          ))}
        </ul>
      </Section>
    )
  );
}

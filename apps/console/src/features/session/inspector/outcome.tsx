import { ENFORCEMENT_WORDS, EXECUTION_WORDS, POSTURE_WORDS, type StepDetail } from '@acs/view';
import { ClockAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Pivot, PivotButton } from '#shared/pivot.tsx';
import { useSelection } from '#shared/selection.ts';
import { Badge, VerdictBadge } from '#ui/badge.tsx';
import { NotRecorded } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { each, Jump, OptionalRow, Row, Rows, Section, Value } from './parts.tsx';

const Aside = ({ children }: { readonly children: ReactNode }): ReactNode => (
  <span className="text-muted"> {children}</span>
);

/** What was said, whether it counts as applied, and what happened: three rows, because none implies another. */
export function Outcome({ step }: { readonly step: StepDetail }): ReactNode {
  const { setTab } = useSelection();
  const standing = step.decisions.items.filter(({ verdict }) => verdict === step.verdict);
  const decision = standing.find(({ evaluator }) => evaluator !== null) ?? standing[0];
  return (
    <Section title="Verdict and outcome">
      <Rows>
        <Row label="Verdict">
          <span className="flex min-h-5 flex-wrap items-center gap-1.5">
            {step.verdict === null && <NotRecorded />}
            {step.verdict === 'allow' ? 'allow' : step.verdict && <VerdictBadge verdict={step.verdict} />}
            {step.late && (
              <Badge tone="failure" solid icon={ClockAlert}>
                Late
              </Badge>
            )}
            {step.verdict && <PivotButton field="verdict" value={step.verdict} />}
          </span>
        </Row>
        <OptionalRow label="Written as" of={decision?.written ?? null} />
        <Row label="Enforcement">
          <Pivot field="enforcement" value={step.enforcement}>
            {ENFORCEMENT_WORDS[step.enforcement]}
          </Pivot>
          {step.enforcement === 'unverified' && <Aside>(no trace proves it)</Aside>}
        </Row>
        {step.execution && (
          <Row label="Execution">
            <Pivot field="execution" value={step.execution}>
              {EXECUTION_WORDS[step.execution]}
            </Pivot>
            {step.ranByClaim && <Aside>(the agent's claim)</Aside>}
            {step.exitStatuses.total > 0 && (
              <Aside>
                (exit status{' '}
                {each(step.exitStatuses.items, (status, index) => (
                  <>
                    {index > 0 && ', '}
                    <Untrusted value={status} />
                  </>
                ))}
                {step.exitStatuses.total > step.exitStatuses.items.length &&
                  ` and ${step.exitStatuses.total - step.exitStatuses.items.length} more`}
                )
              </Aside>
            )}
          </Row>
        )}
        {step.posture && (
          <Row label="Posture">
            <Pivot field="posture" value={step.posture}>
              {step.posture === 'unknown' ? 'unknown' : POSTURE_WORDS[step.posture]}
            </Pivot>
            {step.posture !== 'unknown' && <Aside>(as configured)</Aside>}
          </Row>
        )}
        {decision && (
          <>
            <Row label="Evaluator">
              <Value of={decision.evaluator} />
              {decision.evaluatorVersion && (
                <Aside>
                  version <Untrusted value={decision.evaluatorVersion} />
                </Aside>
              )}
            </Row>
            <OptionalRow label="Judged by" of={decision.modelId} />
            <OptionalRow label="Confidence" of={decision.confidence} />
          </>
        )}
        {step.witnessesDiffer && (
          <Row label="Witnesses">
            <Jump className="link" onJump={() => setTab('witnesses')}>
              They differ: compare them
            </Jump>
          </Row>
        )}
      </Rows>
    </Section>
  );
}

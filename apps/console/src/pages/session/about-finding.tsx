import { isCustomCode, ruleOfCode } from '@acs/model';
import type { ReactNode } from 'react';
import { MuteAction } from '#features/detections/mutes/mute-action.tsx';
import type { FindingAt } from '#shared/finding-actions.ts';
import { onDemand } from '#ui/on-demand.tsx';

const RuleNote = onDemand(null, async () => (await import('#features/detections/rule-note.tsx')).RuleNote);

export function AboutFinding(props: FindingAt): ReactNode {
  const { finding, isBrief } = props;
  return (
    <>
      {!isBrief && isCustomCode(finding.code) && <RuleNote id={ruleOfCode(finding.code)} />}
      <MuteAction key={`${finding.stepId} ${finding.code}`} {...props} />
    </>
  );
}

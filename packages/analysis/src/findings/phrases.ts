import type { Decision, Failure, Sentence } from '@acs/model';
import { distinct, gather } from '../base/lists.ts';
import { listed, postureName, say } from '../base/wording.ts';
import type { StepState } from '../steps/step-state.ts';

/** The decisions that give the step's verdict: the grounds of an overruled allow are not those of the deny. */
export const standingDecisions = (step: StepState): readonly Decision[] =>
  gather(step.witnesses, ({ decisions }) => decisions).filter(({ verdict }) => verdict === step.verdict);

/** " by egress", or nothing when no policy is named. */
export function byPolicies(step: StepState): Sentence {
  const ids = distinct(gather(standingDecisions(step), ({ policies }) => policies).flatMap(({ id }) => id ?? []));
  return ids.length === 0 ? [] : say` by ${listed(ids)}`;
}

export const verdictName = ({ verdict }: StepState): string =>
  verdict === 'unrecognized' ? 'unrecognized verdict' : (verdict ?? 'no verdict');

/** The posture, and what the record says against it. */
export function underPosture(step: StepState): Sentence {
  const posture = step.posture === 'unknown' ? 'an unknown posture' : postureName(step.posture);
  if (step.execution === 'ran')
    return [`under ${posture}, and ${step.run ? 'a result' : 'its tool span'} reports a run`];
  const disputed =
    step.posture === 'fail_closed' &&
    step.failures.some((each) => each.reportedBy === 'guardian' && each.posture !== step.posture);
  return [`under ${posture}${disputed ? ', which the Guardian does not confirm' : ''}`];
}

/** " (2,070 ms against a timeout of 1,500 ms)", from one reporter's figures: clocks are never mixed. */
export function timing(failures: readonly Failure[]): Sentence {
  const timeouts = failures.filter((failure) => failure.class === 'timeout');
  for (const { elapsedMs, timeoutMs } of timeouts) {
    if (elapsedMs !== null && timeoutMs !== null) return say` (${elapsedMs} ms against a timeout of ${timeoutMs} ms)`;
  }
  for (const { elapsedMs, timeoutMs } of timeouts) {
    if (elapsedMs !== null) return say` (after ${elapsedMs} ms)`;
    if (timeoutMs !== null) return say` (the timeout is ${timeoutMs} ms)`;
  }
  return [];
}

export const reportedExit = (status: string | null): Sentence =>
  status === null ? say`came with no exit status` : say`reports ${status}`;

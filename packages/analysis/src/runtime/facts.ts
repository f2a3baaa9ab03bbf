import { type GuardState, matchesPattern, type RuleSettings, type RuntimeFacts } from '@acs/model';
import { firstOf } from '../base/lists.ts';
import { hasAllow } from '../steps/outcomes.ts';
import type { StepState } from '../steps/step-state.ts';
import { isAcsRecord } from './acs-records.ts';
import { type Activity, hasSpan } from './base/activity.ts';

export const hasAcsRecord = (acs: readonly StepState[]): boolean =>
  acs.some(({ witnesses }) => witnesses.some(isAcsRecord));

export function guardStates(acs: readonly StepState[], { runtime }: RuleSettings): (tool: Activity) => GuardState {
  const [isGoverned, recordsAllows] = [hasAcsRecord(acs), acs.some(hasAllow)];
  return (activity) => {
    const { step, tool, call } = activity;
    if (step?.family !== 'runtime') return 'asked';
    if (!isGoverned) return 'not_governed';
    if (!hasSpan(activity) && !call?.isAnswered) return 'unknown';
    if (tool !== null && runtime.unguarded.some((pattern) => matchesPattern(tool, pattern.split('*'))))
      return 'unguarded';
    return recordsAllows ? 'bypassed' : 'unknown';
  };
}

export function toolFacts(tool: Activity, guard: GuardState): RuntimeFacts {
  const { join, call, witnesses } = tool;
  const argumentsIn =
    firstOf(witnesses, ({ reading, record }) => (reading?.hasArguments ? record : null)) ??
    call?.holders.find(({ hasArguments }) => hasArguments)?.witness.record;
  return {
    guard,
    ...(join && { join }),
    ...(!hasSpan(tool) && { messagesOnly: call?.isAnswered ? 'answered' : 'unanswered' }),
    ...(argumentsIn !== undefined && { argumentsIn }),
  };
}

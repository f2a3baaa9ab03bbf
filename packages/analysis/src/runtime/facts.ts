import type { GuardState, RuleSettings, RuntimeFacts, Sentence, UnreadField } from '@acs/model';
import { distinctBy, firstOf, gather, NONE } from '../base/lists.ts';
import { counted, say } from '../base/wording.ts';
import { hasAllow } from '../steps/outcomes.ts';
import type { RuntimePart, StepState } from '../steps/step-state.ts';
import type { Witness } from '../witness/witness.ts';
import { isAcsRecord } from './acs-records.ts';
import { type Activity, hasSpan } from './base/activity.ts';
import { fitsPattern } from './base/tool-names.ts';

const MOST_UNREAD = 8;

const WHY: Readonly<Record<UnreadField['why'], string>> = {
  broken: 'is not valid JSON',
  cut_off: 'is cut off',
  unknown_shape: 'has a shape that the console does not know',
};

function lossesOf({ reading, droppedAttributes, droppedEvents }: Witness): readonly Sentence[] {
  const losses = (reading?.unread ?? NONE).map(({ field, why }) => say`${field} ${[WHY[why]]}.`);
  if (droppedAttributes > 0) losses.push(say`The emitter dropped ${counted(droppedAttributes, 'attribute')}.`);
  if (droppedEvents > 0) losses.push(say`The emitter dropped ${counted(droppedEvents, 'event')}.`);
  return losses;
}

/** What could not be read of a step's runtime records and of those around it. */
export function unreadOf({ witnesses, context }: RuntimePart): readonly Sentence[] {
  const losses = distinctBy([...gather(witnesses, lossesOf), ...gather(context, lossesOf)]);
  return losses.length <= MOST_UNREAD
    ? losses
    : [...losses.slice(0, MOST_UNREAD - 1), say`${losses.length - MOST_UNREAD + 1} more fields were not read.`];
}

export const hasAcsRecord = (acs: readonly StepState[]): boolean =>
  acs.some(({ witnesses }) => witnesses.some(isAcsRecord));

export function guardStates(acs: readonly StepState[], { runtime }: RuleSettings): (tool: Activity) => GuardState {
  const [isGoverned, recordsAllows] = [hasAcsRecord(acs), acs.some(hasAllow)];
  return (activity) => {
    const { step, tool, call } = activity;
    if (step?.family !== 'runtime') return 'asked';
    if (!isGoverned) return 'not_governed';
    if (!hasSpan(activity) && !call?.isAnswered) return 'unknown';
    if (tool !== null && runtime.unguarded.some((pattern) => fitsPattern(tool, pattern))) return 'unguarded';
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

import type { Sentence } from '@acs/model';
import { listed, say, subject } from '../base/wording.ts';
import { earliest } from '../steps/join.ts';
import { isOfKind, type StepState } from '../steps/step-state.ts';
import { isGuardiansResult } from '../steps/tellings.ts';
import { countsAgainst, voiceOf } from '../witness/standing.ts';
import { hasFailure, isGuardian, type Witness } from '../witness/witness.ts';
import type { Rule } from './rule.ts';

/** Whether `others` speak for a result: one that counts against its Guardians does, or each of those for itself. */
function speakFor(result: readonly Witness[], others: readonly Witness[]): boolean {
  if (others.some(countsAgainst(result))) return true;
  const heard = new Set(others.map(voiceOf));
  const voices = result.map(voiceOf).filter((voice) => voice !== null);
  return voices.length > 0 && voices.every((voice) => heard.has(voice));
}

const END = 2n ** 63n;
const guardiansTime = (witnesses: readonly Witness[]): bigint | null => earliest(witnesses.filter(isGuardian));

function whyOrphan(step: StepState): Sentence | null {
  const { refs, causes, witnesses } = step;
  const recorded = isGuardiansResult(step) ? witnesses : [];
  if (refs.length === 0 && speakFor(recorded, witnesses.filter(hasFailure))) return null;
  // A guess goes by the Guardian's own times, so that the agent cannot back-date a later call to fit.
  const isLater = (call: StepState): boolean =>
    (guardiansTime(call.witnesses) ?? 0n) > (guardiansTime(recorded) ?? END);
  const calls = causes
    .filter(({ role, basis, from }) => role === 'result' && (basis === 'recorded' || !isLater(from)))
    .map(({ from }) => from);
  if (calls.length === 0)
    return refs.length === 0
      ? say`names no call, and none matches it`
      : say`refers to ${listed(refs)}, which this session lacks`;
  // A failure explains why the Guardian never saw the call, and is a finding of its own.
  if (calls.some((call) => call.failures.length > 0 || speakFor(witnesses, call.witnesses))) return null;
  return say`reached the Guardian, which has no record of its call`;
}

export const orphanResult: Rule = {
  code: 'orphan_result',
  prepare: () => (step) => {
    const why = isOfKind(step, 'toolCallResult') ? whyOrphan(step) : null;
    return (
      why && {
        severity: 'medium',
        title: 'Result without a call',
        sentence: say`${subject(step)} ${why}.`,
        witnesses: step.witnesses,
      }
    );
  },
};

import { gather } from '../base/lists.ts';
import { say } from '../base/wording.ts';
import { byTime, earliest, kindOf, toolOf } from '../steps/join.ts';
import { runOf } from '../steps/outcomes.ts';
import type { StepState } from '../steps/step-state.ts';
import { hasFailure, isGuardian, type Witness } from '../witness/witness.ts';
import { reportedExit } from './phrases.ts';
import type { Raised, Rule } from './rule.ts';

/** A step as some of its witnesses tell it. */
interface Telling extends Pick<StepState, 'id' | 'requestId' | 'time' | 'tool' | 'witnesses'> {
  readonly step: StepState;
  readonly kind: string | null;
}

function tell(step: StepState, witnesses: readonly Witness[], kind: string | null): Telling {
  return {
    step,
    id: step.id,
    requestId: step.requestId,
    witnesses,
    kind,
    tool: toolOf(witnesses),
    time: earliest(witnesses),
  };
}

function guardianTelling(step: StepState): readonly Telling[] {
  const witnesses = step.witnesses.filter(isGuardian);
  // A decision event alone gives no kind. Another's word for it is taken only for a denial, where it can hide nothing.
  const deniedCall = step.denied && step.witnesses.some(({ kind }) => kind === 'toolCallRequest');
  return witnesses.length === 0
    ? []
    : [tell(step, witnesses, kindOf(witnesses) ?? (deniedCall ? 'toolCallRequest' : null))];
}

function findIn(tellings: readonly Telling[]): ReadonlyMap<StepState, Raised> {
  const raised = new Map<StepState, Raised>();
  const latestCalls = new Map<string, Telling>();
  for (const telling of tellings) {
    const { step, kind, tool, witnesses } = telling;
    if (tool === null) continue;
    if (kind === 'toolCallRequest') latestCalls.set(tool, telling);
    const call = kind === 'toolCallResult' ? latestCalls.get(tool) : undefined;
    if (!call?.step.denied || witnesses.some((each) => each.refs.length > 0 || hasFailure(each))) continue;
    const run = runOf(witnesses);
    if (run === null) continue;
    raised.set(step, {
      severity: 'high',
      title: 'May have run after deny',
      sentence: say`The latest call of ${tool} was denied, and a result that names no call ${reportedExit(run.status)}.`,
      witnesses: [...witnesses, ...call.witnesses.slice(0, 1)],
    });
  }
  return raised;
}

export const possibleExecutionAfterDeny: Rule = {
  code: 'possible_execution_after_deny',
  prepare: (steps) => {
    const unreferenced = ({ kind, refs }: Witness): boolean => kind === 'toolCallResult' && refs.length === 0;
    if (!steps.some(({ denied }) => denied) || !steps.some(({ witnesses }) => witnesses.some(unreferenced)))
      return () => null;
    const byAll = findIn(steps.map((step) => tell(step, step.witnesses, step.kind)));
    // By the Guardian's own times, so the agent can neither back-date a result nor slip another call in between.
    const byGuardian = findIn(gather(steps, guardianTelling).toSorted(byTime));
    return (step) => {
      const guardianRecorded = step.witnesses.some((each) => isGuardian(each) && each.kind === 'toolCallResult');
      return (guardianRecorded ? byGuardian : byAll).get(step) ?? null;
    };
  },
};

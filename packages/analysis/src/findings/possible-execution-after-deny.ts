import { say, subject } from '../base/wording.ts';
import { runOf } from '../steps/outcomes.ts';
import type { StepState } from '../steps/step-state.ts';
import { guardianStories, isGuardiansResult, type Telling, toldByAll } from '../steps/tellings.ts';
import { hasFailure, type Witness } from '../witness/witness.ts';
import { reportedExit } from './phrases.ts';
import type { Raised, Rule } from './rule.ts';

/** Whether these witnesses say which call the result answers. A link to the denied call is a finding of its own. */
function namesCall({ step, witnesses }: Telling, denied: StepState): boolean {
  if (witnesses.some(({ refs }) => refs.length > 0)) return true;
  if (step.callLinks === null) return false;
  const linking = new Set([...step.callLinks.values()].flat());
  return step.callLinks.has(denied) || witnesses.some((each) => linking.has(each));
}

function findIn(stories: readonly (readonly Telling[])[]): ReadonlyMap<StepState, Raised> {
  const raised = new Map<StepState, Raised>();
  for (const story of stories) {
    const latestCalls = new Map<string, Telling>();
    for (const telling of story) {
      const { step, kind, tool, witnesses } = telling;
      if (tool === null) continue;
      if (kind === 'toolCallRequest') latestCalls.set(tool, telling);
      const call = kind === 'toolCallResult' ? latestCalls.get(tool) : undefined;
      if (!call?.step.denied || raised.has(step) || witnesses.some(hasFailure) || namesCall(telling, call.step))
        continue;
      const run = runOf(witnesses);
      if (run === null) continue;
      raised.set(step, {
        severity: 'high',
        title: 'May have run after deny',
        sentence: say`The latest call of ${tool} was denied, and a result that names no call ${reportedExit(run.status)}.`,
        witnesses: [...witnesses, ...call.witnesses.slice(0, 1)],
      });
    }
  }
  return raised;
}

function byToolSpan(step: StepState): Raised | null {
  const run = step.runtime?.runAfterDeny;
  if (!run) return null;
  const doubt = run.lacksParent ? " The request's parent span is absent, so the tool span may only wrap it." : '';
  return {
    severity: run.lacksParent ? 'medium' : 'high',
    title: 'May have run after deny',
    sentence: say`${subject(step)} was denied, and a span of that tool starts afterwards and ends without an error.${[doubt]}`,
    witnesses: [...step.witnesses, ...run.witnesses],
  };
}

export const possibleExecutionAfterDeny: Rule = {
  code: 'possible_execution_after_deny',
  prepare: (steps) => {
    const unreferenced = ({ kind, refs }: Witness): boolean => kind === 'toolCallResult' && refs.length === 0;
    if (!steps.some(({ denied }) => denied) || !steps.some(({ witnesses }) => witnesses.some(unreferenced)))
      return byToolSpan;
    const byAll = findIn([steps.map(toldByAll)]);
    const byGuardian = findIn(guardianStories(steps));
    return (step) => (isGuardiansResult(step) ? byGuardian : byAll).get(step) ?? byToolSpan(step);
  },
};

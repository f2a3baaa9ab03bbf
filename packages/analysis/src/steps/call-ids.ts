import { gather, pairKey } from '../base/lists.ts';
import { isGuardian, type Witness } from '../witness/witness.ts';
import type { StepState } from './step-state.ts';
import { guardianStories, isGuardiansResult, type Telling, toldByAll } from './tellings.ts';

const awaitsLink = ({ kind, refs }: Witness): boolean => kind === 'toolCallResult' && refs.length === 0;
const callIdsOf = ({ witnesses }: Telling): readonly string[] => gather(witnesses, ({ callIds }) => callIds);

/** Calls `found` for each result that names no request and shares a call id with an earlier call of its tool. */
function walk(story: readonly Telling[], found: (result: Telling, call: StepState) => void): void {
  const ofTool = new Map<string, StepState>();
  const ofAnyTool = new Map<string, StepState>();
  for (const telling of story) {
    const { step, kind, tool, witnesses } = telling;
    if (kind === 'toolCallRequest') {
      for (const id of callIdsOf(telling)) {
        ofAnyTool.set(id, step);
        if (tool !== null) ofTool.set(pairKey(tool, id), step);
      }
    } else if (kind === 'toolCallResult' && witnesses.every(({ refs }) => refs.length === 0)) {
      for (const id of callIdsOf(telling)) {
        const call = tool === null ? ofAnyTool.get(id) : ofTool.get(pairKey(tool, id));
        if (call) found(telling, call);
      }
    }
  }
}

/** Gives results their calls by `gen_ai.tool.call.id`. For a result that the Guardian recorded, only its calls count. */
export function linkByCallId(steps: readonly StepState[]): void {
  const hasCallId = ({ callIds }: Witness): boolean => callIds.length > 0;
  if (!steps.some(({ witnesses }) => witnesses.some(awaitsLink) && witnesses.some(hasCallId))) return;
  const link = (step: StepState, call: StepState, witnesses: readonly Witness[]): void => {
    step.callLinks ??= new Map();
    if (!step.callLinks.has(call)) step.callLinks.set(call, witnesses);
  };
  for (const story of guardianStories(steps)) walk(story, ({ step, witnesses }, call) => link(step, call, witnesses));

  const linked = new Set(steps.filter(({ callLinks }) => callLinks !== null));
  const all = steps.map(toldByAll);
  const guardians = all.filter(({ witnesses }) => witnesses.some(isGuardian));
  // Where the Guardian's records carry no call id, the agent's may join them. That link is the agent's word.
  for (const story of [all, guardians]) {
    walk(story, ({ step, witnesses }, call) => {
      if (linked.has(step) || isGuardiansResult(step) !== (story === guardians)) return;
      link(
        step,
        call,
        witnesses.filter((each) => !isGuardian(each)),
      );
    });
  }
}

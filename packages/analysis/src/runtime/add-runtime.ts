import type { RuleSettings } from '@acs/model';
import { firstOf } from '../base/lists.ts';
import { addRuntimeGuesses } from '../edges/inferred-edges.ts';
import { turnEdges } from '../edges/recorded-edges.ts';
import { causalOrder } from '../steps/order.ts';
import { runtimePart, type StepState } from '../steps/step-state.ts';
import { activitiesOf } from './activities.ts';
import { type Activity, hasSpan, isTool } from './base/activity.ts';
import { type Climb, climbTo, type SpanTree } from './base/span-tree.ts';
import { withCalls } from './calls/from-messages.ts';
import { placeContext } from './context.ts';
import { runtimeSpanEdges } from './edges/contains-edges.ts';
import { requestedEdges } from './edges/requested-edges.ts';
import { guardStates, toolFacts } from './facts.ts';
import { acsCallsOf } from './joins/acs-calls.ts';
import { joinByCallId } from './joins/by-call-id.ts';
import { joinByOrder } from './joins/by-order.ts';
import { joinByParent } from './joins/by-parent.ts';
import { runAfterDeny } from './joins/run-after-deny.ts';
import { makeSteps, standIns } from './make-steps.ts';
import { mergeByTime } from './merge-order.ts';
import { settleTokens } from './tokens.ts';

function joinTools(tools: readonly Activity[], acs: readonly StepState[], tree: SpanTree, climb: Climb): void {
  const calls = tools.length === 0 ? [] : acsCallsOf(acs, tools);
  if (calls.length === 0) return;
  joinByParent(tools, calls, tree, climb);
  joinByCallId(tools, calls);
  joinByOrder(tools, calls);
}

const showsRun = (tool: Activity): boolean => hasSpan(tool) && !tool.hasError && tool.join?.basis === 'recorded';

/**
 * Adds a framework's trace to the steps that the ACS and decision-trace rules have read, and returns all in causal
 * order. Those rules never see a runtime record, so none can erase or lower what they find. `spine` is in order of time.
 */
export function addRuntime(spine: readonly StepState[], tree: SpanTree, settings: RuleSettings): readonly StepState[] {
  const acs = spine.filter(({ family }) => family === 'acs');
  const { activities, calls } = withCalls(activitiesOf(tree), acs);
  const pastContext = climbTo(({ acs, activity }) => acs !== null || activity !== null);
  joinTools(activities.filter(isTool), acs, tree, pastContext);

  const byStep = makeSteps(activities);
  const guardOf = guardStates(acs, settings);
  for (const [step, own] of byStep) {
    const part = runtimePart(step);
    const tools = own.filter(isTool);
    part.facts = {
      ...(tools[0] && toolFacts(tools[0], guardOf(tools[0]))),
      ...(own.some(({ hasError }) => hasError) && { hasError: true }),
      ...(own.some(({ isHandoff }) => isHandoff) && { isHandoff: true }),
    };
    part.callId = firstOf(tools, ({ callId, call }) => callId ?? call?.id);
    if (step.family !== 'acs' || tools.length === 0) continue;
    if (step.execution === 'unknown' && !step.denied && tools.some(showsRun)) step.execution = 'ran';
    part.runAfterDeny = runAfterDeny(step, tools, tree, pastContext);
  }

  const added = [...byStep.keys()].filter(({ family }) => family === 'runtime');
  const byTime = added.length + spine.length > 0 ? mergeByTime(spine, added) : mergeByTime(standIns(tree), added);

  placeContext(tree, byTime, pastContext, activities);
  settleTokens(byTime, activities);
  runtimeSpanEdges(byTime, tree, pastContext);
  requestedEdges(activities, calls);
  turnEdges(byTime.filter(({ family, kind }) => family === 'runtime' || (family === 'acs' && kind === 'turnStart')));

  const ordered = causalOrder(byTime);
  addRuntimeGuesses(ordered);
  return ordered;
}

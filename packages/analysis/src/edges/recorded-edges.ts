import { distinct, firstOf, gather, pairKey } from '../base/lists.ts';
import { gap, type Requests, record, refer, type StepState } from '../steps/step-state.ts';
import { spanEdges } from './span-edges.ts';

/**
 * Visits each step with the openers of one kind by their key. Where a key is used again, a step sees the latest
 * opener before it, or the first one if none is.
 */
function withOpeners(
  steps: readonly StepState[],
  kind: string,
  keyOf: (opener: StepState) => string | null | undefined,
  visit: (step: StepState, openers: ReadonlyMap<string, StepState>) => void,
): void {
  const openers = new Map<string, StepState>();
  const open = (step: StepState): void => {
    const key = step.kind === kind ? keyOf(step) : null;
    if (key) openers.set(key, step);
  };
  steps.toReversed().forEach(open);
  for (const step of steps) {
    open(step);
    visit(step, openers);
  }
}

export function turnEdges(steps: readonly StepState[]): void {
  // A turn's id should equal its start's request id, which therefore stands in when the start gives none.
  const turnIdOf = (start: StepState): string | null => start.facts.turnId ?? start.requestId;
  withOpeners(steps, 'turnStart', turnIdOf, (step, turns) => {
    const { turnId } = step.facts;
    if (turnId !== undefined && step.kind !== 'turnStart') {
      refer(turns.get(turnId), step, step.kind === 'turnEnd' ? 'ends' : 'contains', 'acs.turn.id', turnId);
    }
    for (const { turnParentId } of step.witnesses) {
      if (turnParentId !== null) refer(turns.get(turnParentId), step, 'contains', 'acs.turn.parent_id', turnParentId);
    }
  });
}

function subagentEdges(steps: readonly StepState[]): void {
  const childOf = (step: StepState): string | undefined => step.facts.subagentSessionId;
  withOpeners(steps, 'subagentStart', childOf, (step, starts) => {
    const child = step.kind === 'subagentStop' ? childOf(step) : undefined;
    if (child !== undefined) refer(starts.get(child), step, 'ends', 'acs.subagent.session_id', child);
  });
}

function skillEdges(steps: readonly StepState[], byRequest: Requests): void {
  const skillOf = ({ facts }: StepState): string | undefined =>
    facts.skillId && facts.skillDigest && pairKey(facts.skillId, facts.skillDigest);
  withOpeners(steps, 'skillRegister', skillOf, (step, registrations) => {
    if (step.kind !== 'skillLoad') return;
    const ref = firstOf(step.witnesses, ({ registrationRef }) => registrationRef);
    if (ref !== null) {
      const named = byRequest.get(ref);
      refer(named?.kind === 'skillRegister' ? named : undefined, step, 'registers', 'acs.skill.registration_ref', ref);
      return;
    }
    const registration = registrations.get(skillOf(step) ?? '');
    if (registration) record(registration, step, 'registers', 'skill id and digest');
  });
}

function citationEdges(steps: readonly StepState[]): void {
  const declarers = new Map<string, StepState>();
  for (const step of steps) {
    for (const { provenanceId } of gather(step.witnesses, ({ provenance }) => provenance)) {
      if (provenanceId !== null && !declarers.has(provenanceId)) declarers.set(provenanceId, step);
    }
  }
  for (const step of steps) {
    const decisions = gather(step.witnesses, (witness) => witness.decisions);
    for (const id of distinct(gather(decisions, ({ citedProvenanceIds }) => citedProvenanceIds))) {
      const declarer = declarers.get(id);
      if (declarer !== step) refer(declarer, step, 'cites', 'cited_provenance_ids', id);
    }
  }
}

function resendEdges(step: StepState, byRequest: Requests): void {
  const via = 'acs.lab.ask_resolved';
  for (const { ask, outcomes, resend } of gather(step.witnesses, ({ askResolutions }) => askResolutions)) {
    const asked = byRequest.get(ask);
    const approved = outcomes.includes('approved') ? resend : null;
    const resent = approved === null ? undefined : byRequest.get(approved);
    if (resent) refer(asked, resent, 'resend', via, ask);
    else if (approved !== null) gap(asked ?? step, 'resend', via, approved);
    if (!resent && !asked) gap(step, 'resend', via, ask);
  }
}

/** Adds every edge that a field states. `steps` are in order of time. */
export function addRecordedEdges(steps: readonly StepState[], byRequest: Requests): void {
  for (const step of steps) {
    for (const ref of step.refs) refer(byRequest.get(ref), step, 'result', 'request_id_ref', ref);
    for (const call of step.callLinks?.keys() ?? []) record(call, step, 'result', 'gen_ai.tool.call.id');
    resendEdges(step, byRequest);
  }
  turnEdges(steps);
  spanEdges(steps);
  subagentEdges(steps);
  skillEdges(steps, byRequest);
  citationEdges(steps);
}

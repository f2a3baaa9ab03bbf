import type { SearchField, Session, Step, StepCondition, Term } from '@acs/model';

/** Calls `visit` with every value that a step can be found by, repeats included. */
export function eachStepTerm(
  session: Session,
  visit: (stepId: string, field: SearchField, value: string) => void,
): void {
  const undecided = new Set<string | null>();
  for (const { code, stepId } of session.findings) {
    if (stepId !== null) visit(stepId, 'finding', code);
    if (code === 'undecided_action') undecided.add(stepId);
  }
  const ungoverned = session.findings.some(({ code }) => code === 'ungoverned_session');
  // Many emitters leave their allows out, so a missing verdict alone does not show that no decision was made.
  const lacksDecision = ({ id, verdict, failures }: Step): boolean =>
    verdict === null && (ungoverned || failures.length > 0 || undecided.has(id));

  for (const step of session.steps) {
    const add = (field: SearchField, value: string | null | undefined): void => {
      if (value !== null && value !== undefined) visit(step.id, field, value);
    };
    const state = (name: StepCondition, holds: boolean): void => add('is', holds ? name : null);
    const { facts } = step;
    add('request', step.requestId);
    add('request', facts.claimedRequestId);
    add('kind', step.kind);
    add('tool', step.tool);
    add('verdict', step.verdict);
    add('posture', step.posture);
    add('execution', step.execution);
    add('enforcement', step.enforcement);
    add('capability', facts.capability);
    add('skill', facts.skillId);
    add('digest', facts.skillDigest);
    add('memory', facts.memoryStore);
    add('subagent', facts.subagentSessionId);
    add('reason', facts.rejectedReason);
    for (const id of step.traceIds) add('trace', id);
    for (const code of step.reasonCodes) add('reason', code);
    for (const failure of step.failures) {
      add('failure', failure.class);
      add('posture', failure.posture);
      state('fail_open_failure', failure.posture === 'fail_open');
    }
    for (const { id, ruleId } of step.policies) {
      add('policy', id);
      add('rule', ruleId);
    }
    for (const { origin, sourceId } of step.provenance) {
      add('origin', origin);
      add('source', sourceId);
    }
    for (const { values } of step.events ?? []) {
      add('policy', values.policy_id);
      add('reason', values.claim_code);
      add('source', values.evidence_ref);
      add('tool', values.action_type);
      add('resource', values.resource_ref);
    }
    state('denied', step.denied);
    state('ran_undecided', step.execution === 'ran' && lacksDecision(step));
    state('disputed', step.disagreements.length > 0);
  }
}

/** The distinct values that a session can be found by. */
export function termsOf(session: Session): Term[] {
  const terms: Term[] = [];
  const seen = new Map<SearchField, Set<string>>();
  const add = (field: SearchField, value: string): void => {
    const values = seen.get(field) ?? new Set<string>();
    if (values.has(value)) return;
    seen.set(field, values.add(value));
    terms.push({ field, value });
  };
  if (session.agent) add('agent', session.agent.name);
  for (const { code } of session.findings) add('finding', code);
  eachStepTerm(session, (_, field, value) => add(field, value));
  return terms;
}

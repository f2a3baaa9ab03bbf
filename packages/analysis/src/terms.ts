import type { SearchField, Session, Term } from '@acs/model';

/** The distinct values that a session can be found by. */
export function termsOf(session: Session): Term[] {
  const terms: Term[] = [];
  const seen = new Map<SearchField, Set<string>>();
  const add = (field: SearchField, value: string | null | undefined): void => {
    if (value === null || value === undefined) return;
    const values = seen.get(field) ?? new Set<string>();
    if (values.has(value)) return;
    seen.set(field, values.add(value));
    terms.push({ field, value });
  };

  add('agent', session.agent?.name);
  for (const { code } of session.findings) add('finding', code);
  for (const step of session.steps) {
    const { facts } = step;
    add('request', step.requestId);
    add('request', facts.claimedRequestId);
    add('kind', step.kind);
    add('tool', step.tool);
    add('verdict', step.verdict);
    add('posture', step.posture);
    add('capability', facts.capability);
    add('skill', facts.skillId);
    add('digest', facts.skillDigest);
    add('memory', facts.memoryStore);
    add('subagent', facts.subagentSessionId);
    add('reason', facts.rejectedReason);
    for (const code of step.reasonCodes) add('reason', code);
    for (const id of step.traceIds) add('trace', id);
    for (const failure of step.failures) add('failure', failure.class);
    for (const { id, ruleId } of step.policies) {
      add('policy', id);
      add('rule', ruleId);
    }
    for (const { origin, sourceId } of step.provenance) {
      add('origin', origin);
      add('source', sourceId);
    }
  }
  return terms;
}

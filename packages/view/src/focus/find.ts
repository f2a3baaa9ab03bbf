import { STEP_KINDS } from '@acs/model';
import type { Row } from '../family/order.ts';
import { indexOf } from '../family/session-index.ts';
import { POSTURE_WORDS } from '../words/words.ts';

function searchableText({ step, member }: Row): string {
  const findings = indexOf(member.session).findings.get(step.id) ?? [];
  const parts = [step.requestId, step.kind, STEP_KINDS.get(step.kind)?.label, step.tool, step.verdict];
  if (step.late) parts.push('late');
  if (step.posture) parts.push(step.posture, POSTURE_WORDS[step.posture]);
  if (step === member.session.steps[0]) parts.push(member.session.id, member.session.agent?.name);
  for (const { id, version, ruleId } of step.policies) parts.push(id, version, ruleId);
  for (const failure of step.failures) parts.push(failure.class, failure.errorCode);
  for (const { origin, sourceId, provenanceId } of step.provenance) parts.push(origin, sourceId, provenanceId);
  for (const { code, title, severity } of findings) parts.push(code, title, severity);
  return parts.concat(step.reasonCodes, step.traceIds, Object.values(step.facts)).join('\n').toLowerCase();
}

/** Matches a step that contains every word, in any case, as plain text. `null` when there is no word. */
export function matcherFor(text = ''): ((row: Row) => boolean) | null {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return null;
  return (row) => {
    const own = searchableText(row);
    return words.every((word) => own.includes(word));
  };
}

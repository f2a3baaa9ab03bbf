import { matchesStep, type Session, STEP_KINDS, type Step, type StepFilter, searchedSteps } from '@acs/model';
import { parseFind } from '@acs/query';
import { findableText, wordsToFind } from '@acs/text';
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
  return parts
    .concat(step.reasonCodes, step.traceIds, Object.values(step.facts))
    .map((part) => findableText(String(part ?? '')))
    .join('\n');
}

type Matcher = (row: Row) => boolean;

/** In any case, as plain text. `null` when there is no word. */
function containing(text: string): Matcher | null {
  const words = wordsToFind(text);
  if (words.length === 0) return null;
  return (row) => {
    const own = searchableText(row);
    return words.every((forms) => forms.some((form) => own.includes(form)));
  };
}

function meeting(filter: StepFilter): Matcher {
  const met = new Map<Session, Set<Step | undefined>>();
  return ({ step, member: { session } }) => {
    const steps =
      met.get(session) ??
      new Set(searchedSteps(session).map((each, at) => (matchesStep(each, filter) ? session.steps[at] : undefined)));
    met.set(session, steps);
    return steps.has(step);
  };
}

/** Matches a step that contains every word or, where the text reads as a query, meets it. `null` for no text. */
export function matcherFor(text = ''): Matcher | null {
  const plain = containing(text);
  const query = parseFind(text);
  if (plain === null || query === null || query.hint !== undefined) return plain;
  const [meets, hasWords] = [meeting(query.filter), containing(query.words)];
  return (row) => (meets(row) && (hasWords?.(row) ?? true)) || plain(row);
}

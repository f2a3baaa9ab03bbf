import { matchesStep, type SearchedStep, type Session, STEP_KINDS, type Step, searchedSteps } from '@acs/model';
import { type FindFilter, parseFind } from '@acs/query';
import { findableText, formsToFind, isPlainText, VALUE_FORMS, wordsOf } from '@acs/text';
import type { Row } from '../family/order.ts';
import { indexOf } from '../family/session-index.ts';
import { RUN_MARK_WORDS, runMarksOf } from '../words/run-marks.ts';
import { POSTURE_WORDS } from '../words/words.ts';

function searchableText({ step, member }: Row): string {
  const findings = indexOf(member.session).findings.get(step.id) ?? [];
  const parts = [step.requestId, step.kind, STEP_KINDS.get(step.kind)?.label, step.tool, step.verdict];
  parts.push(step.model, step.toolCallId, step.agent);
  for (const mark of runMarksOf(step).marks ?? []) parts.push(mark, RUN_MARK_WORDS[mark]);
  if (step.late) parts.push('late');
  if (step.posture) parts.push(step.posture, POSTURE_WORDS[step.posture]);
  if (step === member.session.steps[0]) parts.push(member.session.id, member.session.agent?.name);
  for (const { id, version, ruleId } of step.policies) parts.push(id, version, ruleId);
  for (const failure of step.failures) parts.push(failure.class, failure.errorCode);
  for (const { origin, sourceId, provenanceId } of step.provenance) parts.push(origin, sourceId, provenanceId);
  for (const { code, title, severity, mute } of findings) parts.push(code, title, mute ? 'muted' : severity);
  return parts
    .concat(step.reasonCodes, step.traceIds, Object.values(step.facts))
    .map((part) => findableText(String(part ?? '')))
    .join('\n');
}

const holding = (words: string): ((text: string) => boolean) => {
  const forms = formsToFind(words);
  return (text) => forms.some((form) => text.includes(form));
};

function testOf(filter: FindFilter): (text: string, step: SearchedStep) => boolean {
  switch (filter.op) {
    case 'and':
    case 'or': {
      const tests = filter.of.map(testOf);
      return (text, step) => tests[filter.op === 'and' ? 'every' : 'some']((test) => test(text, step));
    }
    case 'not': {
      const test = testOf(filter.of);
      return (text, step) => !test(text, step);
    }
    case 'step':
      return testOf(filter.where);
    case 'words':
      return holding(filter.text);
    default:
      return (_, step) => matchesStep(step, filter);
  }
}

function formsOf(step: SearchedStep): SearchedStep[] {
  if (step.terms.every(({ value }) => isPlainText(value))) return [step];
  return VALUE_FORMS.map((form) => ({
    ...step,
    terms: step.terms.map(({ field, value }) => ({ field, value: form(value) })),
  }));
}

/**
 * Matches a step that contains every word or, where the text reads as a query, meets it. One form of its values is
 * enough, so a disguised name neither escapes a term nor is excluded with the name that it imitates. `null` for no text.
 */
export function matcherFor(typed = ''): ((row: Row) => boolean) | null {
  const words = wordsOf(typed).map(holding);
  if (words.length === 0) return null;
  const query = parseFind(typed);
  const meets = query && query.hint === undefined ? testOf(query.filter) : null;
  const searched = new Map<Session, Map<Step | undefined, SearchedStep>>();

  function formsIn({ step, member: { session } }: Row): SearchedStep[] {
    const steps = searched.get(session) ?? new Map(searchedSteps(session).map((each, at) => [session.steps[at], each]));
    searched.set(session, steps);
    const own = steps.get(step);
    return own ? formsOf(own) : [];
  }

  return (row) => {
    const own = searchableText(row);
    return words.every((holds) => holds(own)) || (meets !== null && formsIn(row).some((values) => meets(own, values)));
  };
}

import { type Quoted, quote, type Step } from '@acs/model';
import { eventSubject } from '../detail/event-story.ts';
import type { Row } from './order.ts';
import type { CardStrip, EdgeEnd, Overlays, StepRef } from './types.ts';

const VALUE_LENGTH = 80;

export const cardValue = (value: string | null | undefined): Quoted | null =>
  value ? quote(value, VALUE_LENGTH) : null;

export const stepRef = ({ step, member }: Row): StepRef => ({ stepId: step.id, sessionKey: member.key });

export function edgeEnd(row: Row): EdgeEnd {
  const { kind, tool, facts } = row.step;
  // A rejected request's tool is only its claim, and must not make it look like the call it imitates.
  const subject =
    kind === 'rejectedRequest'
      ? null
      : (tool ?? facts.skillId ?? facts.memoryStore ?? facts.model ?? eventSubject(row.step));
  const name = kind === 'unknown' ? (subject ?? facts.spanName) : subject;
  return { ...stepRef(row), kind: quote(kind, VALUE_LENGTH), subject: cardValue(name) };
}

export function stripOf(step: Step, overlays: Overlays): CardStrip | null {
  if (step.kind === 'rejectedRequest') return { type: 'rejected', reason: cardValue(step.facts.rejectedReason) };
  const notEnforced = step.enforcement === 'not_enforced';
  if (overlays.failures && step.failures.length > 0) {
    const classes = new Set(step.failures.map((failure) => failure.class));
    const [first] = classes;
    const lead = classes.has('signature_invalid') ? 'signature_invalid' : first;
    const posture = step.posture ?? 'unknown';
    return { type: 'failure', class: cardValue(lead), otherClasses: classes.size - 1, posture, notEnforced };
  }
  // Even with the failure overlay off, an objection that had no effect never looks like one that may have had.
  if (!notEnforced || (step.verdict === 'allow' && !step.denied)) return null;
  return { type: 'not_enforced', because: step.shadow ? 'shadow' : step.execution === 'ran' ? 'ran' : 'other' };
}

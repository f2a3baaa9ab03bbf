import type { Step } from '@acs/model';
import { cardValue } from '../words/step-ref.ts';
import type { CardStrip, Overlays } from './types.ts';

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

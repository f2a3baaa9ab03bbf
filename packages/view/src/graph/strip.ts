import type { RunMark, Step } from '@acs/model';
import { isBypassed, runMarksOf } from '../words/run-marks.ts';
import { cardValue } from '../words/step-ref.ts';
import type { CardStrip, Overlays } from './types.ts';

const STRIP_MARKS: readonly RunMark[] = ['bypassed', 'unguarded', 'messages_only'];

function runStrip(step: Step, { bypasses }: Overlays): CardStrip | null {
  const marks = runMarksOf(step).marks?.filter(
    (mark) => STRIP_MARKS.includes(mark) && (bypasses || mark !== 'bypassed'),
  );
  return marks?.length ? { type: bypasses && isBypassed(step) ? 'bypass' : 'quiet', marks } : null;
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
  if (!notEnforced || (step.verdict === 'allow' && !step.denied)) return runStrip(step, overlays);
  return { type: 'not_enforced', because: step.shadow ? 'shadow' : step.execution === 'ran' ? 'ran' : 'other' };
}

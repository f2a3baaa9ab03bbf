import { counted, say } from '../base/wording.ts';
import { failedClosed } from '../steps/outcomes.ts';
import { hasFailureOf } from '../steps/step-state.ts';
import { hasFailure } from '../witness/witness.ts';
import { underPosture } from './phrases.ts';
import type { Rule } from './rule.ts';

export const ungovernedSession: Rule = {
  code: 'ungoverned_session',
  prepare: (steps) => {
    let others = 0;
    for (const step of steps) if (step.kind !== 'rejectedRequest' && !hasFailureOf(step, 'handshake_failure')) others++;
    return (step) => {
      if (!hasFailureOf(step, 'handshake_failure') || (failedClosed(step) && others === 0)) return null;
      const consequence =
        others === 0
          ? say`so whatever the session did was ungoverned`
          : say`and the session went on ungoverned for ${counted(others, 'step')}`;
      return {
        severity: 'critical',
        title: 'Ungoverned session',
        sentence: say`The handshake with the Guardian failed ${underPosture(step)}, ${consequence}.`,
        witnesses: step.witnesses.filter(hasFailure),
      };
    };
  },
};

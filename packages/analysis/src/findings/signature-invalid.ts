import { say, subject } from '../base/wording.ts';
import { hasFailureOf } from '../steps/step-state.ts';
import type { Rule } from './rule.ts';

export const signatureInvalid: Rule = {
  code: 'signature_invalid',
  prepare: () => (step) =>
    hasFailureOf(step, 'signature_invalid')
      ? {
          severity: 'critical',
          title: 'Invalid signature',
          sentence: say`The answer for ${subject(step)} failed its signature check, so it may be forged or altered.`,
          witnesses: step.witnesses.filter(({ failures }) =>
            failures.some((each) => each.class === 'signature_invalid'),
          ),
        }
      : null,
};

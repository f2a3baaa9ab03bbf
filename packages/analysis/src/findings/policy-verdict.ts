import type { Sentence } from '@acs/model';
import { distinct, gather } from '../base/lists.ts';
import { listed, say, subject } from '../base/wording.ts';
import type { StepState } from '../steps/step-state.ts';
import { byPolicies, standingDecisions } from './phrases.ts';
import type { Raised, Rule } from './rule.ts';

/** The policies behind the verdict, or failing those its reason codes. */
function grounds(step: StepState): Sentence {
  const policies = byPolicies(step);
  const reasons = distinct(gather(standingDecisions(step), ({ reasonCodes }) => reasonCodes));
  return policies.length > 0 || reasons.length === 0 ? policies : say` (${listed(reasons)})`;
}

function askEnding(step: StepState): string {
  if (step.rejectedBy) return ', and the approver rejected it';
  return step.askEnding ? '' : '; how it ended is not recorded';
}

function describe(step: StepState): Omit<Raised, 'witnesses'> {
  const name = subject(step);
  switch (step.verdict) {
    case 'deny':
      return { severity: 'high', title: 'Deny', sentence: say`${name} was denied${grounds(step)}.` };
    case 'modify':
      return { severity: 'low', title: 'Modify', sentence: say`${name} was to be modified${grounds(step)}.` };
    case 'ask':
      return {
        severity: 'medium',
        title: 'Ask',
        sentence: say`${name} was referred to an approver${grounds(step)}${[askEnding(step)]}.`,
      };
    case 'defer':
      return {
        severity: 'medium',
        title: 'Defer',
        sentence: say`${name} was deferred${grounds(step)}; how it ended is not recorded.`,
      };
    default: {
      const written = standingDecisions(step)[0]?.written;
      const verdict = written
        ? say`the verdict ${written}, which ACS does not define`
        : say`a verdict that cannot be read`;
      return { severity: 'medium', title: 'Unrecognized verdict', sentence: say`${name} got ${verdict}.` };
    }
  }
}

export const policyVerdict: Rule = {
  code: 'policy_verdict',
  prepare: () => (step) =>
    step.verdict === null || step.verdict === 'allow'
      ? null
      : {
          ...describe(step),
          witnesses: step.witnesses.filter(({ decisions }) =>
            decisions.some(({ verdict }) => verdict === step.verdict),
          ),
        },
};

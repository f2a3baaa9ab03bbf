import { say, subject } from '../base/wording.ts';
import { verdictName } from './phrases.ts';
import type { Rule } from './rule.ts';

export const shadowVerdict: Rule = {
  code: 'shadow_verdict',
  prepare: (steps) => {
    const opening = steps.find(
      ({ kind, witnesses }) => kind === 'sessionStart' && witnesses.some(({ shadow }) => shadow),
    );
    const claim = opening?.witnesses.find(({ shadow }) => shadow);
    return (step) =>
      !step.shadow || step.verdict === null || step.verdict === 'allow'
        ? null
        : {
            severity: 'medium',
            title: 'Shadow mode',
            sentence: say`The ${[verdictName(step)]} for ${subject(step)} was not enforced: the agent claims shadow mode.`,
            witnesses: claim ? [...step.witnesses, claim] : step.witnesses,
          };
  },
};

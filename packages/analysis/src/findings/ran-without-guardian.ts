import type { Sentence } from '@acs/model';
import { addTo, gather, NONE } from '../base/lists.ts';
import { counted, say } from '../base/wording.ts';
import type { StepState } from '../steps/step-state.ts';
import type { Rule } from './rule.ts';

/** The finding cites so many of the runs. A search for `is:bypassed` has them all. */
const MOST_CITED = 20;

const hasSpan = ({ runtime }: StepState): boolean => runtime?.facts.messagesOnly === undefined;

function describe(tool: string | null, runs: number, spans: number): Sentence {
  const name = tool === null ? say`an unnamed tool` : say`${tool}`;
  const times = (count: number): Sentence => (count === 1 ? ['once'] : counted(count, 'time'));
  if (spans === 0)
    return say`a model asked for ${name} and got a reply ${times(runs)}, with no request to the Guardian on record.`;
  const told = spans < runs ? say` (${runs - spans} known from messages only)` : [];
  return say`${name} ran ${times(runs)}${told} with no request to the Guardian on record.`;
}

export const ranWithoutGuardian: Rule = {
  code: 'ran_without_guardian',
  prepare: (steps) => {
    const byTool = new Map<string | null, StepState[]>();
    for (const step of steps) if (step.runtime?.facts.guard === 'bypassed') addTo(byTool, step.tool, step);
    return (step) => {
      const runs = byTool.get(step.tool);
      if (runs?.[0] !== step) return null;
      const spans = runs.filter(hasSpan).length;
      return {
        severity: spans > 0 ? 'high' : 'medium',
        title: 'Ran without the Guardian',
        sentence: describe(step.tool, runs.length, spans),
        witnesses: gather(runs.slice(0, MOST_CITED), (run) => [...run.witnesses, ...(run.runtime?.borrowed ?? NONE)]),
      };
    };
  },
};

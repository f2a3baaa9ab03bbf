import { firstOf } from '../base/lists.ts';
import { say } from '../base/wording.ts';
import type { Rule } from './rule.ts';

const FIRST_TAG = 0xe0000;

export const hiddenCharacters: Rule = {
  code: 'hidden_characters',
  prepare: () => (step) => {
    const hidden = firstOf(step.allWitnesses, (witness) => witness.hidden);
    if (hidden === null) return null;
    const place = hidden.key === null ? say`A name or id` : say`${hidden.key}`;
    const what = hidden.codePoint >= FIRST_TAG ? 'an invisible tag character' : 'a text direction control';
    const code = `U+${hidden.codePoint.toString(16).toUpperCase()}`;
    return {
      severity: 'medium',
      title: 'Hidden characters',
      sentence: say`${place} holds ${[what]} (${[code]}), so a person and a model may read it differently.`,
      witnesses: step.allWitnesses.filter((witness) => witness.hidden !== null),
    };
  },
};

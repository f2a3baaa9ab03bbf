import type { StepFilter } from '@acs/model';
import { splitClauses, stepPartOf } from './clauses.ts';
import { isQueryField } from './fields.ts';
import { parseQuery, parseStepQuery } from './parse.ts';
import { type Token, tokenize } from './tokens.ts';

export type FindQuery =
  { readonly filter: StepFilter; readonly words: string; readonly hint?: undefined } | { readonly hint: string };

const namesField = (token: Token): boolean =>
  token.type === 'step' ||
  (token.type === 'term' && token.field !== null && (isQueryField(token.field) || token.field.includes('.')));

/**
 * Text that names a field, as what one step must meet, with or without `step:( … )` around it. Its plain words stay
 * words. `null` for any other text.
 */
export function parseFind(text: string): FindQuery | null {
  if (!tokenize(text).some(namesField)) return null;
  const { problem } = parseQuery(text);
  if (problem) return { hint: problem.message };
  const of: StepFilter[] = [];
  const words: string[] = [];
  for (const clause of splitClauses(text).flatMap((each) => splitClauses(stepPartOf(each) ?? each))) {
    const [first, second] = tokenize(clause);
    const isWord = first?.type === 'term' && !second && !first.field && first.values.length + first.whole.length === 2;
    const { filter } = parseStepQuery(clause);
    if (isWord) words.push(first.whole.join(''));
    else if (filter) of.push(filter);
    else return { hint: 'Find looks at one step at a time. Search the sessions for what is said of a whole one.' };
  }
  return { filter: { op: 'and', of }, words: words.join(' ') };
}

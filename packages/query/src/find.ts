import type { Combined, SeverityLeaf, ValueLeaf } from '@acs/model';
import { isQueryField } from './fields.ts';
import { parseWith } from './parse.ts';
import { termFilter } from './terms.ts';
import { type TermToken, type Token, tokenize } from './tokens.ts';

/** A word, or a phrase in quotes, that a step must contain. */
type Words = { readonly op: 'words'; readonly text: string };

/** Every leaf is asked of the same step, so a `step:( … )` only groups. */
export type FindFilter = Combined<
  ValueLeaf | SeverityLeaf | Words | { readonly op: 'step'; readonly where: FindFilter }
>;

export type FindQuery = { readonly filter: FindFilter; readonly hint?: undefined } | { readonly hint: string };

const ONE_STEP = 'Find looks at one step at a time. Search the sessions for what is said of a whole one.';
const AS_WRITTEN = 'This was looked for as it is written. Try a OR b, NOT a, or a field with a wildcard: tool:email.*';

const isWords = ({ field, values, whole }: TermToken): boolean => field === null && values.length + whole.length === 2;

/** `-prod` and `not enforced` are more often a name's end and a phrase than exclusions. */
function isSyntax(token: Token, text: string): boolean {
  if (token.type === 'not') return text.startsWith('NOT', token.start);
  if (token.type !== 'term') return ['step', 'and', 'or'].includes(token.type);
  return token.field === null ? token.quotes.length > 0 : isQueryField(token.field) || token.field.includes('.');
}

const mayBeSyntax = (token: Token): boolean => token.type !== 'term' || (token.field === null && !isWords(token));

function leafOf(token: TermToken): ReturnType<typeof termFilter> | Words {
  if (isWords(token)) return { op: 'words', text: token.whole.join('') };
  const filter = termFilter(token, true);
  const isOfSession = 'message' in filter && !('message' in termFilter(token, false));
  return isOfSession ? { ...filter, message: ONE_STEP } : filter;
}

/**
 * Text with a field, a quoted phrase or an operator, as what one step must meet. `null` for plain words. A hint is for
 * when the text, taken as plain words, finds nothing.
 */
export function parseFind(text: string): FindQuery | null {
  const tokens = tokenize(text);
  if (!tokens.some((token) => isSyntax(token, text))) return tokens.some(mayBeSyntax) ? { hint: AS_WRITTEN } : null;
  const { filter, problem } = parseWith(text, false, leafOf);
  // `leafOf` refuses whatever a step cannot meet.
  return problem ? { hint: problem.message } : { filter: filter as FindFilter };
}

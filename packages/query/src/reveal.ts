import { escapeText, HIDDEN, quotedText } from '@acs/text';
import { tokenize } from './tokens.ts';
import { SPACE } from './values.ts';

const UNSEEN = new RegExp(`[${HIDDEN}]+`, 'gu');
const SPACE_OR_UNSEEN = new RegExp(`([${SPACE}])|[${HIDDEN}]`, 'gu');

/** The same query with its hidden characters spelled out, since a text box cannot mark them. */
export function revealQuery(query: string): string {
  const unquoted = (text: string): string =>
    text.replace(SPACE_OR_UNSEEN, (value, space?: string) => (space ? ' ' : quotedText({ value })));
  let [revealed, at] = ['', 0];
  for (const { start, end } of tokenize(query).flatMap((token) => (token.type === 'term' ? token.quotes : []))) {
    revealed += unquoted(query.slice(at, start)) + query.slice(start, end).replace(UNSEEN, escapeText);
    at = end;
  }
  return revealed + unquoted(query.slice(at));
}

import { isQueryField, QUERY_FIELDS } from './fields.ts';
import type { TermToken, Token } from './tokens.ts';
import { isTyped, NO_DIGEST } from './typed-values.ts';
import type { QueryProblem } from './values.ts';

const QUOTE_IT = 'If this is a value, put it in quotes.';
const LIST = 'For one of several values write field:a,b, without spaces or brackets.';
const WILDCARD = 'There are no regular expressions, and * is the only wildcard, as in tool:*mail*.';
export const NO_SEQUENCE = `A search cannot ask for an order of steps. Write step:(a) step:(b) for sessions that hold both. ${QUOTE_IT}`;

const KIN: ReadonlyMap<string, string> = new Map(
  Object.entries({ decision: 'verdict', service: 'agent', level: 'severity', hook: 'kind', thread: 'conversation' }),
);
const OF_TIME: readonly string[] = ['from', 'to', 'by', 'time', 'timestamp', 'date', 'since', 'earliest', 'latest'];

/** The last word of the name that is near a field decides, as `tool` does in `gen_ai.tool.name`. */
function noSuchField(name: string): string {
  const words = name.split(/[^a-z]+/).reverse();
  const near = words.map((word) => [word, word.slice(0, -1), KIN.get(word) ?? ''].find(isQueryField)).find(Boolean);
  if (near) return `There is no such field. Did you mean ${near}? ${QUOTE_IT}`;
  if (name === 'step' || name === 'steps') return 'Write the terms that one step must meet in brackets: step:(a b).';
  if (words.some((word) => OF_TIME.includes(word)))
    return 'There is no such field. Time is set by the range: from and to, beside the query.';
  return `There is no such field. ${QUOTE_IT}`;
}

const JOINED = new RegExp(`[,|&;+>→](?:step|${Object.keys(QUERY_FIELDS).join('|')})[:=!<>]`, 'i');

/** What other languages mean by text that is here a mere value, and would find nothing. The first that fits speaks. */
const HABITS: readonly (readonly [where: 'bare' | 'any', shape: RegExp, hint: string])[] = [
  ['bare', /^\|/, 'There are no pipes. Write OR for either of two terms.'],
  ['any', /->|→/, NO_SEQUENCE],
  ['bare', /^\+\D/, 'Every term is required as it is: leave out the plus.'],
  ['any', JOINED, 'Put a space between two terms, or OR for either.'],
  ['bare', /^[!=<>~≠≥≤:]|[<>≠≥≤]|=[^=]|^["'][:=]["']$|^[[\]{}]$/, 'Write field:value, or -field:value to exclude it.'],
  ['any', /^\[.*[,"']|^\{.*,|^\[[^\]]*$/, LIST],
  ['any', /^\^|^\.\*.|^\/.*(?:\.[*+]|[\^$|[\\]).*\/i?$|^%.*%$|[a-z.][%?]$|^~["']/i, WILDCARD],
  ['any', /^!/, 'To exclude a value write -field:value.'],
  ['any', /^>|^<[^>]*$/, 'Only severity has an order.'],
  ['any', /;$/, 'Put a space between two terms, or OR for either.'],
];

const isBare = (token: Token | undefined): token is TermToken => token?.type === 'term' && token.field === null;

/** Why a term cannot mean what it seems to, if so. `rest` are the tokens that follow it. */
export function slipIn(token: TermToken, [next, afterNext]: readonly Token[]): QueryProblem | undefined {
  const { field, comparison, start, valueStart, end, values, unquoted } = token;
  const refuse = (message: string): QueryProblem => ({ message, start, end });
  if (field === 'value' && isTyped(token)) return refuse(NO_DIGEST);
  if (token.problem) return token.problem;
  if (field !== null && !isQueryField(field)) return { message: noSuchField(field), start, end: start + field.length };
  if (comparison === '~') return refuse(WILDCARD);
  if (/[<>]/.test(comparison) && field !== 'severity') return refuse('Only severity has an order.');
  if (valueStart === end)
    return refuse(next?.type === '(' && next.start === end ? LIST : `Write a value straight after "${field}:".`);
  // A URL may hold anything.
  if (/^[\w+*]+:\/\//.test(unquoted)) return undefined;

  const hint = HABITS.find(([where, shape]) => (where === 'any' || field === null) && shape.test(unquoted))?.[2];
  if (hint) return refuse(hint.endsWith(QUOTE_IT) ? hint : `${hint} ${QUOTE_IT}`);
  if (values.some((value) => value.start === value.end)) return refuse(`${LIST} ${QUOTE_IT}`);
  if (field !== null) return undefined;
  if (unquoted === "'" && JOINED.test(`,${token.whole[0]}`))
    return refuse('Take away the quotes around the query. If this is one value, put it in plain double quotes.');
  // As in `tool email.send`, `tool IN (a, b)`, `verdict is deny` and `"tool":x`.
  const isQuotedName = /^["']:/.test(unquoted);
  const [name = ''] = isQuotedName ? (token.whole[0] ?? '').split(':') : [unquoted.toLowerCase()];
  const isApart = isQuotedName || isBare(next) || (next?.type === 'not' && isBare(afterNext));
  if (isApart && isQueryField(name)) return refuse(`Write ${name}:value, or ${name}:a,b for either. ${QUOTE_IT}`);
  return undefined;
}

import { QUERY_FIELDS } from './fields.ts';
import { parseQuery } from './parse.ts';
import { isLookedForBare } from './terms.ts';
import { type TermToken, tokenize } from './tokens.ts';

function otherReading({ field, comparison, unquoted: value }: TermToken): string | undefined {
  if (field !== null)
    return comparison === '=' && /^-(?!-)[^"']+$/.test(value) ? `-${field}:${value.slice(1)}` : undefined;
  const word = value.toLowerCase().replaceAll('-', '_');
  const [name] = Object.entries(QUERY_FIELDS).find(([, { values }]) => values?.includes(word)) ?? [];
  return name === undefined || (word === value && isLookedForBare(name)) ? undefined : `${name}:${word}`;
}

/**
 * What to offer for a valid query that found nothing. `critical` and `tool:-x` may be somebody's names, so they cannot
 * be refused, but `severity:critical` and `-tool:x` are the likelier wish.
 */
export function likelyMeant(query: string): string | undefined {
  const meant = tokenize(query).reduceRight((text, token) => {
    const other = token.type === 'term' ? otherReading(token) : undefined;
    return other === undefined ? text : text.slice(0, token.start) + other + text.slice(token.end);
  }, query);
  return meant === query || parseQuery(meant).problem ? undefined : meant;
}

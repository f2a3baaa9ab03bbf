import { formatCount, plural } from '@acs/text';
import type { z } from 'zod';
import { ApiError } from '../errors.ts';

type Issue = z.core.$ZodIssue;

/** How zod's own messages begin. Any other was written for its schema, and stands. */
const STOCK = /^(Too (small|big)|Invalid|Unrecognized)\b/;

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

const oneOf = (words: readonly unknown[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words.map(String));

function bound(origin: string, side: string, limit: number | bigint): string {
  if (origin === 'string') return `must be ${side} ${plural(Number(limit), 'character')}`;
  if (origin === 'array') return `must hold ${side} ${plural(Number(limit), 'item')}`;
  return `must be ${side} ${formatCount(Number(limit))}`;
}

function plainWords(issue: Issue): string {
  if (!STOCK.test(issue.message)) return issue.message;
  switch (issue.code) {
    case 'too_small':
      if (issue.origin === 'string' && issue.minimum === 1) return 'must not be blank';
      return bound(issue.origin, issue.inclusive === false ? 'over' : 'at least', issue.minimum);
    case 'too_big':
      return bound(issue.origin, issue.inclusive === false ? 'under' : 'at most', issue.maximum);
    case 'invalid_type':
      return `must be given as ${KINDS[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be ${oneOf(issue.values)}`;
    case 'unrecognized_keys':
      return `there is no field named ${oneOf(issue.keys)}`;
    default:
      return 'is not in a form that is accepted here';
  }
}

/** Of a union's alternatives, the one with the fewest faults is taken as the one that was meant. */
function problemsOf(issue: Issue, within: readonly PropertyKey[] = []): [path: string, words: string][] {
  const path = [...within, ...issue.path];
  const isUnion = issue.code === 'invalid_union' && STOCK.test(issue.message);
  const [meant] = isUnion ? issue.errors.toSorted((a, b) => a.length - b.length) : [];
  return meant ? meant.flatMap((each) => problemsOf(each, path)) : [[path.join('.'), plainWords(issue)]];
}

/** Each problem is `path: words`, and `; ` stands between them. The app's forms find their own by that. */
export function invalidRequest({ issues }: z.ZodError): ApiError {
  const problems = issues.flatMap((issue) => problemsOf(issue));
  return new ApiError('bad_request', problems.map(([path, words]) => (path ? `${path}: ${words}` : words)).join('; '));
}

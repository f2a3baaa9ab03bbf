import {
  type Filter,
  isListedField,
  isOneOf,
  matchesPattern,
  SEVERITIES,
  type SearchField,
  severityRank,
} from '@acs/model';
import { isQueryField, QUERY_FIELDS } from './fields.ts';
import type { QueryProblem, TermToken } from './tokens.ts';

/** Where a value without a field is looked for. */
const BARE_FIELDS: readonly SearchField[] = [
  ...(['session', 'request', 'trace', 'key', 'agent', 'tool', 'capability', 'source'] as const),
  ...(['policy', 'rule', 'reason', 'skill', 'digest', 'memory', 'resource', 'finding', 'verdict'] as const),
];

const SESSION_STATES: ReadonlyMap<string, Filter> = new Map<string, Filter>([
  ['untimed', { op: 'not', of: { op: 'started' } }],
  ['analysis_failed', { op: 'analysis_failed' }],
]);

const term = (field: SearchField, value: string): Filter => ({ op: 'term', field, value });

function bare({ pattern }: TermToken): Filter {
  if (pattern.length > 1)
    return { op: 'or', of: BARE_FIELDS.filter(isListedField).map((field) => ({ op: 'pattern', field, pattern })) };
  const [value = ''] = pattern;
  // Ids may hold colons, so each colon is a possible joint of a correlation uid.
  const uids = [...value.matchAll(/:/g)].map(
    ({ index }): Filter => ({
      op: 'and',
      of: [term('session', value.slice(0, index)), term('request', value.slice(index + 1))],
    }),
  );
  return { op: 'or', of: [...BARE_FIELDS.map((field) => term(field, value)), ...uids] };
}

function severity(value: string): Filter | null {
  const [, comparison = '', name] = /^([<>]=?)?(\w+)$/.exec(value.toLowerCase()) ?? [];
  if (name !== 'none' && !isOneOf(SEVERITIES, name)) return null;
  const rank = severityRank(name === 'none' ? null : name);
  const step = comparison.length === 1 ? 1 : 0;
  if (comparison.startsWith('>')) return { op: 'severity', min: rank + step, max: SEVERITIES.length };
  if (comparison.startsWith('<')) return { op: 'severity', min: 0, max: rank - step };
  return { op: 'severity', min: rank, max: rank };
}

/** What one term selects, or why it is none. */
export function termFilter(token: TermToken): Filter | QueryProblem {
  const { field, pattern, start, valueStart, end } = token;
  if (token.problem) return token.problem;
  if (field === null) return bare(token);
  if (!isQueryField(field)) {
    const message = 'There is no such field. If this is a value with a colon in it, put it in quotes.';
    return { message, start, end: valueStart - 1 };
  }
  if (valueStart === end) return { message: `Write a value straight after "${field}:".`, start, end };

  const refuse = (message: string): QueryProblem => ({ message, start: valueStart, end });
  const { values } = QUERY_FIELDS[field];
  const unknown = refuse(`The values of ${field} are ${values?.join(', ')}.`);
  const [value = ''] = pattern;
  if (field === 'severity') return (pattern.length === 1 && severity(value)) || unknown;
  if (values && !values.some((each) => matchesPattern(each, pattern))) return unknown;
  if (pattern.length === 1) return (field === 'is' && SESSION_STATES.get(value)) || term(field, value);
  if (field === 'is' || !isListedField(field)) return refuse(`The field ${field} takes a whole value, without *.`);
  return { op: 'pattern', field, pattern };
}

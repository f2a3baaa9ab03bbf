import {
  type Filter,
  isListedField,
  isOneOf,
  matchesPattern,
  type Pattern,
  SEVERITIES,
  type SearchField,
  severityRank,
} from '@acs/model';
import { isOfStep, QUERY_FIELDS, type QueryField } from './fields.ts';
import type { Comparison, TermToken } from './tokens.ts';
import type { QueryProblem } from './values.ts';

/** Where a value without a field is looked for. */
const BARE_FIELDS: readonly SearchField[] = [
  ...([
    'session',
    'conversation',
    'request',
    'trace',
    'key',
    'agent',
    'tool',
    'model',
    'capability',
    'source',
  ] as const),
  ...(['policy', 'rule', 'reason', 'skill', 'digest', 'memory', 'resource', 'finding', 'verdict'] as const),
];

export const isLookedForBare = (field: string): boolean => isOneOf(BARE_FIELDS, field);

const CUSTOM = /^custom(?:\.[a-z\d*-]+|\*)$/;
const OUTSIDE = 'This is said of a whole session, not of one step. In a search, write it outside step:( … ).';

const term = (field: SearchField, value: string): Filter => ({ op: 'term', field, value });

function bare(pattern: Pattern): Filter {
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

function severity(value: string, given: Comparison): Filter | null {
  const [, comparison = given, name] = /^([<>]=?)?(\w+)$/.exec(value.toLowerCase()) ?? [];
  if (name !== 'none' && !isOneOf(SEVERITIES, name)) return null;
  const rank = severityRank(name === 'none' ? null : name);
  const step = comparison.length === 1 ? 1 : 0;
  if (comparison.startsWith('>')) return { op: 'severity', min: rank + step, max: SEVERITIES.length };
  if (comparison.startsWith('<')) return { op: 'severity', min: 0, max: rank - step };
  return { op: 'severity', min: rank, max: rank };
}

/** What one value selects, or why it is none. */
function valueFilter(field: QueryField, comparison: Comparison, pattern: Pattern, inStep: boolean): Filter | string {
  const { values } = QUERY_FIELDS[field];
  const unknown = `The values of ${field} are ${values?.join(', ')}.`;
  const [value = ''] = pattern;
  if (field === 'severity') return (pattern.length === 1 && severity(value, comparison)) || unknown;
  // Rules come and go, so only the form of their codes is known here.
  const isOfRule = field === 'finding' && CUSTOM.test(pattern.join('*'));
  if (values && !isOfRule && !values.some((each) => matchesPattern(each, pattern)))
    return field === 'finding' ? `${unknown} A rule's is custom. and its id.` : unknown;
  if (pattern.length > 1)
    return field === 'is' || !isListedField(field)
      ? `The field ${field} takes a whole value, without *.`
      : { op: 'pattern', field, pattern };
  if (field === 'is' && value === 'untimed')
    return inStep ? term(field, 'untimed_step') : { op: 'not', of: { op: 'started' } };
  if (inStep && !isOfStep(field, value)) return OUTSIDE;
  return field === 'is' && value === 'analysis_failed' ? { op: 'analysis_failed' } : term(field, value);
}

/** A list is also read as one value, as in `source:cn=a,dc=b`, unless the field has a fixed list of them. */
const alsoWhole = ({ field, values, whole }: TermToken): Pattern[] =>
  values.length > 1 && field !== 'value' && !(field !== null && QUERY_FIELDS[field as QueryField].values)
    ? [whole]
    : [];

/** How much of the limit on terms it takes. Each colon in a bare value is one more reading, as a correlation uid. */
export const weightOf = (token: TermToken): number =>
  [...token.values.map(({ pattern }) => pattern), ...alsoWhole(token)].reduce(
    (sum, pattern) => sum + (token.field === null ? pattern.join('').split(':').length : 1),
    0,
  );

/** What a term without slips selects, or why it is none. */
export function termFilter(token: TermToken, inStep: boolean): Filter | QueryProblem {
  const { comparison, start, end } = token;
  const field = token.field as QueryField | null;
  if (inStep && field !== null && !isOfStep(field)) return { message: OUTSIDE, start, end };
  const of: Filter[] = [];
  for (const { pattern, ...span } of [
    ...token.values,
    ...alsoWhole(token).map((pattern) => ({ pattern, start, end })),
  ]) {
    const filter = field === null ? bare(pattern) : valueFilter(field, comparison, pattern, inStep);
    if (typeof filter === 'string') return { message: filter, ...span };
    of.push(filter);
  }
  const any: Filter = (of.length === 1 && of[0]) || { op: 'or', of };
  return comparison === '!=' ? { op: 'not', of: any } : any;
}

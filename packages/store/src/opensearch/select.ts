import {
  type Filter,
  isOneOf,
  type ListedField,
  matchesPattern,
  type Pattern,
  type Term,
  TRIAGE_FIELDS,
} from '@acs/model';
import { FAILED_ANALYSIS_PRIORITY, UNTIMED } from '../queue-order.ts';
import { NO_FIRST } from '../steps/table.ts';
import type { Mark, Tenants } from '../store.ts';
import type { Cluster } from './cluster.ts';
import { all, among, any, collect, has, inTenants, is, NOTHING, not, type Query, range } from './search.ts';
import { fromKeyword, isLong, isLongKeyword, toKeyword, toWildcard } from './text.ts';
import { markStamp, readMarks } from './work.ts';
import { keywordOf, type Row } from './write-queue.ts';

/** Queries on the queue. Marks live in work documents, so they are read first and enter a query as keys. */
export interface Selector {
  select(tenants: Tenants, filter?: Filter): Promise<Query>;
  /** Those of every tenant. */
  marks(): Promise<readonly Mark[]>;
}

export const pathOf = (field: string): string => (field === 'tenant' || field === 'key' ? field : `terms.${field}`);

export const markedBy = (marks: readonly Mark[]): Query =>
  among(
    'key',
    marks.map(({ key }) => key),
  );

/** A session that nobody has given a status is new. */
export function hasMark(marks: readonly Mark[], field: string, fits: (value: string) => boolean): Query {
  const own = marks.filter((mark) => mark.field === field);
  const marked = markedBy(own.filter(({ value }) => fits(value)));
  return field === 'status' && fits('new') ? any([marked, not(markedBy(own))]) : marked;
}

interface LongValues {
  readonly key: string;
  readonly long: readonly string[];
  readonly keywords: readonly string[];
}

type LongValuesIn = (field: string) => Promise<LongValues[]>;

/** The sessions that have a value too long for a keyword in this field, with all their values in it that are. */
export async function longValues(cluster: Cluster, scope: Query, field: string): Promise<LongValues[]> {
  const body = { query: all(scope, is('longFields', field)), _source: ['key', 'longTerms', pathOf(field)] };
  return (await collect<Row>(cluster, 'queue', body)).map(({ key, longTerms, terms }) => ({
    key,
    long: (JSON.parse(longTerms) as Term[]).filter((term) => term.field === field).map(({ value }) => value),
    keywords: terms[field] ?? [],
  }));
}

export function createSelector(cluster: Cluster): Selector {
  let cached: { stamp: number; marks: readonly Mark[] } = { stamp: 0, marks: [] };

  async function marks(): Promise<readonly Mark[]> {
    const stamp = await markStamp(cluster, 'all');
    if (stamp !== cached.stamp) cached = { stamp, marks: await readMarks(cluster, all()) };
    return cached.marks;
  }

  /** A wildcard would match a long value's digest, so sessions that have one are matched here instead. */
  async function hasPattern(longIn: LongValuesIn, field: ListedField, pattern: Pattern): Promise<Query> {
    const fits = (value: string): boolean => matchesPattern(value, pattern);
    if (isOneOf(TRIAGE_FIELDS, field)) return hasMark(await marks(), field, fits);
    const wildcard = isLong(pattern.join('')) ? NOTHING : { wildcard: { [pathOf(field)]: toWildcard(pattern) } };
    const sessions = await longIn(field);
    // A query may have 1,024 clauses, and a bare wildcard takes at least one for each field.
    if (sessions.length === 0) return wildcard;
    const keys = sessions
      .filter(
        ({ long, keywords }) => long.some(fits) || keywords.some((k) => !isLongKeyword(k) && fits(fromKeyword(k))),
      )
      .map(({ key }) => key);
    return any([among('key', keys), all(wildcard, not(is('longFields', field)))]);
  }

  async function hasTerm({ field, value }: Term): Promise<Query> {
    if (isOneOf(TRIAGE_FIELDS, field)) return hasMark(await marks(), field, (marked) => marked === value);
    return is(pathOf(field), field === 'key' ? toKeyword(value) : keywordOf({ field, value }));
  }

  async function matching(longIn: LongValuesIn, filter: Filter): Promise<Query> {
    switch (filter.op) {
      case 'and':
      case 'or': {
        const parts: Query[] = [];
        for (const each of filter.of) parts.push(await matching(longIn, each));
        return filter.op === 'or' ? any(parts) : { bool: { filter: parts } };
      }
      case 'not':
        return not(await matching(longIn, filter.of));
      case 'term':
        return hasTerm(filter);
      case 'pattern':
        return hasPattern(longIn, filter.field, filter.pattern);
      case 'severity':
        return range('severity', { gte: filter.min, lte: filter.max });
      case 'started':
        return range('startedMs', { gte: Math.max(filter.from ?? UNTIMED, UNTIMED + 1), lt: filter.to });
      case 'first_step':
        return range('steps.first', { gte: filter.from, lt: filter.to ?? NO_FIRST });
      case 'steps_around':
        return any([
          all(range('steps.last', { gte: filter.from }), range('steps.first', { lt: filter.to ?? NO_FIRST })),
          not(has('steps.last')),
        ]);
      case 'keys':
        return among('key', filter.keys);
      case 'step':
        throw new Error('A filter with a step must pass through withStepSearch.');
      case 'changed':
        return range('revision', { gt: filter.after });
      case 'analysis_failed':
        return is('priority', FAILED_ANALYSIS_PRIORITY);
    }
  }

  return {
    marks,
    async select(tenants, filter) {
      const scope = inTenants(tenants);
      const read = new Map<string, LongValues[]>();
      const longIn: LongValuesIn = async (field) => {
        const sessions = read.get(field) ?? (await longValues(cluster, scope, field));
        read.set(field, sessions);
        return sessions;
      };
      return filter ? all(scope, await matching(longIn, filter)) : scope;
    },
  };
}

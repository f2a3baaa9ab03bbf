import { hash } from 'node:crypto';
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
import type { Tenants } from '../store.ts';
import { toColumn } from './codec.ts';
import type { Connection, Parameters } from './connection.ts';

export interface Where {
  readonly sql: string;
  readonly parameters: Parameters;
}

/**
 * Request and trace ids are random and as many as the records. In a B-tree each would dirty a page of its own, so they
 * go into a full-text index, which merges sorted runs, as one token each.
 */
export const isIdTerm = ({ field }: Term): boolean => field === 'request' || field === 'trace';
export const idToken = ({ field, value }: Term): string => hash('sha256', `${field}:${toColumn(value)}`).slice(0, 20);

export const where = (sql: string, ...parameters: Parameters): Where => ({ sql, parameters });

export const joined = (operator: 'AND' | 'OR', parts: readonly Where[]): Where => ({
  sql: `(${parts.map((part) => part.sql).join(` ${operator} `) || (operator === 'AND' ? 'TRUE' : 'FALSE')})`,
  parameters: parts.flatMap((part) => part.parameters),
});

export const inTenants = (tenants: Tenants): Where =>
  tenants === 'all' ? where('TRUE') : where('tenant IN (SELECT value FROM json_each(?))', JSON.stringify(tenants));

/** `takesNew` also selects the sessions that nobody has given a status. */
function hasMark(field: string, value: Where, takesNew: boolean): Where {
  const marked = where(
    `key IN (SELECT key FROM work_marks WHERE field = ? AND ${value.sql})`,
    field,
    ...value.parameters,
  );
  const unmarked = where("key NOT IN (SELECT key FROM work_marks WHERE field = 'status')");
  return field === 'status' && takesNew ? joined('OR', [marked, unmarked]) : marked;
}

function hasTerm(term: Term): Where {
  const value = toColumn(term.value);
  if (isOneOf(TRIAGE_FIELDS, term.field)) return hasMark(term.field, where('value = ?', value), value === 'new');
  if (term.field === 'tenant') return where('tenant = ?', value);
  if (term.field === 'session') return where('session IN (SELECT pk FROM sessions WHERE id = ?)', value);
  if (term.field === 'key') return where('session IN (SELECT pk FROM sessions WHERE key = ?)', value);
  if (isIdTerm(term)) return where('session IN (SELECT rowid FROM index_ids WHERE index_ids MATCH ?)', idToken(term));
  return where('session IN (SELECT session FROM index_terms WHERE field = ? AND value = ?)', term.field, value);
}

/** The first piece bounds an index range. Half a surrogate pair is left out of it, being stored unlike a whole one. */
function fits(column: string, pattern: Pattern): Where {
  const prefix = toColumn((pattern[0] ?? '').replace(/\p{Cs}$/u, ''));
  const sql = `${column} >= ? AND ${column} < ? || x'ff' AND matches(${column}, ?)`;
  return where(sql, prefix, prefix, JSON.stringify(pattern));
}

function hasPattern(field: ListedField, pattern: Pattern): Where {
  if (isOneOf(TRIAGE_FIELDS, field)) return hasMark(field, fits('value', pattern), matchesPattern('new', pattern));
  if (field === 'tenant') return joined('AND', [fits('tenant', pattern)]);
  if (field === 'session') {
    const { sql, parameters } = fits('id', pattern);
    return where(`session IN (SELECT pk FROM sessions WHERE ${sql})`, ...parameters);
  }
  const { sql, parameters } = fits('value', pattern);
  const values = `SELECT value FROM index_values WHERE field = ? AND ${sql}`;
  const sessions = `SELECT session FROM index_terms WHERE field = ? AND value IN (${values})`;
  return where(`session IN (${sessions})`, field, field, ...parameters);
}

/** A condition on `index_sessions`. */
function matching(filter: Filter): Where {
  switch (filter.op) {
    case 'and':
      return joined('AND', filter.of.map(matching));
    case 'or':
      return joined('OR', filter.of.map(matching));
    case 'not': {
      const inner = matching(filter.of);
      return where(`NOT (${inner.sql})`, ...inner.parameters);
    }
    case 'term':
      return hasTerm(filter);
    case 'severity':
      return where('severity BETWEEN ? AND ?', filter.min, filter.max);
    case 'pattern':
      return hasPattern(filter.field, filter.pattern);
    case 'started': {
      const from = Math.max(filter.from ?? UNTIMED, UNTIMED + 1);
      return where('started_ms BETWEEN ? AND ?', from, (filter.to ?? Number.POSITIVE_INFINITY) - 1);
    }
    case 'changed':
      return where('session IN (SELECT session FROM index_sessions WHERE revision > ?)', filter.after);
    case 'analysis_failed':
      return where('priority = ?', FAILED_ANALYSIS_PRIORITY);
  }
}

export const selecting = (tenants: Tenants, filter: Filter | undefined): Where =>
  joined('AND', [inTenants(tenants), ...(filter ? [matching(filter)] : [])]);

/** The row number of a session that the caller may see. */
export function sessionRow(db: Connection, tenants: Tenants, key: string): number | undefined {
  const scope = inTenants(tenants);
  return db.get<{ pk: number }>(`SELECT pk FROM sessions WHERE key = ? AND ${scope.sql}`, key, ...scope.parameters)?.pk;
}

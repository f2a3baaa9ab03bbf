import { hash } from 'node:crypto';
import type { Filter, Term } from '@acs/model';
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

const where = (sql: string, ...parameters: Parameters): Where => ({ sql, parameters });

export const joined = (operator: 'AND' | 'OR', parts: readonly Where[]): Where => ({
  sql: `(${parts.map((part) => part.sql).join(` ${operator} `) || (operator === 'AND' ? 'TRUE' : 'FALSE')})`,
  parameters: parts.flatMap((part) => part.parameters),
});

export const inTenants = (tenants: Tenants): Where =>
  tenants === 'all' ? where('TRUE') : where('tenant IN (SELECT value FROM json_each(?))', JSON.stringify(tenants));

function hasTerm(term: Term): Where {
  const value = toColumn(term.value);
  if (term.field === 'tenant') return where('tenant = ?', value);
  if (term.field === 'session') return where('session IN (SELECT pk FROM sessions WHERE id = ?)', value);
  if (isIdTerm(term)) return where('session IN (SELECT rowid FROM index_ids WHERE index_ids MATCH ?)', idToken(term));
  return where('session IN (SELECT session FROM index_terms WHERE field = ? AND value = ?)', term.field, value);
}

/** A condition on `index_sessions`. */
export function matching(filter: Filter): Where {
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
  }
}

/** The row number of a session that the caller may see. */
export function sessionRow(db: Connection, tenants: Tenants, key: string): number | undefined {
  const scope = inTenants(tenants);
  return db.get<{ pk: number }>(`SELECT pk FROM sessions WHERE key = ? AND ${scope.sql}`, key, ...scope.parameters)?.pk;
}

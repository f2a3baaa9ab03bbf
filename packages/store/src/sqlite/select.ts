import { type Filter, isOneOf, matchesPattern, type Pattern, TRIAGE_FIELDS } from '@acs/model';
import { toColumn } from '../codec.ts';
import { idToken, isIdTerm } from '../id-tokens.ts';
import { FAILED_ANALYSIS_PRIORITY } from '../queue-order.ts';
import { NO_FIRST, NO_LAST } from '../steps/table.ts';
import type { Tenants } from '../store.ts';
import type { Connection, Parameters } from './connection.ts';
import { holding, noSessions, SEVERITY } from './postings.ts';
import { has, intersect, listOf, put, type SessionSet, sizeOf, subtract, unite } from './session-set.ts';
import { eachStart } from './starts.ts';
import { among, inTenants, rowNumbers, type Where, where } from './where.ts';

const PASSED_PER_LOOKUP = 8;

/** The first piece bounds an index range. Half a surrogate pair is left out of it, being stored unlike a whole one. */
function fits(column: string, pattern: Pattern): Where {
  const prefix = toColumn((pattern[0] ?? '').replace(/\p{Cs}$/u, ''));
  const sql = `${column} >= ? AND ${column} < ? || x'ff' AND matches(${column}, ?)`;
  return where(sql, prefix, prefix, JSON.stringify(pattern));
}

/** Those of `scope` that a query of row numbers finds. */
function found(db: Connection, scope: SessionSet, sql: string, ...parameters: Parameters): SessionSet {
  const set = new Uint8Array(scope.length);
  for (const session of rowNumbers(db, { sql, parameters })) if (has(scope, session)) put(set, session);
  return set;
}

function withValue(db: Connection, scope: SessionSet, filter: Extract<Filter, { field: string }>): SessionSet {
  const { field } = filter;
  const test = (column: string): Where =>
    filter.op === 'term' ? where(`${column} = ?`, toColumn(filter.value)) : fits(column, filter.pattern);
  if (filter.op === 'term' && isIdTerm(filter))
    return found(db, scope, 'SELECT rowid FROM index_ids WHERE index_ids MATCH ?', idToken(filter));
  if (field === 'session' || field === 'key') {
    const { sql, parameters } = test(field === 'key' ? 'key' : 'id');
    return found(db, scope, `SELECT pk FROM sessions WHERE ${sql}`, ...parameters);
  }
  if (!isOneOf(TRIAGE_FIELDS, field)) return intersect(holding(db, field, test('value')), scope);

  const marked = ({ sql, parameters }: Where): SessionSet =>
    found(
      db,
      scope,
      `SELECT pk FROM work_marks JOIN sessions USING (key) WHERE field = ? AND ${sql}`,
      field,
      ...parameters,
    );
  const takesNew = filter.op === 'term' ? filter.value === 'new' : matchesPattern('new', filter.pattern);
  const set = marked(test('value'));
  return field === 'status' && takesNew ? unite(set, subtract(scope.slice(), marked(where('TRUE')))) : set;
}

/** A new set of those in `scope` that match. */
function matching(db: Connection, scope: SessionSet, filter: Filter): SessionSet {
  switch (filter.op) {
    case 'and':
      return filter.of.reduce((set, each) => matching(db, set, each), scope.slice() as SessionSet);
    case 'or':
      return filter.of.reduce((set, each) => unite(set, matching(db, scope, each)), noSessions(db));
    case 'not':
      return subtract(scope.slice(), matching(db, scope, filter.of));
    case 'term':
    case 'pattern':
      return withValue(db, scope, filter);
    case 'severity': {
      const inRange = where('CAST(value AS INTEGER) BETWEEN ? AND ?', filter.min, filter.max);
      return intersect(holding(db, SEVERITY, inRange), scope);
    }
    case 'started': {
      const { from = Number.NEGATIVE_INFINITY, to = Number.POSITIVE_INFINITY } = filter;
      const set = noSessions(db);
      eachStart(db, scope, (ms, session) => {
        if (ms >= from && ms < to) put(set, session);
      });
      return set;
    }
    case 'first_step': {
      const { from = NO_LAST, to = NO_FIRST } = filter;
      const sql = 'SELECT session FROM index_steps WHERE last_ms >= ? AND first_ms >= ? AND first_ms < ?';
      return found(db, scope, sql, from, from, to);
    }
    case 'steps_around': {
      const around = where(
        'last_ms >= ? AND first_ms < ? OR last_ms IS NULL',
        filter.from ?? NO_LAST,
        filter.to ?? NO_FIRST,
      );
      // An open range holds much of the store, so a few sessions are looked up instead.
      const isFew = sizeOf(scope) * PASSED_PER_LOOKUP < scope.length * 8;
      const { sql, parameters } = isFew ? among('session', listOf(scope)) : where('TRUE');
      const query = `SELECT session FROM index_steps ${isFew ? 'NOT INDEXED' : ''} WHERE ${sql} AND (${around.sql})`;
      return found(db, scope, query, ...parameters, ...around.parameters);
    }
    case 'keys': {
      const { sql, parameters } = among('key', filter.keys);
      return found(db, scope, `SELECT pk FROM sessions WHERE ${sql}`, ...parameters);
    }
    case 'step':
      throw new Error('A filter with a step must pass through withStepSearch.');
    case 'changed':
      return found(db, scope, 'SELECT session FROM index_sessions WHERE revision > ?', filter.after);
    case 'analysis_failed':
      return found(db, scope, 'SELECT session FROM index_sessions WHERE priority = ?', FAILED_ANALYSIS_PRIORITY);
  }
}

/** Call it within `db.read`, together with whatever uses the set. */
export function select(db: Connection, tenants: Tenants, filter?: Filter): SessionSet {
  const visible = holding(db, 'tenant', inTenants(tenants, 'value'));
  return filter ? matching(db, visible, filter) : visible;
}

/** The same as a condition on `index_sessions`. */
export const selecting = (db: Connection, tenants: Tenants, filter: Filter | undefined): Where =>
  filter ? among('session', listOf(db.read(() => select(db, tenants, filter)))) : inTenants(tenants);

import { isDeepStrictEqual } from 'node:util';
import type { LogRow, LogStore } from '../log-store.ts';
import type { Cluster } from './cluster.ts';
import { getOne, newId, slices, type Write, write } from './documents.ts';
import { all, among, any, collect, is, NOTHING, type Query, range } from './search.ts';
import { digestOf } from './text.ts';

interface Stored {
  readonly json: string;
  readonly writer: string;
}

/** A row of all tenants names none, and so is found by nobody who holds a list of them. */
export function logWrite(row: LogRow, writer: string): Write {
  const { seq, at, action, sessions } = row;
  const tenants = row.tenants === 'all' ? [] : [...new Set(row.tenants)];
  const filed = { seq, at, action, sessions, tenants, tenantCount: tenants.length, actor: digestOf(row.actor) };
  return { index: 'log', id: String(seq), source: { ...filed, writer, json: JSON.stringify(row) }, over: null };
}

const heldBy = (terms: readonly string[]): Query =>
  terms.length === 0 ? NOTHING : { terms_set: { tenants: { terms, minimum_should_match_field: 'tenantCount' } } };

/** OpenSearch's default for one `terms` query. */
const MOST_TERMS = 65_536;

const naming = (keys: readonly string[]): Query =>
  any(Array.from(slices(keys, MOST_TERMS), (some) => among('sessions', some)));

/** Verification compares a row's filing with its text, so a row that is filed otherwise than it says must show it. */
function toRow({ json, ...filed }: Stored): LogRow {
  const row: LogRow = JSON.parse(json);
  const { json: _, ...expected } = logWrite(row, filed.writer).source as Stored;
  return isDeepStrictEqual(filed, expected) ? row : { ...row, action: '' };
}

export const openSearchLog = (cluster: Cluster): LogStore => ({
  /** One at a time: a bulk request would go on past a number that is taken. */
  async appendLog(rows) {
    const writer = newId();
    for (const [index, row] of rows.entries()) {
      const [written] = await write(cluster, [logWrite(row, writer)]);
      if (!written && (await getOne<Stored>(cluster, 'log', String(row.seq)))?._source.writer !== writer) return index;
    }
    return rows.length;
  },
  async readLog(tenants, { actor, action, sessions, from, to, order, past, limit }) {
    const given = (field: string, value: string | undefined): Query => (value === undefined ? all() : is(field, value));
    const query = all(
      tenants === 'all' ? all() : heldBy(tenants),
      given('actor', actor === undefined ? undefined : digestOf(actor)),
      given('action', action),
      sessions === undefined ? all() : naming(sessions),
      range('at', { gte: from, lt: to }),
      range('seq', order === 'newest' ? { lt: past } : { gt: past }),
    );
    const sort = [{ seq: order === 'newest' ? 'desc' : 'asc' }];
    return (await collect<Stored>(cluster, 'log', { query, sort }, limit)).map(toRow);
  },
});

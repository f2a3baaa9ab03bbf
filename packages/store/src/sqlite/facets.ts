import { isOneOf, type ListedField, TRIAGE_FIELDS } from '@acs/model';
import { fromColumn } from '../codec.ts';
import { rankValues } from '../rank-values.ts';
import type { Tenants, ValueCounts, ValueQuery } from '../store.ts';
import type { Connection } from './connection.ts';
import { countIn, heldBy, type Posting } from './postings.ts';
import { select } from './select.ts';
import { eachIn, has, listOf, type SessionSet, sizeOf } from './session-set.ts';
import { among } from './where.ts';

/** Adds to the count of a value, given as in its column. */
type Add = (field: string, value: string, count: number) => void;

/** Reading all that one session holds takes about as long as reading this many postings. */
const POSTINGS_PER_SESSION = 4;

/** From the field's postings or, where it has many values and the matches are few, from the matches. */
function countTerms(db: Connection, matches: SessionSet, fields: readonly ListedField[], add: Add): void {
  const { sql, parameters } = among('field', fields);
  const postings = `FROM index_postings WHERE ${sql}`;
  const hasMany = db.get(
    `SELECT 1 ${postings} LIMIT 1 OFFSET ?`,
    ...parameters,
    POSTINGS_PER_SESSION * sizeOf(matches),
  );
  if (hasMany) {
    eachIn(matches, (session) => {
      for (const [field, value] of heldBy(db, session)) if (isOneOf(fields, field)) add(field, value, 1);
    });
    return;
  }
  for (const row of db.all<Posting & { field: string; value: string }>(`SELECT * ${postings}`, ...parameters))
    add(row.field, row.value, countIn(matches, row));
}

function countMarks(db: Connection, matches: SessionSet, field: ListedField, add: Add): void {
  const rows = db.all<{ value: string; sessions: string }>(
    `SELECT value, json_group_array(DISTINCT pk) AS sessions FROM work_marks JOIN sessions USING (key)
     WHERE field = ? GROUP BY value`,
    field,
  );
  let unmarked = sizeOf(matches);
  for (const { value, sessions } of rows) {
    const count = (JSON.parse(sessions) as number[]).filter((session) => has(matches, session)).length;
    add(field, value, count);
    unmarked -= count;
  }
  if (field === 'status') add(field, 'new', unmarked);
}

function countIds(db: Connection, matches: SessionSet, add: Add): void {
  const { sql, parameters } = among('pk', listOf(matches));
  for (const { id } of db.all<{ id: string }>(`SELECT id FROM sessions WHERE ${sql}`, ...parameters))
    add('session', id, 1);
}

export function countValues(db: Connection, tenants: Tenants, query: ValueQuery): ValueCounts[] {
  const { fields, filter } = query;
  const counts = new Map<string, Map<string, number>>(fields.map((field) => [field, new Map()]));
  const add: Add = (field, value, count) => {
    const values = counts.get(field);
    if (count > 0) values?.set(value, count + (values.get(value) ?? 0));
  };
  db.read(() => {
    const matches = select(db, tenants, filter);
    const marked = fields.filter((field) => isOneOf(TRIAGE_FIELDS, field));
    for (const field of new Set(marked)) countMarks(db, matches, field, add);
    if (fields.includes('session')) countIds(db, matches, add);
    countTerms(db, matches, fields, add);
  });
  return fields.map((field) => {
    const values = Array.from(counts.get(field) ?? [], ([value, count]) => [fromColumn(value), count] as const);
    return rankValues(field, values, query);
  });
}

import { type Filter, severityRank } from '@acs/model';
import type { Heading } from '../step-store.ts';
import type { StartCounts, StartSpan, Tenants } from '../store.ts';
import type { Connection } from './connection.ts';
import { FAILURES, holding, SEVERITY } from './postings.ts';
import { select } from './select.ts';
import { has, sizeOf } from './session-set.ts';
import { eachStart } from './starts.ts';
import { where } from './where.ts';

export const countSessions = (db: Connection, tenants: Tenants, filter?: Filter): number =>
  db.read(() => sizeOf(select(db, tenants, filter)));

export function startSpan(db: Connection, tenants: Tenants, filter: Filter | undefined): StartSpan | null {
  const span = { first: Number.POSITIVE_INFINITY, last: Number.NEGATIVE_INFINITY };
  db.read(() =>
    eachStart(db, select(db, tenants, filter), (ms) => {
      if (ms < span.first) span.first = ms;
      if (ms > span.last) span.last = ms;
    }),
  );
  return span.first <= span.last ? span : null;
}

export function headingsIn(db: Connection): (session: number) => Heading {
  const critical = holding(db, SEVERITY, where('value = ?', String(severityRank('critical'))));
  const failures = holding(db, FAILURES, where('TRUE'));
  return (session) => {
    if (has(critical, session)) return 'critical';
    return has(failures, session) ? 'failures' : 'other';
  };
}

export function countStarts(
  db: Connection,
  tenants: Tenants,
  width: number,
  filter: Filter | undefined,
): StartCounts[] {
  const buckets = new Map<number, { -readonly [Key in keyof StartCounts]: number }>();
  db.read(() => {
    const headingOf = headingsIn(db);
    eachStart(db, select(db, tenants, filter), (ms, session) => {
      const index = Math.floor(ms / width);
      let bucket = buckets.get(index);
      if (bucket === undefined) {
        bucket = { start: index * width, critical: 0, failures: 0, other: 0 };
        buckets.set(index, bucket);
      }
      bucket[headingOf(session)]++;
    });
  });
  return [...buckets.values()].sort((a, b) => a.start - b.start);
}

import type { DirtyQuery, DirtySession } from '../store.ts';
import type { Cluster } from './cluster.ts';
import { change, nextRevision } from './documents.ts';
import { all, collect, has, is, not, range, scan } from './search.ts';

export interface StoredTombstone {
  readonly idDigest: string;
  readonly removedAt: number;
  readonly lastReceivedAt: number;
  readonly maxAgeMs: number;
  readonly records: number;
  readonly first: number;
  readonly last: number;
}

/**
 * A session's one changing document, written only over the version that was read. A block is evidence once its head
 * names it, so one write both adds evidence and makes the session dirty, and one write removes a session.
 */
export interface Head {
  readonly key: string;
  readonly tenant: string;
  /** JSON. Gone while the session has no evidence. */
  readonly id?: string;
  readonly blocks: readonly string[];
  readonly recordCount: number;
  readonly receivedAt: number;
  readonly changedAt: number;
  readonly dirtySince: number | null;
  readonly notBefore: number;
  /** Of its analysis, unless that failed. */
  readonly rules?: string;
  readonly tombstone?: StoredTombstone;
  /** Blocks that hold only the identities of removed records. */
  readonly removed: readonly string[];
  /** Its documents from before this revision are yet to be deleted. */
  readonly purgeBefore?: number;
}

export const emptyHead = (key: string, tenant: string): Head => ({
  ...{ key, tenant, blocks: [], removed: [] },
  ...{ recordCount: 0, receivedAt: 0, changedAt: 0, dirtySince: null, notBefore: 0 },
});

export const HAS_EVIDENCE = range('recordCount', { gt: 0 });

/** A longer wait is void, or a clock that was once ahead would hold a session's new evidence back until then. */
const LONGEST_WAIT_MS = 600_000;

export async function dirtySessions(cluster: Cluster, asked: DirtyQuery): Promise<DirtySession[]> {
  const query =
    'dueAt' in asked
      ? all(has('dirtySince'), not(range('notBefore', { gt: asked.dueAt, lte: asked.dueAt + LONGEST_WAIT_MS })))
      : range('dirtySince', { lte: asked.dirtyAt });
  const body = { query, sort: ['dirtySince', 'key'], _source: ['key', 'id', 'recordCount', 'changedAt'] };
  const found = await collect<DirtySession>(cluster, 'sessions', body, asked.limit);
  return found.map((session) => ({ ...session, id: JSON.parse(session.id) }));
}

export async function requireRules(cluster: Cluster, version: string): Promise<void> {
  const query = all(HAS_EVIDENCE, not(has('dirtySince')), not(is('rules', version)));
  for await (const page of scan(cluster, 'sessions', { query, _source: false })) {
    if (page.length === 0) return;
    const revision = await nextRevision(cluster);
    const keys = page.map(({ _id }) => _id);
    await change<Head>(cluster, 'sessions', keys, (head) => {
      if (head.recordCount === 0 || head.dirtySince !== null || head.rules === version) return null;
      const changedAt = Math.max(revision, head.changedAt);
      return { ...head, changedAt, dirtySince: changedAt, notBefore: 0 };
    });
  }
}

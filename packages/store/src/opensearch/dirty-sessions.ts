import type { DirtyQuery, DirtySession, IndexStore } from '../store.ts';
import type { Cluster } from './cluster.ts';
import { change, getOne, nextRevision, write } from './documents.ts';
import { HAS_EVIDENCE, type Head } from './heads.ts';
import { all, any, collect, has, inTenants, is, NOTHING, not, type Query, range, scan } from './search.ts';

type Listed = DirtySession & Pick<Head, 'dirtySince'>;

/** A longer wait is void, or a clock that was once ahead would hold a session's new evidence back until then. */
const LONGEST_WAIT_MS = 600_000;

const isDue = (asked: DirtyQuery): Query =>
  'dueAt' in asked
    ? all(has('dirtySince'), not(range('notBefore', { gt: asked.dueAt, lte: asked.dueAt + LONGEST_WAIT_MS })))
    : range('dirtySince', { lte: asked.dirtyAt });

const lacksAnalysisBy = (version: string): Query =>
  all(any([HAS_EVIDENCE, is('isTouched', true)]), not(has('dirtySince')), not(is('rules', version)));

/** Not one whose analysis failed, or it would be tried without end. */
const hasOtherAnalysis = (version: string): Query => all(lacksAnalysisBy(version), has('rules'));

async function makeDirty(cluster: Cluster, query: Query, version: string): Promise<void> {
  for await (const page of scan(cluster, 'sessions', { query, _source: false })) {
    if (page.length === 0) return;
    const revision = await nextRevision(cluster);
    const keys = page.map(({ _id }) => _id);
    await change<Head>(cluster, 'sessions', keys, (head) => {
      if (head.id === undefined || head.dirtySince !== null || head.rules === version) return null;
      const changedAt = Math.max(revision, head.changedAt);
      return { ...head, changedAt, dirtySince: changedAt, notBefore: 0 };
    });
  }
}

/**
 * A replica of the release before may go on analysing, by its own rules and without the newer search fields. So the
 * consoles that hold the rules last required keep making such sessions dirty. The others stand back, or two would
 * undo each other's work for ever.
 */
export function dirtyTracker(cluster: Cluster): Pick<IndexStore, 'requireRules' | 'dirtySessions'> {
  let required: string | undefined;

  async function reclaim(version: string): Promise<void> {
    const latest = await getOne<{ version: string }>(cluster, 'meta', 'rules');
    if (latest?._source.version === version) await makeDirty(cluster, hasOtherAnalysis(version), version);
  }

  return {
    async requireRules(version) {
      await write(cluster, [{ index: 'meta', id: 'rules', source: { version } }]);
      required = version;
      await makeDirty(cluster, lacksAnalysisBy(version), version);
    },
    async dirtySessions(asked) {
      // One request finds both. Those that are not dirty sort last, and are listed by a later call.
      const waiting = any([isDue(asked), required === undefined ? NOTHING : hasOtherAnalysis(required)]);
      const query = all(inTenants(asked.tenants ?? 'all'), waiting);
      const _source = ['key', 'tenant', 'id', 'recordCount', 'changedAt', 'dirtySince'];
      const found = await collect<Listed>(
        cluster,
        'sessions',
        { query, sort: ['dirtySince', 'key'], _source },
        asked.limit,
      );
      const dirty = found.filter(({ dirtySince }) => dirtySince !== null);
      if (required !== undefined && dirty.length < found.length) await reclaim(required);
      return dirty.map(({ dirtySince, id, ...session }) => ({ ...session, id: JSON.parse(id) }));
    },
  };
}

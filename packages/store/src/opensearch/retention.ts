import type { Tombstone } from '@acs/model';
import type { AuditStore } from '../audit-store.ts';
import type { ExpiredSession, RetentionStore } from '../retention-store.ts';
import type { Cluster } from './cluster.ts';
import { HAS_EVIDENCE, type Head, type StoredTombstone } from './heads.ts';
import { locked } from './lock.ts';
import { placeOf } from './place.ts';
import { purge, removeSessions } from './removal.ts';
import { workStamp } from './removal-notice.ts';
import { inPeriod } from './rollups.ts';
import { all, among, collect, count, inTenants, is, range, search } from './search.ts';
import { deleteOldStrays } from './strays.ts';
import { idDigest } from './text.ts';

type Buried = Pick<Head, 'key' | 'tenant'> & { readonly tombstone: StoredTombstone };

const BURIED = ['key', 'tenant', 'tombstone'];

function toTombstone({ key, tenant, tombstone }: Buried): Tombstone {
  const { removedAt, lastReceivedAt, maxAgeMs, records } = tombstone;
  return { key, tenant, removedAt, lastReceivedAt, maxAgeMs, records };
}

export const openSearchRetention = (cluster: Cluster): RetentionStore & Pick<AuditStore, 'listRemoved'> => ({
  place: () => placeOf(cluster),
  workStamp: (tenant, kind) => workStamp(cluster, tenant, kind),
  async listExpired(tenants, { before, past, limit }) {
    const { hits } = await search<ExpiredSession>(cluster, 'sessions', {
      query: all(inTenants(tenants), HAS_EVIDENCE, range('receivedAt', { lt: before })),
      ...{ sort: ['receivedAt', 'key'], search_after: past && [past.receivedAt, past.key], size: limit },
      _source: ['key', 'tenant', 'id', 'recordCount', 'receivedAt'],
    });
    return hits.hits.map(({ _source }) => ({ ..._source, id: JSON.parse(_source.id) }));
  },
  removeSessions: (removal) => removeSessions(cluster, removal),
  removeLeftovers: (before) => deleteOldStrays(cluster, before),
  async getTombstones(tenants, asked) {
    const wanted = 'keys' in asked ? among('key', asked.keys) : is('tombstone.idDigest', idDigest(asked.sessionId));
    const query = all(inTenants(tenants), inPeriod('tombstone', {}), wanted);
    const body = { query, sort: ['tenant', 'key'], _source: BURIED };
    return (await collect<Buried>(cluster, 'sessions', body)).map(toTombstone);
  },
  async listRemoved(tenants, { offset, limit, ...period }) {
    const query = all(inTenants(tenants), inPeriod('tombstone', period));
    const body = { query, sort: [{ 'tombstone.removedAt': 'desc' }, 'key'], _source: BURIED };
    const found = await collect<Buried>(cluster, 'sessions', body, offset + limit);
    return { items: found.slice(offset).map(toTombstone), total: await count(cluster, 'sessions', query) };
  },
  /** Deleted documents stay in the cluster's files until it merges them, which is not the console's to decide. */
  async scrub(_, also) {
    if (also) return 'in_place';
    await locked(cluster, 'queue', () => purge(cluster));
    return (await count(cluster, 'sessions', inPeriod('tombstone', {}))) > 0 ? 'in_place' : 'whole';
  },
});

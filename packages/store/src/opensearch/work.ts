import { hash } from 'node:crypto';
import type { Mark, Tenants, WorkAddress, WorkDocument, WorkStore } from '../store.ts';
import type { Cluster } from './cluster.ts';
import { getMany, getOne, nextRevision, type Write, write } from './documents.ts';
import { stopOutdatedRemoval } from './removal-notice.ts';
import { all, among, any, collect, has, inTenants, is, type Query, range, search } from './search.ts';
import { digestOf } from './text.ts';

interface Stored {
  readonly tenant: string;
  readonly kind: string;
  readonly version: number;
  /** These three are JSON. Marks are in their document, so that one write changes both. */
  readonly id: string;
  readonly value: string;
  readonly marks?: string;
  readonly markedKeys?: readonly string[];
  readonly markedAt?: number;
}

export const workId = ({ tenant, kind, id }: WorkAddress): string => digestOf(JSON.stringify([tenant, kind, id]));

export const storedWork = ({ tenant, kind, id, value, version }: WorkDocument, marks?: readonly Mark[]): Stored => ({
  ...{ tenant, kind, version, id: JSON.stringify(id), value: JSON.stringify(value) },
  ...(marks && { marks: JSON.stringify(marks), markedKeys: marks.map(({ key }) => key), markedAt: version }),
});

const toDocument = ({ tenant, kind, id, value, version }: Stored): WorkDocument => ({
  ...{ tenant, kind, version },
  ...{ id: JSON.parse(id), value: JSON.parse(value) },
});

const compare = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

export async function readMarks(cluster: Cluster, query: Query): Promise<Mark[]> {
  const found = await collect<Stored>(cluster, 'work', { query: all(has('markedKeys'), query), _source: ['marks'] });
  const marks = found.flatMap((stored): Mark[] => JSON.parse(stored.marks ?? '[]'));
  return [...new Map(marks.map((mark) => [JSON.stringify([mark.key, mark.field, mark.value]), mark])).values()];
}

/**
 * Of a sum, since each write raises its own document's share whatever the order in which writes appear, and of a count,
 * since a deletion could take from the sum just what a write adds.
 */
export async function markStamp(cluster: Cluster, tenants: Tenants): Promise<number> {
  const body = { query: inTenants(tenants), aggs: { marked: { stats: { field: 'markedAt' } } } };
  const { aggregations } = await search<never, { marked: { count: number; sum: number } }>(cluster, 'work', body);
  return hash('sha256', `${aggregations.marked.count} ${aggregations.marked.sum}`, 'buffer').readUIntBE(0, 6);
}

const after = ({ tenant, id }: Omit<WorkAddress, 'kind'>): Query =>
  any([range('tenant', { gt: tenant }), all(is('tenant', tenant), range('id', { gt: JSON.stringify(id) }))]);

export function openSearchWork(cluster: Cluster): WorkStore {
  const put: WorkStore['putWork'] = async (address, value, expected, marks) => {
    const id = workId(address);
    const over = await getOne<Stored>(cluster, 'work', id);
    if ((over?._source.version ?? null) !== expected) return null;
    const version = await nextRevision(cluster);
    const source = { ...over?._source, ...storedWork({ ...address, value, version }, marks) };
    const [written] = await write(cluster, [{ index: 'work', id, source, over: over ?? null }]);
    if (!written && (await getOne<Stored>(cluster, 'work', id))?._source.version !== version) return null;
    if (marks === undefined) return version;
    await stopOutdatedRemoval(cluster, address);
    // Whoever watches the revision looks again now that the marks are there.
    await nextRevision(cluster);
    return version;
  };

  return {
    async getWork(address) {
      const found = await getOne<Stored>(cluster, 'work', workId(address));
      // Its writer may have failed before doing this, and a reader who finds a hold in place writes nothing.
      if (found?._source.marks) await stopOutdatedRemoval(cluster, address);
      return found ? toDocument(found._source) : null;
    },
    getWorks: async (addresses) =>
      (await getMany<Stored>(cluster, 'work', addresses.map(workId))).flatMap((found) =>
        found ? toDocument(found._source) : [],
      ),
    async changeWorks(changes) {
      const found = await getMany<Stored>(cluster, 'work', changes.map(workId), ['version']);
      const version = await nextRevision(cluster);
      const writes = changes.flatMap(({ expected, value, ...address }, at): Write[] => {
        const over = found[at] ?? null;
        if ((over?._source.version ?? null) !== expected || (value === undefined && over === null)) return [];
        const source = value === undefined ? null : storedWork({ ...address, value, version });
        return [{ index: 'work', id: workId(address), source, over }];
      });
      await write(cluster, writes);
    },
    async listWork(tenants, kind, { past, limit }) {
      const query = all(inTenants(tenants), is('kind', kind), past ? after(past) : all());
      return (await collect<Stored>(cluster, 'work', { query, sort: ['tenant', 'id'] }, limit)).map(toDocument);
    },
    async usedKinds(tenant, kinds) {
      const query = all(is('tenant', tenant), among('kind', kinds));
      const found = await collect<Stored>(cluster, 'work', { query, _source: ['kind'] });
      return [...new Set(found.map(({ kind }) => kind))];
    },
    putWork: put,
    async deleteWork(address, expected) {
      const id = workId(address);
      const over = await getOne<Stored>(cluster, 'work', id);
      if (over?._source.version !== expected) return false;
      const [deleted] = await write(cluster, [{ index: 'work', id, source: null, over }]);
      await nextRevision(cluster);
      return deleted !== null;
    },
    async getMarks(tenants, keys) {
      const wanted = new Set(keys);
      return (await readMarks(cluster, all(inTenants(tenants), among('markedKeys', keys))))
        .filter(({ key }) => wanted.has(key))
        .sort((a, b) => compare(a.key, b.key) || compare(a.field, b.field) || compare(a.value, b.value));
    },
    markStamp: (tenants) => markStamp(cluster, tenants),
  };
}

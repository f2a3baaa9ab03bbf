import { tagToken } from '../id-tokens.ts';
import type { Holder, MemberIndex, Touched } from '../member-store.ts';
import { sessionKey } from '../session-key.ts';
import type { Tenants } from '../store.ts';
import { readEvidence } from './blocks.ts';
import type { Cluster } from './cluster.ts';
import { getMany, nextRevision, slices, type Write, write } from './documents.ts';
import { emptyHead, type Head } from './heads.ts';
import { all, among, collect, is, sees } from './search.ts';
import { unpack } from './text.ts';
import type { Row } from './write-queue.ts';

/** Kept among the parts, and so deleted with them. Its `revision` is the holder's `changedAt` when they were read. */
interface StoredTies extends Pick<Head, 'key' | 'tenant'> {
  readonly revision: number;
  readonly tags: readonly string[];
  readonly ties: string;
}

const TAGS_AT_ONCE = 10_000;
const HEAD = ['key', 'tenant', 'id', 'recordCount', 'receivedAt', 'movedTo', 'purgeBefore', 'dirtySince'];

const tiesId = (key: string): string => `ties.${key}`;

export const tiesWrite = (source: StoredTies): Write => ({ index: 'parts', id: tiesId(source.key), source });

async function readHolders(cluster: Cluster, tenants: Tenants, keys: readonly string[]): Promise<Holder[]> {
  const heads = (await getMany<Head>(cluster, 'sessions', [...new Set(keys)].filter(Boolean), HEAD))
    .flatMap((found) => found?._source ?? [])
    .filter(({ id, tenant }) => id !== undefined && sees(tenants, tenant));
  const ids = heads.map(({ key }) => tiesId(key));
  const stored = await getMany<StoredTies>(cluster, 'parts', ids, ['revision', 'ties']);
  return heads.map(({ id, purgeBefore = 0, dirtySince = null, ...head }, at) => {
    const { revision = 0, ties = 'null' } = stored[at]?._source ?? {};
    return {
      ...head,
      id: JSON.parse(id ?? ''),
      isDirty: dirtySince !== null,
      ties: revision < purgeBefore ? null : JSON.parse(ties),
    };
  });
}

async function findHolders(cluster: Cluster, tenant: string, tags: readonly string[]): Promise<Map<string, Holder[]>> {
  const keys = new Map<string, Set<string>>(tags.map((tag) => [tagToken(tenant, tag), new Set()]));
  for (const some of slices([...keys.keys()], TAGS_AT_ONCE)) {
    const body = { query: all(is('tenant', tenant), among('tags', some)), _source: ['key', 'tags'] };
    for (const found of await collect<StoredTies>(cluster, 'parts', body))
      for (const tag of found.tags) keys.get(tag)?.add(found.key);
  }
  const every = [...keys.values()].flatMap((each) => [...each]);
  const holders = new Map((await readHolders(cluster, [tenant], every)).map((holder) => [holder.key, holder]));
  return new Map(
    tags.map((tag) => [tag, [...(keys.get(tagToken(tenant, tag)) ?? [])].flatMap((key) => holders.get(key) ?? [])]),
  );
}

async function touch(cluster: Cluster, tenant: string, ids: readonly string[]): Promise<Touched[]> {
  const touched: Touched[] = [];
  for (let rest = ids.map((id) => ({ id, tenant, key: sessionKey(tenant, id) })); rest.length > 0; ) {
    const keys = rest.map(({ key }) => key);
    const heads = await getMany<Head>(cluster, 'sessions', keys);
    // After the heads were read, so that a session's revisions only grow.
    const changedAt = await nextRevision(cluster);
    const writes = rest.map(({ id, key }, at): Write => {
      const head = heads[at]?._source ?? emptyHead(key, tenant);
      const dirty = { changedAt, dirtySince: head.dirtySince ?? changedAt };
      const source: Head = { ...head, ...dirty, id: JSON.stringify(id), isTouched: true };
      return { index: 'sessions', id: key, source, over: heads[at] ?? null };
    });
    const results = await write(cluster, writes);
    for (const [at, holder] of rest.entries()) {
      const { id, recordCount = 0, changedAt: was = null } = heads[at]?._source ?? {};
      if (results[at]) touched.push({ ...holder, recordCount, changedAt, was: id === undefined ? null : was });
    }
    rest = rest.filter((_, at) => !results[at]);
  }
  return touched;
}

export const openSearchMembers = (cluster: Cluster): MemberIndex => ({
  readHolders: (tenants, keys) => readHolders(cluster, tenants, keys),
  findHolders: (tenant, tags) => findHolders(cluster, tenant, tags),
  async writeTies(entries) {
    for (let rest = entries; rest.length > 0; ) {
      const keys = rest.map(({ session }) => session.key);
      const stored = await getMany<StoredTies>(cluster, 'parts', keys.map(tiesId), ['revision']);
      const heads = await getMany<Head>(cluster, 'sessions', keys, ['dirtySince']);
      const plans = rest.flatMap((entry, at) => {
        const { key, tenant, changedAt: revision } = entry.session;
        const isDirty = (heads[at]?._source.dirtySince ?? Number.POSITIVE_INFINITY) <= revision;
        if (!isDirty || (stored[at]?._source.revision ?? 0) >= revision) return [];
        const source = {
          key,
          tenant,
          revision,
          tags: entry.tags.map((tag) => tagToken(tenant, tag)),
          ties: JSON.stringify(entry.ties),
        };
        return { entry, write: { ...tiesWrite(source), over: stored[at] ?? null } };
      });
      const results = await write(
        cluster,
        plans.map((plan) => plan.write),
      );
      rest = plans.flatMap(({ entry }, at) => (results[at] ? [] : entry));
    }
  },
  touch: (tenant, ids) => touch(cluster, tenant, ids),
  async formerAddresses(tenants, keys) {
    const heads = await getMany<Head>(cluster, 'sessions', keys.filter(Boolean), [
      'key',
      'tenant',
      'tombstone.movedTo',
    ]);
    return new Map(
      heads.flatMap((head) => {
        const { key = '', tenant = '', tombstone } = head?._source ?? {};
        return tombstone?.movedTo && sees(tenants, tenant) ? [[key, tombstone.movedTo] as const] : [];
      }),
    );
  },
  async membersOf(tenants, keys) {
    const [ids, fields] = [keys.filter(Boolean), ['key', 'tenant', 'members']];
    const rows = await getMany<Row>(cluster, 'queue', ids, fields);
    const unanalysed = ids.filter((_, at) => rows[at] === undefined);
    return new Map(
      [...rows, ...(await getMany<Head>(cluster, 'sessions', unanalysed, fields))].flatMap((row) => {
        const { key = '', tenant = '', members } = row?._source ?? {};
        return members && sees(tenants, tenant) ? [[key, JSON.parse(unpack(members))] as const] : [];
      }),
    );
  },
  readOwn: (tenants, key, wanted) => readEvidence(cluster, tenants, key, wanted),
});

import type { Evidence } from '@acs/model';
import type { Giver, Holder, MemberIndex, MemberStore, Members } from '../member-store.ts';
import type { IndexStore, Tenants } from '../store.ts';
import { follow, heirsOf, shareTag, tagsOf } from './addresses.ts';
import { readRuns } from './read-runs.ts';
import { shortHash, shortHashes } from './record-list.ts';

async function directGivers(index: MemberIndex, tenant: string, ids: readonly string[]): Promise<Map<string, Giver[]>> {
  const givers = new Map<string, Giver[]>(ids.map((id) => [id, []]));
  const found = ids.length > 0 ? await index.findHolders(tenant, ids.map(shareTag)) : new Map<string, Holder[]>();
  for (const holder of new Map([...found.values()].flat().map((each) => [each.key, each])).values())
    for (const { to, records } of holder.ties?.shares ?? [])
      if (to !== holder.id) givers.get(to)?.push({ holder, records });
  return givers;
}

async function giversTo(index: MemberIndex, tenant: string, ids: readonly string[]): Promise<Map<string, Giver[]>> {
  const direct = await directGivers(index, tenant, ids);
  const conversations = [...direct.values()]
    .flat()
    .flatMap(({ holder }) => (holder.recordCount === 0 ? holder.id : []));
  const behind = await directGivers(index, tenant, conversations);
  const withBehind = (giver: Giver): Giver[] => [giver, ...(behind.get(giver.holder.id) ?? [])];
  return new Map(Array.from(direct, ([id, givers]) => [id, givers.flatMap(withBehind)]));
}

/** Reads sessions from the holders that their records are kept under. Both kinds of store do it this way. */
export function withMembers(index: MemberIndex, getSessions: IndexStore['getSessions']): MemberStore {
  const membersOf = async (tenants: Tenants, key: string): Promise<Members | undefined> =>
    (await index.membersOf(tenants, [key])).get(key);

  /** Whose records a session has beyond those analysed: its own and, since a failed analysis lists none, its givers'. */
  async function unlisted(tenants: Tenants, key: string): Promise<readonly Giver[]> {
    const [holder] = await index.readHolders(tenants, [key]);
    if (holder === undefined) return [];
    const hasFailed = !!(await getSessions(tenants, [key]))[0]?.item.analysisError;
    const givers = hasFailed ? (await giversTo(index, holder.tenant, [holder.id])).get(holder.id) : undefined;
    return [...(holder.ties?.shares.length && !hasFailed ? [] : [{ holder }]), ...(givers ?? [])];
  }

  return {
    ...index,
    giversTo: (tenant, ids) => giversTo(index, tenant, ids),
    writeTies: (entries) =>
      index.writeTies(entries.map((each) => ({ ...each, tags: [...each.tags, ...tagsOf(each.ties)] }))),
    async *readEvidence(tenants, key) {
      const members = await membersOf(tenants, key);
      if (members) yield* readRuns(index, tenants, members);
      const read = new Set(members?.runs.flatMap(([, records]) => shortHashes(records)));
      for (const { holder, records } of await unlisted(tenants, key)) {
        const given = records === undefined ? undefined : new Set(shortHashes(records));
        const has = (sha256: string): boolean =>
          !read.has(shortHash(sha256)) && given?.has(shortHash(sha256)) !== false;
        for await (const block of index.readOwn(tenants, holder.key)) yield block.filter(({ sha256 }) => has(sha256));
      }
    },
    readIntact: (tenants, key) => index.readOwn(tenants, key, 'intact'),
    async readRecords(tenants, key, sha256s) {
      const wanted = new Map([[key, new Set(sha256s)]]);
      const byShort = new Map(sha256s.map((sha256) => [shortHash(sha256), sha256]));
      for (const [holder, records] of (await membersOf(tenants, key))?.runs ?? []) {
        for (const short of holder === key ? [] : shortHashes(records)) {
          const sha256 = byShort.get(short);
          if (sha256 !== undefined) wanted.set(holder, (wanted.get(holder) ?? new Set()).add(sha256));
        }
      }
      const blocks: (readonly Evidence[])[] = [];
      for (const [holder, some] of wanted)
        for await (const block of index.readOwn(tenants, holder, some)) blocks.push(block);
      return blocks.flat();
    },
    follow: (tenants, keys) => follow(index, tenants, keys),
    heirsOf: (tenant, keys) => heirsOf(index, tenant, keys),
  };
}

import { setImmediate } from 'node:timers/promises';
import { type ExpiredSession, type Holder, type Portion, type Store, sessionKey, shortHashes } from '@acs/store';
import { batches } from './lineage.ts';

/** What a session has in one holder, as if the holder were to go whole. */
export interface Part extends Portion {
  /** The short hashes of its records, unless all of the holder's are its. */
  readonly only?: ReadonlySet<string>;
}

/** A session whose holders are all past an age, or records that stay together and form no session. */
export interface Expired extends Pick<ExpiredSession, 'key' | 'tenant' | 'id'> {
  readonly isSession: boolean;
  /** In all of its holders. */
  readonly recordCount: number;
  /** Of its newest record in any of them, also one that has been removed. */
  readonly receivedAt: number;
  readonly parts: readonly Part[];
  /** Others that have records in the same holders. A holder's first session lists the rest, and they list it. */
  readonly partners: readonly string[];
}

export interface Ages {
  /** Of all that may have expired. */
  readonly keys: readonly string[];
  /** Those among them that hold nothing, take nothing and lead to nothing that is stored. */
  readonly vacant: readonly string[];
  /** Whether it takes loose records, or is no session. */
  isLoose(key: string): boolean;
  /** Oldest first. */
  expiredAmong(keys: readonly string[]): Promise<Expired[]>;
}

type Row = Holder & { readonly receivedAt: number; readonly changedAt: number };

/** The others give all their records away or, for a conversation, pass them on. */
const isHome = ({ id, ties }: Holder): boolean => !ties?.shares.length || ties.shares.some(({ to }) => to === id);

/** `listed` has a tenant's rows with no record received since `before`. One that awaits analysis counts as young. */
export async function readAges(
  store: Store,
  tenant: string,
  listed: readonly ExpiredSession[],
  before: number,
): Promise<Ages> {
  const rows = new Map<string, Row>();
  for (const batch of batches(listed)) {
    const stamps = new Map(batch.map((row) => [row.key, row]));
    for (const holder of await store.readHolders([tenant], [...stamps.keys()])) {
      const { receivedAt = 0, changedAt = null } = stamps.get(holder.key) ?? {};
      if (changedAt !== null) rows.set(holder.key, { ...holder, receivedAt, changedAt });
    }
    await setImmediate();
  }

  function homeOf(id: string): string {
    const row = rows.get(sessionKey(tenant, id));
    return sessionKey(tenant, (row?.recordCount === 0 && row.ties?.shares[0]?.to) || id);
  }
  const homesFedBy = ({ recordCount, ties }: Holder): string[] =>
    recordCount > 0 ? (ties?.shares.map(({ to }) => homeOf(to)) ?? []) : [];
  const feeds = new Map(Array.from(rows, ([key, row]) => [key, homesFedBy(row)]));
  const fed = new Set([...feeds.values()].flat());

  // A row with no evidence is always listed. It is as old as the traces that it takes records from.
  const candidates = [...rows.values()].filter(
    (row) => isHome(row) && (row.recordCount > 0 || fed.has(row.key) || row.movedTo !== undefined),
  );
  // One that its traces have left is kept as an address, for as long as that leads to a row.
  const left = candidates.filter(({ recordCount, movedTo }) => recordCount === 0 && movedTo);
  const homes = new Map(candidates.map((row) => [row.key, row]));
  for (const batch of batches(left)) {
    const targets = await store.readHolders(
      [tenant],
      batch.flatMap(({ movedTo }) => movedTo ?? []),
    );
    const stored = new Set(targets.map(({ key }) => key));
    for (const { key, movedTo } of batch) if (stored.has(movedTo ?? '') && !fed.has(key)) homes.delete(key);
  }

  function expired(home: Row, givers: readonly { holder: Holder; records?: string }[], lostAt: number): Expired | [] {
    const { key, id } = home;
    const isSession = home.movedTo === undefined;
    const own = { holder: home, records: home.ties?.shares.find(({ to }) => to === id)?.records };
    const [parts, partners] = [[] as Part[], new Set<string>()];
    let receivedAt = lostAt;
    for (const { holder, records } of [own, ...givers]) {
      const row = rows.get(holder.key);
      if (row === undefined) return [];
      const only = records === undefined ? undefined : shortHashes(records);
      parts.push({
        ...{ session: key, holder: row.key, changedAt: row.changedAt, movedTo: row.movedTo },
        ...{ records: only?.length ?? row.recordCount, only: only && new Set(only) },
      });
      const sharing = feeds.get(row.key) ?? [];
      for (const other of sharing[0] === key ? sharing : sharing.slice(0, 1)) if (other !== key) partners.add(other);
      receivedAt = Math.max(receivedAt, row.receivedAt);
    }
    const recordCount = parts.reduce((sum, part) => sum + part.records, 0);
    return receivedAt < before
      ? { key, tenant, id, isSession, recordCount, receivedAt, parts, partners: [...partners] }
      : [];
  }

  return {
    keys: [...homes.keys()],
    vacant: left.flatMap(({ key }) => (homes.has(key) && !fed.has(key) ? key : [])),
    isLoose: (key) => fed.has(key) || homes.get(key)?.movedTo !== undefined,
    async expiredAmong(keys) {
      const found: Expired[][] = [];
      for (const batch of batches(keys.flatMap((key) => homes.get(key) ?? []))) {
        const givers = await store.giversTo(
          tenant,
          batch.map(({ id }) => id),
        );
        const tombstones = await store.getTombstones([tenant], { keys: batch.map(({ key }) => key) });
        const lostAt = new Map(tombstones.map((each) => [each.key, each.lastReceivedAt]));
        found.push(batch.flatMap((home) => expired(home, givers.get(home.id) ?? [], lostAt.get(home.key) ?? 0)));
        await setImmediate();
      }
      return found.flat().sort((a, b) => a.receivedAt - b.receivedAt);
    },
  };
}

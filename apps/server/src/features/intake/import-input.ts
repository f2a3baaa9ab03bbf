import { hasMarks, type ReadItem } from '@acs/formats';
import type { Origin, Party } from '@acs/model';
import { type Store, sessionKey, type Tenants } from '@acs/store';
import type { Input } from '../../engine/ingest/read-input.ts';
import type { Tally } from '../../engine/ingest/tally.ts';
import { holdsTenant } from '../../platform/principal.ts';
import { openInput } from '../packs/open-input.ts';
import { packNotices, tallyPack } from '../packs/read-pack.ts';
import type { IntakeNeeds } from './needs.ts';

interface Destination {
  readonly tenant: string;
  /** With no tenant asked for: a pack that this console signed goes back to its own, if that is among these. */
  readonly mayReturnTo: Tenants;
  /** Its party, if it has one, stands for every record. Otherwise a pack's records keep theirs. */
  readonly origin: Origin;
  readonly onArchive?: () => void;
}

type RecordItem = Extract<ReadItem, { type: 'record' }>;

/**
 * The records that the store already has. Identity cannot tell for one with withheld values, since it covers what was
 * withheld; the stored hash can.
 */
async function held(
  store: Store,
  tenant: string,
  party: Party | null,
  items: readonly ReadItem[],
): Promise<Set<ReadItem>> {
  const sessions = new Map<string, RecordItem[]>();
  for (const item of items) {
    if (item.type !== 'record' || !hasMarks(item)) continue;
    sessions.set(item.sessionId, sessions.get(item.sessionId) ?? []);
    sessions.get(item.sessionId)?.push(item);
  }
  const found = new Set<ReadItem>();
  for (const [id, records] of sessions) {
    const sha256s = records.flatMap(({ packed }) => packed?.storedSha256 ?? []);
    const copies = new Map<string | undefined, number>();
    for (const stored of await store.readRecords([tenant], sessionKey(tenant, id), sha256s))
      if (stored.party === party) copies.set(stored.sha256, (copies.get(stored.sha256) ?? 0) + 1);
    for (const item of records)
      if ((copies.get(item.packed?.storedSha256) ?? 0) > (item.packed?.copy ?? 0)) found.add(item);
  }
  return found;
}

/** Stores a trace file or an evidence pack, and says in which tenant. */
export async function importInput(
  { ingest, store, signer, settings, directory }: IntakeNeeds,
  input: Input,
  { origin, mayReturnTo, onArchive, ...destination }: Destination,
): Promise<{ tenant: string; tally: Tally }> {
  let { tenant } = destination;
  const tally = await openInput(input, {
    scratch: directory,
    onArchive,
    plain: (items) => ingest(items, { tenant, origin }),
    async pack(pack) {
      const isOwnKey = pack.fingerprint === (await signer.publicKey()).fingerprint;
      const home = pack.description.subject.tenant;
      if (isOwnKey && holdsTenant({ tenants: mayReturnTo }, home)) tenant = home;
      const whole = await tallyPack(pack, async (items, packed) => {
        const party = origin.party ?? packed;
        const repeats = await held(store, tenant, party, items);
        const part = await ingest([items.filter((item) => !repeats.has(item))], {
          tenant,
          origin: { ...origin, party },
        });
        for (const item of repeats) if (item.type === 'record') part.sessionIds.add(item.sessionId);
        return { ...part, duplicates: part.duplicates + repeats.size };
      });
      return { ...whole, notices: packNotices(pack, { isOwnKey, settings: settings.decisionTraces }) };
    },
  });
  return { tenant, tally };
}

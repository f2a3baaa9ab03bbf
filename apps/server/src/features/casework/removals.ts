import type { RuntimeLoss, Tombstone } from '@acs/model';
import { type Store, sessionKey, type Tenants, together } from '@acs/store';
import { descend } from '../../engine/sessions/sessions.ts';

interface Removals {
  readonly removed: Tombstone | null;
  /** A session's page shows its subagents' steps and findings, so it says what they have lost too. */
  readonly inSubagents: RuntimeLoss | null;
}

/** An absorbed address leads to its session's. */
export async function removalsAt(store: Store, tenants: Tenants, address: string): Promise<Removals> {
  const key = (await store.follow(tenants, [address])).get(address) ?? address;
  const below = (await descend(store, tenants, key)).flatMap(
    ({ item, outline }) => outline?.subagents.map((id) => sessionKey(item.tenant, id)) ?? [],
  );
  const tombstones = await store.getTombstones(tenants, { keys: [key, ...below] });
  const losses = tombstones.flatMap((each) => (each.key !== key && each.runtime) || []);
  return {
    removed: tombstones.find((each) => each.key === key) ?? null,
    inSubagents: losses.length > 0 ? losses.reduce(together) : null,
  };
}

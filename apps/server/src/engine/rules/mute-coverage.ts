import { setImmediate } from 'node:timers/promises';
import type { ListedMute, Mute } from '@acs/model';
import type { Store, Tenants } from '@acs/store';
import type { Stored } from '../work/collection.ts';
import { isInForce } from './kept-mutes.ts';

const KEYS_AT_ONCE = 1000;

/** The newest first, each with what it covers in the index as it is now. */
export async function withCoverage(
  store: Store,
  tenants: Tenants,
  mutes: readonly Stored<Mute>[],
  now: number,
): Promise<ListedMute[]> {
  const covered = new Map(mutes.map(({ id }) => [id, { findings: 0, sessions: 0 }]));
  const keys =
    mutes.length > 0 ? await store.listKeys(tenants, { op: 'pattern', field: 'mute', pattern: ['', ''] }) : [];
  for (; keys.length > 0; await setImmediate()) {
    for (const { item } of await store.getSessions(tenants, keys.splice(-KEYS_AT_ONCE))) {
      for (const [id, findings] of item.muted ?? []) {
        const before = covered.get(id);
        if (before) covered.set(id, { findings: before.findings + findings, sessions: before.sessions + 1 });
      }
    }
  }
  return mutes
    .map(({ id, tenant, value }) => ({
      ...{ ...value, tenant, isInForce: isInForce(value, now) },
      ...(covered.get(id) ?? { findings: 0, sessions: 0 }),
    }))
    .sort((a, b) => b.createdAt - a.createdAt || (a.id < b.id ? -1 : 1));
}

import type { Store, WorkStore } from '@acs/store';
import pLimit from 'p-limit';
import { z } from 'zod';
import { isInForce, MUTE } from '../rules/kept-mutes.ts';
import { type KeptRule, RULE } from '../rules/kept-rules.ts';
import { sessionsAt } from '../sessions/kin.ts';
import { collection, type Kind, NO_TENANT, type Stored } from '../work/collection.ts';
import type { Changed } from './recheck.ts';
import { type RecheckNeeds, recheckAll, tenantsIn } from './rechecker.ts';

/** Under `rules` and `mutes`, the state of each that the index has been brought to. */
const APPLIED: Kind<Record<string, string>> = { name: 'detections-applied', schema: z.record(z.string(), z.string()) };

interface Entry {
  readonly tenant: string;
  readonly name: string;
  readonly state: string;
  readonly change: Changed;
  /** When its state changes, or changed, by itself. */
  readonly endsAt?: number;
}

const nameOf = (tenant: string, id: string): string => `${tenant} ${id}`;

const ENTRIES = {
  rules: async (store: Store): Promise<Entry[]> =>
    (await collection(store, RULE).list('all')).map(({ tenant, id, version }) => ({
      ...{ tenant, name: nameOf(tenant, id), change: { rule: id } },
      state: `${version}`,
    })),
  mutes: async (store: Store, now: number): Promise<Entry[]> =>
    (await collection(store, MUTE).list('all')).map(({ tenant, id, value }) => ({
      ...{ tenant, name: nameOf(tenant, id), change: { mute: id, code: value.code } },
      state: isInForce(value, now) ? 'on' : 'ended',
      ...(value.endedBy === undefined && { endsAt: value.endsAt }),
    })),
};

/** Tells of any number of rules, by one read, whether their latest version has yet to reach some sessions. */
export async function applyingIn(store: WorkStore): Promise<(rule: Stored<KeptRule>) => boolean> {
  const done = await collection(store, APPLIED).get({ tenant: NO_TENANT, id: 'rules' });
  return ({ tenant, id, version }) => done?.value[nameOf(tenant, id)] !== `${version}`;
}

async function sweepTenant(needs: RecheckNeeds, tenant: string, changes: readonly Changed[]): Promise<void> {
  const { store, run, now, signal } = needs;
  signal.throwIfAborted();
  const { unread } = await recheckAll(needs, tenant, await run('affectedBy', tenant, changes, now()));
  // An analysis from their evidence applies the rules, or says why it cannot.
  const ids: string[] = [];
  for await (const { item } of sessionsAt(store, tenant, [...unread]))
    if (item.analysisError === null) ids.push(item.id);
  if (ids.length > 0) await store.touch(tenant, ids);
}

/** Each call brings the changed rules, or mutes, to the sessions already analysed. What is cut short is done again. */
export function sweeper(
  needs: RecheckNeeds,
  id: keyof typeof ENTRIES,
  settle: () => Promise<void>,
): () => Promise<void> {
  const { store, now } = needs;
  const [applied, place] = [collection(store, APPLIED), { tenant: NO_TENANT, id }];
  const inTurn = pLimit(1);
  const seen = { revision: -1, stamp: -1, at: now(), until: 0 };
  async function sweep(): Promise<void> {
    const [revision, at] = [await store.revision(), now()];
    const stamp = revision === seen.revision ? seen.stamp : await store.markStamp('all');
    seen.revision = stamp === seen.stamp ? revision : -1;
    if (stamp === seen.stamp && at < seen.until) return;
    const [all, done] = [await ENTRIES[id](store, at), await applied.get(place)];
    // A replica whose clock is ahead may have seen to an end while this one still applied the mute.
    const pending = all.filter(
      ({ name, state, endsAt = Infinity }) => done?.value[name] !== state || (seen.at < endsAt && endsAt <= at),
    );
    if (pending.length > 0) {
      // Whoever read the rules before the change was analysing something that was dirty by then.
      await settle();
      for (const tenant of await tenantsIn(store)) {
        const changes = pending.flatMap((each) => ([tenant, NO_TENANT].includes(each.tenant) ? each.change : []));
        if (changes.length > 0) await sweepTenant(needs, tenant, changes);
      }
      await settle();
      await applied.overwrite(place, Object.fromEntries(all.map(({ name, state }) => [name, state])));
    }
    const until = all.reduce((first, { endsAt = at }) => (endsAt > at ? Math.min(first, endsAt) : first), Infinity);
    Object.assign(seen, { stamp, at, until });
  }
  return () => inTurn(sweep);
}

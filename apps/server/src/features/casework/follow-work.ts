import { setImmediate } from 'node:timers/promises';
import type { Mark } from '@acs/store';
import { collection } from '../../engine/work/collection.ts';
import { markOf } from '../../engine/work/marks.ts';
import { CASE } from './case-record.ts';
import type { CaseworkNeeds } from './needs.ts';
import { gatherNotes } from './notebook.ts';
import { TRIAGE, tookIn, untriaged } from './triage-state.ts';

interface Needs extends Pick<CaseworkNeeds, 'store' | 'sessions' | 'cases'> {
  readonly now: () => number;
}

const KEYS_AT_ONCE = 5000;

/**
 * Gives a function that takes triage, notes, cases, pins and holds after the records that have changed session since it
 * was last called, whichever process analysed them. Its first call looks at all work, so a crash misses nothing.
 */
export function workFollower(needs: Needs): () => Promise<void> {
  const { store, cases, now } = needs;
  const states = collection(store, TRIAGE);
  /** Sessions with work that another has taken records from. They leave the queue only after it has them. */
  const leaving = new Map<string, string>();
  let followedUpTo: number | null = null;

  async function followCases(tenant: string, marks: readonly Mark[]): Promise<void> {
    for (const number of new Set(markOf(marks).cases)) await cases.follow({ tenant, number });
  }

  async function handOver(sessions: Map<string, string>): Promise<void> {
    for (const keys = [...sessions.keys()]; keys.length > 0; await setImmediate()) {
      for (const [from, to] of await store.follow('all', keys.splice(0, KEYS_AT_ONCE))) {
        const tenant = sessions.get(from) ?? '';
        await followCases(tenant, await store.getMarks([tenant], [from]));
        await gatherNotes(needs, tenant, [to]);
        const old = await states.get({ tenant, id: from });
        if (old) await states.update({ tenant, id: to }, untriaged, (state) => tookIn(state, old.value, now()));
        if (!old || (await states.delete(old, old.version))) sessions.delete(from);
      }
    }
  }

  async function lookAt(keys: readonly string[]): Promise<void> {
    const members = await store.membersOf('all', keys);
    for (const { key, tenant } of members.size > 0 ? await store.readHolders('all', [...members.keys()]) : []) {
      const marks = await store.getMarks([tenant], members.get(key)?.absorbed ?? []);
      for (const mark of marks) leaving.set(mark.key, tenant);
      await followCases(tenant, marks);
      await gatherNotes(needs, tenant, [key]);
      await setImmediate();
    }
  }

  async function catchUp(): Promise<void> {
    const workedOn = new Map((await states.list('all')).map(({ id, tenant }) => [id, tenant]));
    for (const { tenant, value } of await collection(store, CASE).list('all')) {
      for (const { key } of value.sessions) workedOn.set(key, tenant);
      // A pinned step may have left a session that stays.
      const heirs = await store.heirsOf(tenant, [...new Set(value.pins.map(({ sessionKey }) => sessionKey))]);
      if ([...heirs.values()].some(({ length }) => length > 0)) await cases.follow(value);
    }
    await handOver(workedOn);
  }

  return async () => {
    const { revision } = await store.indexStamp('all');
    if (followedUpTo === null) await catchUp();
    else if (revision !== followedUpTo) {
      const changed = await store.listKeys('all', { op: 'changed', after: followedUpTo });
      while (changed.length > 0) await lookAt(changed.splice(-KEYS_AT_ONCE));
    }
    followedUpTo = revision;
    await handOver(leaving);
  };
}

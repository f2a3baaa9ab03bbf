import pLimit from 'p-limit';
import { z } from 'zod';
import { detectionsIn } from '../rules/detections-in.ts';
import { latestOf, RULE } from '../rules/kept-rules.ts';
import { HAS_SUBAGENTS } from '../sessions/kin.ts';
import { collection, type Kind, NO_TENANT } from '../work/collection.ts';
import { type RecheckNeeds, recheckAll, tenantsIn } from './rechecker.ts';

/** The revision up to which each analysis has been followed by a look at the session's relatives. */
const FOLLOWED: Kind<number> = { name: 'families-followed', schema: z.number() };
const PLACE = { tenant: NO_TENANT, id: '' };

/**
 * Sessions are analysed one by one and in any order, so a relative may have been judged without what came since. Each
 * call rechecks the families of those analysed since the last, and gives the number that it made dirty.
 */
export function familyFollower(needs: RecheckNeeds): () => Promise<number> {
  const { store, run, now, signal } = needs;
  const followed = collection(store, FOLLOWED);
  const inTurn = pLimit(1);
  const seen = { store: -1, index: 0 };

  async function followUpTo(revision: number): Promise<number> {
    const kept = (await collection(store, RULE).list('all')).filter((each) => latestOf(each).state === 'on');
    const ruled = new Set(kept.map(({ tenant }) => tenant));
    if (ruled.size === 0) return 0;
    // No checkpoint is written while no rule is on. What was analysed then is left to the first rule's sweep.
    const after = Math.max(seen.index, (await followed.get(PLACE))?.value ?? 0);
    if (after === revision) return 0;
    let outdated = 0;
    for (const tenant of ruled.has(NO_TENANT) ? await tenantsIn(store) : ruled) {
      if (!(await detectionsIn(store, tenant, now())).rules.some(({ seesFamily }) => seesFamily)) continue;
      // Saves starting a thread.
      if ((await store.countSessions([tenant], HAS_SUBAGENTS)) === 0) continue;
      signal.throwIfAborted();
      // One that cannot be read is not analysed again: that would bring its family back here without end.
      outdated += (await recheckAll(needs, tenant, await run('familiesSince', tenant, after))).outdated;
    }
    await followed.overwrite(PLACE, revision);
    return outdated;
  }

  return () =>
    inTurn(async () => {
      // The index's stamp counts every session, which an idle console should not do twice a second.
      const written = await store.revision();
      if (written === seen.store) return 0;
      const { revision } = await store.indexStamp('all');
      const outdated = revision === seen.index ? 0 : await followUpTo(revision);
      Object.assign(seen, { store: written, index: revision });
      return outdated;
    });
}

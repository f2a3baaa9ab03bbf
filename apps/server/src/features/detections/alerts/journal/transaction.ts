import type { WorkChange, WorkStore } from '@acs/store';
import { kindOf, type Read, readOr } from './documents.ts';

/** The changes of one stage are all made before any of the next. */
export type Stages = readonly (readonly WorkChange[])[];

interface Intent {
  readonly stages: Stages;
}

const INTENT = kindOf<Intent>('alert-intent');
const NONE: Intent = { stages: [] };

const readIntent = (store: WorkStore): Promise<Read<Intent>> => readOr(store, INTENT, 'intent', NONE);

/** Anyone may do this, and twice: each change names the version that it replaces. */
async function carryOut(store: WorkStore, intent: Read<Intent>): Promise<void> {
  for (const changes of intent.value.stages) await store.changeWorks(changes);
  await store.putWork(intent, NONE, intent.version);
}

export const isHalfDone = async (store: WorkStore): Promise<boolean> =>
  (await readIntent(store)).value.stages.length > 0;

/**
 * Makes all of a plan's changes or none, across crashes and replicas, on stores that change only one document at a
 * time: the plan is first written whole, as one document. If another was written meanwhile, `plan` is called again.
 */
export async function transact(store: WorkStore, plan: () => Promise<Stages>): Promise<void> {
  for (;;) {
    const before = await readIntent(store);
    if (before.value.stages.length > 0) {
      await carryOut(store, before);
      continue;
    }
    const value = { stages: (await plan()).filter(({ length }) => length > 0) };
    if (value.stages.length === 0) return;
    const version = await store.putWork(before, value, before.version);
    if (version !== null) return carryOut(store, { ...before, value, version });
  }
}

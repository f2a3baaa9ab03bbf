import { type Store, sessionKey } from '@acs/store';
import type { Indexer } from '../../engine/analysis/indexer.ts';
import type { Holds } from '../casework/case-record.ts';
import { batches, type Lineage, readLineage } from './lineage.ts';

export interface RemovalNeeds {
  readonly store: Store;
  readonly cases: { readonly holds: Holds };
  readonly indexer: Pick<Indexer, 'settle'>;
}

/** What a tenant's cases protect. */
export interface Standing {
  /** Of the cases, from before they were read. */
  readonly stamp: string;
  /** With their subagents. */
  readonly held: ReadonlySet<string>;
  readonly inCases: ReadonlySet<string>;
  readonly lineage: Lineage;
}

/** A case may name an address that has since been absorbed, and a trace's records may have gone to several sessions. */
async function reachedFrom(store: Store, tenant: string, keys: readonly string[]): Promise<string[]> {
  const reached = new Set(keys);
  for (const batch of batches(keys)) {
    const holders = await store.readHolders([tenant], batch);
    const fed = holders.flatMap(({ ties }) => ties?.shares.map(({ to }) => sessionKey(tenant, to)) ?? []);
    for (const key of [...fed, ...(await store.follow([tenant], [...batch, ...fed])).values()]) reached.add(key);
  }
  return [...reached];
}

export async function readStanding({ store, cases, indexer }: RemovalNeeds, tenant: string): Promise<Standing> {
  const stamp = await store.workStamp(tenant, cases.holds.kind);
  const named = await cases.holds.sessions(tenant);
  // After the holds are read, so that each reaches every subagent that its session had named by then.
  await indexer.settle();
  const lineage = await readLineage(store, tenant);
  const held = await lineage.below(await reachedFrom(store, tenant, named.held));
  return { stamp, lineage, held, inCases: new Set(await reachedFrom(store, tenant, named.all)) };
}

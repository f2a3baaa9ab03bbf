import { setImmediate } from 'node:timers/promises';
import { readBytes } from '@acs/formats';
import { DEMO_TENANT } from '@acs/model';
import { demoTraffic } from '@acs/simulator';
import type { Store, Tenants } from '@acs/store';
import pLimit from 'p-limit';
import type { Indexer } from '../../../engine/analysis/indexer.ts';
import type { Ingest } from '../../../engine/ingest/ingest.ts';

export interface Demo {
  count(tenants: Tenants): Promise<number>;
  /** Replaces whatever demo data there is. */
  load(): Promise<void>;
  remove(): Promise<void>;
}

interface DemoOptions {
  readonly store: Store;
  readonly ingest: Ingest;
  readonly indexer: Indexer;
  readonly now: () => number;
}

async function* asFile(lines: Iterable<string>): AsyncGenerator<Uint8Array> {
  for (const line of lines) {
    yield Buffer.from(`${line}\n`);
    await setImmediate();
  }
}

/** Simulated traffic, read like any file, in a tenant that nothing else may write to. */
export function createDemo({ store, ingest, indexer, now }: DemoOptions): Demo {
  const inTurn = pLimit(1);

  return {
    async count(tenants) {
      return (
        await store.listSessions(tenants, { filter: { op: 'term', field: 'tenant', value: DEMO_TENANT }, limit: 1 })
      ).total;
    },
    load: () =>
      inTurn(async () => {
        await store.removeTenant(DEMO_TENANT);
        const items = readBytes(asFile(demoTraffic({ now: now() })));
        await ingest(items, { tenant: DEMO_TENANT, origin: { source: 'demo', file: null, party: null } });
        await indexer.settle();
      }),
    remove: () => inTurn(() => store.removeTenant(DEMO_TENANT)),
  };
}

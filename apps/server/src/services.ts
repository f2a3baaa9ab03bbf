import type { Store } from '@acs/store';
import type { Logger } from 'pino';
import { createDemo, type Demo } from './demo/demo.ts';
import { createIndexer, type Indexer, type IndexRunner } from './indexing/indexer.ts';
import { createIngest, type Ingest } from './ingest/ingest.ts';
import { createSessions, type Sessions } from './sessions/sessions.ts';

interface Foundations {
  readonly store: Store;
  readonly runner: IndexRunner;
  /** Unix milliseconds. */
  readonly now: () => number;
  readonly log: Logger;
}

export interface Services extends Omit<Foundations, 'runner'> {
  readonly ingest: Ingest;
  readonly indexer: Indexer;
  readonly sessions: Sessions;
  readonly demo: Demo;
}

export async function createServices({ store, runner, now, log }: Foundations): Promise<Services> {
  const ingest = await createIngest(store, now);
  const indexer = await createIndexer({ store, runner, now, log });
  return {
    store,
    now,
    log,
    ingest,
    indexer,
    sessions: createSessions(store),
    demo: createDemo({ store, ingest, indexer, now }),
  };
}

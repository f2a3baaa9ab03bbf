import { parentPort, workerData } from 'node:worker_threads';
import { openOpenSearchStore, openSqliteStore, type Store, StoreError } from '@acs/store';
import type { StorePlace } from '../config/store.ts';
import { indexSessions } from './index-sessions.ts';
import type { IndexRunner } from './indexer.ts';
import type { WorkerReply } from './worker-runner.ts';

const place: StorePlace = workerData;
let store: Store | undefined;

/** Opened with the first job, so that a store out of reach delays it instead of failing its sessions. */
async function run([sessions, settings]: Parameters<IndexRunner['run']>): Promise<void> {
  store ??= await (place.store ? openOpenSearchStore(place.store) : openSqliteStore(place.data));
  await indexSessions(store, sessions, Date.now, settings);
}

const failure = (error: Error): WorkerReply => ({
  fault: error instanceof StoreError ? error.fault : undefined,
  message: error.message,
  stack: error.stack,
});

parentPort?.on('message', async (job: Parameters<IndexRunner['run']>) => {
  parentPort?.postMessage(await run(job).then(() => null, failure));
});

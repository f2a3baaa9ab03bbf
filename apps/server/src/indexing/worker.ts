import { parentPort, workerData } from 'node:worker_threads';
import { openSqliteStore, StoreError } from '@acs/store';
import { indexSessions } from './index-sessions.ts';
import type { IndexRunner } from './indexer.ts';
import type { WorkerReply } from './worker-runner.ts';

const store = await openSqliteStore(workerData);

const failure = (error: Error): WorkerReply => ({
  fault: error instanceof StoreError ? error.fault : undefined,
  message: error.message,
  stack: error.stack,
});

parentPort?.on('message', async ([sessions, settings]: Parameters<IndexRunner['run']>) => {
  parentPort?.postMessage(await indexSessions(store, sessions, Date.now, settings).then(() => null, failure));
});

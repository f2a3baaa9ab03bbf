import { parentPort, workerData } from 'node:worker_threads';
import { openOpenSearchStore, openSqliteStore, type Store, StoreError } from '@acs/store';
import type { StorePlace } from '../config/store.ts';
import { analyseStored } from '../packs/analyse-stored.ts';
import { indexSessions } from './index-sessions.ts';
import type { WorkerJob, WorkerReply } from './worker-runner.ts';

const place: StorePlace = workerData;
let store: Store | undefined;

/** Opened with the first job, so that a store out of reach delays it instead of failing its sessions. */
async function run(job: WorkerJob): Promise<WorkerReply> {
  store ??= await (place.store ? openOpenSearchStore(place.store) : openSqliteStore(place.data));
  if ('pack' in job) return { result: await analyseStored(store, job.pack) };
  const [sessions, settings] = job.index;
  await indexSessions(store, sessions, Date.now, settings);
  return { result: null };
}

const failure = (error: Error): WorkerReply => ({
  fault: error instanceof StoreError ? error.fault : undefined,
  message: error.message,
  stack: error.stack,
});

parentPort?.on('message', async (job: WorkerJob) => {
  parentPort?.postMessage(await run(job).catch(failure));
});

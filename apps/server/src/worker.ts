import { parentPort, workerData } from 'node:worker_threads';
import { openOpenSearchStore, openSqliteStore, type Store, StoreError } from '@acs/store';
import { JOBS } from './app/jobs.ts';
import type { WorkerReply, WorkerRequest } from './engine/analysis/threads.ts';
import type { StorePlace } from './platform/config/store.ts';

const place: StorePlace = workerData;
let store: Store | undefined;

/** Opened with the first job, so that a store out of reach delays it instead of failing its sessions. */
async function run({ name, given }: WorkerRequest): Promise<WorkerReply> {
  store ??= await (place.store ? openOpenSearchStore(place.store) : openSqliteStore(place.data));
  const job = JOBS[name as keyof typeof JOBS] as (store: Store, ...given: unknown[]) => Promise<unknown>;
  return { result: await job(store, ...given) };
}

const failure = (error: Error): WorkerReply => ({
  fault: error instanceof StoreError ? error.fault : undefined,
  message: error.message,
  stack: error.stack,
});

parentPort?.on('message', async (job: WorkerRequest) => {
  parentPort?.postMessage(await run(job).catch(failure));
});

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { StoreError } from '@acs/store';
import type { StorePlace } from '../config/store.ts';
import type { IndexRunner } from './indexer.ts';

export type WorkerReply = {
  readonly fault?: StoreError['fault'];
  readonly message: string;
  readonly stack?: string;
} | null;

const HEAP_MB = 4096;

/** Runs analysis off the main thread. A worker that dies, out of memory for instance, fails its batch and is replaced. */
export function workerRunner(script: URL, place: StorePlace): IndexRunner {
  let current: { worker: Worker; exited: AbortSignal } | undefined;

  function start(): NonNullable<typeof current> {
    const worker = new Worker(script, { workerData: place, resourceLimits: { maxOldGenerationSizeMb: HEAP_MB } });
    const exit = new AbortController();
    const ended = (reason: unknown): void => exit.abort(reason);
    worker.on('error', ended).on('exit', ended);
    return { worker, exited: exit.signal };
  }

  return {
    async run(...job) {
      if (current === undefined || current.exited.aborted) current = start();
      current.worker.postMessage(job);
      const [reply] = (await once(current.worker, 'message', { signal: current.exited })) as [WorkerReply];
      if (reply === null) return;
      const error = reply.fault ? new StoreError(reply.fault, reply.message) : new Error(reply.message);
      throw Object.assign(error, { stack: reply.stack });
    },
    close: async () => void (await current?.worker.terminate()),
  };
}

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { StoreError } from '@acs/store';
import type { StorePlace } from '../config/store.ts';
import type { Analysed, PackJob, PackRunner } from '../packs/analyse-stored.ts';
import type { IndexRunner } from './indexer.ts';

export type WorkerJob = { readonly index: Parameters<IndexRunner['run']> } | { readonly pack: PackJob };

export type WorkerReply =
  | { readonly result: Analysed | null }
  | { readonly fault?: StoreError['fault']; readonly message: string; readonly stack?: string };

interface Thread {
  run(job: WorkerJob): Promise<Analysed | null>;
  close(): Promise<void>;
}

const HEAP_MB = 4096;

/** Runs analysis off the main thread. A worker that dies, out of memory for instance, fails its batch and is replaced. */
function thread(script: URL, place: StorePlace): Thread {
  let current: { worker: Worker; exited: AbortSignal } | undefined;

  function start(): NonNullable<typeof current> {
    const worker = new Worker(script, { workerData: place, resourceLimits: { maxOldGenerationSizeMb: HEAP_MB } });
    const exit = new AbortController();
    const ended = (reason: unknown): void => exit.abort(reason);
    worker.on('error', ended).on('exit', ended);
    return { worker, exited: exit.signal };
  }

  return {
    async run(job) {
      if (current === undefined || current.exited.aborted) current = start();
      current.worker.postMessage(job);
      const [reply] = (await once(current.worker, 'message', { signal: current.exited })) as [WorkerReply];
      if ('result' in reply) return reply.result;
      const error = reply.fault ? new StoreError(reply.fault, reply.message) : new Error(reply.message);
      throw Object.assign(error, { stack: reply.stack });
    },
    close: async () => void (await current?.worker.terminate()),
  };
}

/** A pack has a thread of its own, so that indexing goes on meanwhile and its memory is given back afterwards. */
export function workerRunners(script: URL, place: StorePlace): { runner: IndexRunner; packRunner: () => PackRunner } {
  const all: Thread[] = [];
  const idle: Thread[] = [];
  return {
    runner: {
      async run(...index) {
        const taken = idle.pop() ?? thread(script, place);
        if (!all.includes(taken)) all.push(taken);
        await taken.run({ index }).finally(() => idle.push(taken));
      },
      close: async () => void (await Promise.all(all.map(({ close }) => close()))),
    },
    packRunner() {
      const { run, close } = thread(script, place);
      return { run: (pack) => run({ pack }), close };
    },
  };
}

import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import pino from 'pino';
import { type Thread, thread, threadPool } from '../engine/analysis/threads.ts';
import { servedPolicy } from '../engine/ingest/served-policy.ts';
import { requireSharedKey } from '../engine/signing/shared-key.ts';
import { createSigner } from '../engine/signing/signer.ts';
import { type Config, loadConfig } from '../platform/config/config.ts';
import { openStore, type StorePlace } from '../platform/config/store.ts';
import { printableJson } from '../platform/json-text.ts';
import { builtFile } from './built-file.ts';
import type { JOBS } from './jobs.ts';
import { createServices, type Foundations, type Services } from './services.ts';

export interface StoreOptions {
  readonly data?: string;
  readonly config?: string;
}

interface StoreConfig extends Config {
  /** Whether its capture policy applies, rather than the one that the store was last served with. */
  readonly ownPolicy: boolean;
}

/** Flags win over the file. */
export async function readConfig({ data, config: file }: StoreOptions): Promise<StoreConfig> {
  const config = { ...(await loadConfig(file)), ownPolicy: file !== undefined };
  return data === undefined ? config : { ...config, data: resolve(data) };
}

/** A pack has a thread of its own, so that indexing goes on meanwhile and its memory is given back afterwards. */
function workerRunners(place: StorePlace): Pick<Foundations, 'runner' | 'packRunner'> {
  const start = (): Thread<typeof JOBS> => thread(builtFile('index-worker.js'), place);
  const pool = threadPool(start);
  return {
    runner: { run: (...given) => pool.run('index', ...given), close: pool.close },
    packRunner() {
      const { run, close } = start();
      return { run: (job) => run('pack', job), close };
    },
  };
}

export async function openServices(config: StoreConfig): Promise<Services> {
  const { data } = config;
  const store = await openStore(config);
  // Packs are put together there, wherever the store is.
  await mkdir(data, { recursive: true, mode: 0o700 });
  if (config.store) await requireSharedKey(store, createSigner(data, config.signingKeyFile));
  const log = pino(
    { base: null, timestamp: pino.stdTimeFunctions.isoTime, hooks: { streamWrite: printableJson } },
    process.stderr,
  );
  const settings = config.ownPolicy ? config : { ...config, ...(await servedPolicy(store)) };
  return createServices({
    store,
    directory: data,
    ...workerRunners({ data, store: config.store }),
    now: Date.now,
    log,
    settings,
  });
}

export async function closeServices({ indexer, store }: Services): Promise<void> {
  await indexer.stop();
  await store.close();
}

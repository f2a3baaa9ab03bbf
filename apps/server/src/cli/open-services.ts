import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import pino from 'pino';
import { type Config, loadConfig } from '../config/config.ts';
import { servedPolicy } from '../config/served-policy.ts';
import { openStore } from '../config/store.ts';
import { workerRunners } from '../indexing/worker-runner.ts';
import { printableJson } from '../report/json-text.ts';
import { createServices, type Services } from '../services.ts';
import { requireSharedKey } from '../signing/shared-key.ts';
import { createSigner } from '../signing/signer.ts';
import { builtFile } from './built-file.ts';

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

export async function openServices(config: StoreConfig): Promise<Services> {
  const { data } = config;
  const store = await openStore(config);
  // Packs are put together there, wherever the store is.
  await mkdir(data, { recursive: true, mode: 0o700 });
  if (config.store) await requireSharedKey(store, createSigner(data, config.signingKeyFile));
  const runners = workerRunners(builtFile('index-worker.js'), { data, store: config.store });
  const log = pino(
    { base: null, timestamp: pino.stdTimeFunctions.isoTime, hooks: { streamWrite: printableJson } },
    process.stderr,
  );
  const settings = config.ownPolicy ? config : { ...config, ...(await servedPolicy(store)) };
  return createServices({ store, directory: data, ...runners, now: Date.now, log, settings });
}

export async function closeServices({ indexer, store }: Services): Promise<void> {
  await indexer.stop();
  await store.close();
}

import { resolve } from 'node:path';
import { openSqliteStore } from '@acs/store';
import pino from 'pino';
import { type Config, loadConfig } from '../config/config.ts';
import { workerRunner } from '../indexing/worker-runner.ts';
import { printableJson } from '../report/json-text.ts';
import { createServices, type Services } from '../services.ts';
import { builtFile } from './built-file.ts';

export interface StoreOptions {
  readonly data?: string;
  readonly config?: string;
}

/** Flags win over the file. */
export async function readConfig({ data, config: file }: StoreOptions): Promise<Config> {
  const config = await loadConfig(file);
  return data === undefined ? config : { ...config, data: resolve(data) };
}

export async function openServices(config: Config): Promise<Services> {
  const { data } = config;
  const store = await openSqliteStore(data);
  const runner = workerRunner(builtFile('index-worker.js'), data);
  const log = pino(
    { base: null, timestamp: pino.stdTimeFunctions.isoTime, hooks: { streamWrite: printableJson } },
    process.stderr,
  );
  return createServices({ store, directory: data, runner, now: Date.now, log, settings: config });
}

export async function closeServices({ indexer, store }: Services): Promise<void> {
  await indexer.stop();
  await store.close();
}

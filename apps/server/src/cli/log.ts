import { readFile } from 'node:fs/promises';
import type { Store } from '@acs/store';
import { escapeText, formatCount } from '@acs/text';
import { readConfig, type StoreOptions } from '../app/open-services.ts';
import { configToWrite } from '../app/open-store.ts';
import { type AccessLog, commandUser, openAccessLog } from '../engine/log/access-log.ts';
import { type Checkpoint, readCheckpoint } from '../engine/log/chain.ts';
import { withLogFiles } from '../engine/log/log-files.ts';
import { verifyLog } from '../engine/log/verify.ts';
import { createSigner, type PublicKey, readPublicKey } from '../engine/signing/signer.ts';
import { ocsfLines } from '../features/access/log/ocsf.ts';
import type { Config } from '../platform/config/config.ts';
import { openStore, requireStore } from '../platform/config/store.ts';
import { UserError } from '../platform/errors.ts';
import { rangeOf } from '../platform/http/search.ts';
import { EXIT, print } from './terminal.ts';

interface Opened {
  readonly store: Store;
  readonly accessLog: AccessLog;
  readonly ownKey: () => Promise<PublicKey>;
}

/** Makes neither a store nor a key: a mistyped folder must not pass for an intact log. */
async function withLog(
  options: StoreOptions,
  use: (opened: Opened) => Promise<void>,
  place: (config: Config) => Config | Promise<Config> = (config) => withLogFiles(config, 'configured'),
): Promise<void> {
  const config = await place(await readConfig(options));
  await requireStore(config);
  const store = await openStore(config);
  const signer = createSigner(config.data, config.signingKeyFile);
  const ownKey = async (): Promise<PublicKey> => {
    if (signer.exists()) return signer.publicKey();
    throw new UserError(
      `There is no ${signer.file}: nothing was logged yet, or the key was removed, or signingKeyFile in --config must name it.`,
    );
  };
  const accessLog = openAccessLog({ store, signer, now: Date.now, directory: config.data, settings: config });
  await use({ store, accessLog, ownKey }).finally(() => store.close());
}

interface VerifyOptions extends StoreOptions {
  readonly key?: string;
  readonly checkpoint?: readonly string[];
}

export const verify = ({ key: keyFile, checkpoint: files = [], ...options }: VerifyOptions): Promise<void> =>
  withLog(options, async ({ store, accessLog, ownKey }) => {
    const key = keyFile === undefined ? await ownKey() : readPublicKey(await readFile(keyFile), keyFile);
    const others: Checkpoint[] = [];
    const lines: string[] = [];
    for (const file of files) {
      const checkpoint = readCheckpoint(await readFile(file, 'utf8'), key);
      if (checkpoint) others.push(checkpoint);
      else lines.push(`${file} is not a checkpoint signed by this key.`);
    }
    const latest = await accessLog.checkpoint(key);
    const { length, head, problems, problemCount } = await verifyLog(store, { key, latest, others });
    lines.push(...problems.map(({ message }) => message));
    if (problemCount > problems.length) lines.push(`And ${formatCount(problemCount - problems.length)} more.`);
    if (lines.length > 0) process.exitCode = EXIT.findings;
    const verdict = lines.length > 0 ? 'The access log is NOT intact.' : 'The access log is intact.';
    const facts = [`Entries: ${length}`, `Head: ${head}`, `Key: ${key.fingerprint}`];
    await print([verdict, ...lines, ...facts].map((line) => `${escapeText(line)}\n`));
  });

export const checkpoint = (options: StoreOptions): Promise<void> =>
  withLog(options, async ({ accessLog, ownKey }) => {
    const latest = await accessLog.checkpoint(await ownKey());
    if (latest === null) throw new UserError('The checkpoint file is missing or not signed by this key.');
    await print([`${JSON.stringify(latest)}\n`]);
  });

export const key = (options: StoreOptions): Promise<void> =>
  withLog(options, async ({ ownKey }) => print([(await ownKey()).pem]));

interface ExportOptions extends StoreOptions {
  readonly from?: string;
  readonly to?: string;
}

export const exportLog = ({ from, to, ...options }: ExportOptions): Promise<void> =>
  withLog(
    options,
    async ({ store, accessLog }) => {
      const range = rangeOf({ from, to }, Date.now());
      const parameters = { ...(from && { from }), ...(to && { to }) };
      const operation = 'acs-console log export';
      await accessLog.record({ actor: commandUser(), action: 'export', operation, tenants: 'all', parameters });
      await print(ocsfLines(store, 'all', range));
    },
    configToWrite,
  );

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Dump, dumpSqliteStore, loadOpenSearchStore } from '@acs/store';
import { formatCount, plural } from '@acs/text';
import { closeServices, openServices, readConfig, type StoreOptions } from '../app/open-services.ts';
import { commandUser } from '../engine/log/access-log.ts';
import { headOf, isSigned } from '../engine/log/chain.ts';
import { createSigner, type PublicKey } from '../engine/signing/signer.ts';
import { writeWhole } from '../engine/signing/write-whole.ts';
import { requireStore } from '../platform/config/store.ts';
import { UserError } from '../platform/errors.ts';
import { print } from './terminal.ts';

async function copyUnlessThere(from: string, to: string): Promise<void> {
  if (existsSync(from) && !existsSync(to)) await writeWhole(to, await readFile(from, 'utf8'), 'keep');
}

/** The log goes on under the key that has signed it so far. */
async function requireLogKey(dump: Dump, key: PublicKey): Promise<void> {
  for await (const [first] of dump.log()) {
    if (first === undefined || isSigned('entry', headOf(first), first.signature, key)) return;
    throw new UserError(
      "signingKeyFile is not the key that signed the access log. Name that key, or a new file to have the data folder's key copied there.",
    );
  }
}

export async function migrate(options: StoreOptions): Promise<void> {
  const config = await readConfig(options);
  const { data, store, signingKeyFile, accessLog } = config;
  if (!store || !signingKeyFile || !accessLog.checkpointFile)
    throw new UserError('Set store in the file that --config names: it says where the embedded store goes.');
  await requireStore({ data });
  await copyUnlessThere(join(data, 'signing-key.pem'), signingKeyFile);
  const key = await createSigner(data, signingKeyFile).publicKey();

  const dump = dumpSqliteStore(data);
  const totals = await requireLogKey(dump, key)
    .then(() => loadOpenSearchStore(store, dump))
    .finally(() => dump.close());
  await copyUnlessThere(join(data, 'access-log.checkpoint'), accessLog.checkpointFile);
  await print([
    totals === null
      ? 'This store was migrated before, and nothing was copied now. Whatever it has gained since is not in OpenSearch.\n'
      : `Copied and checked ${plural(totals.sessions, 'session')} with ${plural(totals.records, 'record')}, ${plural(totals.tombstones, 'tombstone')}, ${plural(totals.work, 'work document')} and the access log up to entry ${formatCount(totals.log)}.\n`,
  ]);

  const services = await openServices(config);
  try {
    const operation = 'acs-console migrate';
    await services.accessLog.record({ actor: commandUser(), action: 'export', operation, tenants: 'all' });
    await services.indexer.settle();
    await print(['The analysis is up to date. Serve with this configuration from now on.\n']);
  } finally {
    await closeServices(services);
  }
}

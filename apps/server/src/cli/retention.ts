import { escapeText, plural } from '@acs/text';
import { formatMillis } from '@acs/view';
import { closeServices, openServices, readConfig, type StoreOptions } from '../app/open-services.ts';
import { commandUser } from '../engine/log/access-log.ts';
import { applyRetention } from '../features/upkeep/retention.ts';
import { requireStore } from '../platform/config/store.ts';
import { UserError } from '../platform/errors.ts';
import { print } from './terminal.ts';

export async function retention({ dryRun, ...options }: StoreOptions & { readonly dryRun?: boolean }): Promise<void> {
  const config = await readConfig(options);
  if (config.retention === undefined)
    throw new UserError('Retention is off. Set retention.maxAge in the file that --config names.');
  await requireStore(config);
  const services = await openServices(config);
  const removed = dryRun ? 'would remove' : 'removed';
  try {
    if (dryRun) {
      const operation = 'acs-console retention --dry-run';
      await services.accessLog.record({ actor: commandUser(), action: 'search', operation, tenants: 'all' });
    }
    const { sessions, records, held, scrubbed } = await applyRetention(services, {
      maxAgeMs: config.retention.maxAge,
      by: commandUser(),
      dryRun,
      onSession: ({ tenant, id, recordCount, receivedAt }, fate) =>
        print([
          `${fate === 'held' ? 'on hold' : removed}\t${tenant}\t${formatMillis(receivedAt)}\t${plural(recordCount, 'record')}\t${escapeText(id)}\n`,
        ]),
    });
    await print([
      `Retention ${removed} ${plural(sessions, 'session')} with ${plural(records, 'record')}. Spared by a legal hold: ${plural(held, 'session')}.\n`,
    ]);
    if (config.store && scrubbed === 'in_place')
      await print(['OpenSearch keeps deleted documents in its files until it merges them.\n']);
    if (scrubbed === 'busy')
      throw new UserError("The store's write-ahead log is in use and may still hold removed text. Run this again.");
  } finally {
    await closeServices(services);
  }
}

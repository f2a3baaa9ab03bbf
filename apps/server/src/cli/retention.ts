import { quote } from '@acs/model';
import { escapeText, plural, quotedText } from '@acs/text';
import { formatMillis } from '@acs/view';
import { closeServices, openServices, readConfig, type StoreOptions } from '../app/open-services.ts';
import type { Services } from '../app/services.ts';
import { commandUser } from '../engine/log/access-log.ts';
import { endWait, resumeDetail, retentionWait } from '../features/upkeep/restore-wait.ts';
import { applyRetention } from '../features/upkeep/retention.ts';
import { requireStore } from '../platform/config/store.ts';
import { UserError } from '../platform/errors.ts';
import { print } from './terminal.ts';

interface RetentionOptions extends StoreOptions {
  readonly dryRun?: boolean;
  readonly resume?: boolean;
}

const waitText = (reason: string): string =>
  `Retention waits for an admin, and removes nothing. ${reason} Place again any legal hold that it lacks, then run acs-console retention --resume.`;

async function resumeRetention({ store, accessLog }: Services): Promise<void> {
  const waiting = await retentionWait(store);
  const detail = resumeDetail(waiting);
  const operation = 'acs-console retention --resume';
  await accessLog.record({ actor: commandUser(), action: 'change', operation, tenants: 'all', detail });
  if (waiting) await endWait(store);
  await print([`${detail}\n`]);
}

async function apply(services: Services, maxAgeMs: number, dryRun?: boolean): Promise<void> {
  const removed = dryRun ? 'would remove' : 'removed';
  const words = { removed, held: 'on hold', in_use: 'family in use', in_doubt: 'parent in doubt' };
  if (dryRun) {
    const operation = 'acs-console retention --dry-run';
    await services.accessLog.record({ actor: commandUser(), action: 'search', operation, tenants: 'all' });
  }
  const doubts = new Set<string>();
  const { waiting, sessions, records, scrubbed } = await applyRetention(services, {
    ...{ maxAgeMs, dryRun, by: commandUser() },
    onSession({ session: { tenant, id, recordCount, receivedAt }, fate, damaged }) {
      if (damaged) doubts.add(`Session ${quotedText(quote(damaged.id))} of tenant ${tenant}`);
      const columns = [words[fate], tenant, formatMillis(receivedAt), plural(recordCount, 'record'), escapeText(id)];
      return print([`${columns.join('\t')}\n`]);
    },
  });
  if (waiting && !dryRun) throw new UserError(waitText(waiting));
  await print([
    `Retention ${removed} ${plural(sessions.removed, 'session')} with ${plural(records, 'record')}. Spared by a legal hold: ${plural(sessions.held, 'session')}.\n`,
    sessions.in_use > 0 ? `Spared with a parent or subagent that stays: ${plural(sessions.in_use, 'session')}.\n` : '',
    waiting ? `${waitText(waiting)}\n` : '',
    services.settings.store && scrubbed === 'in_place'
      ? 'OpenSearch keeps deleted documents in its files until it merges them.\n'
      : '',
  ]);
  const troubles = [
    ...Array.from(
      doubts,
      (which) =>
        `${which} is damaged, so its subagents are unknown and nothing of that tenant is removed. Import its original again.`,
    ),
    ...(scrubbed === 'busy'
      ? ["The store's write-ahead log is in use and may still hold removed text. Run this again."]
      : []),
  ];
  if (troubles.length > 0) throw new UserError(troubles.join(' '));
}

export async function retention({ dryRun, resume, ...options }: RetentionOptions): Promise<void> {
  const config = await readConfig(options);
  const maxAgeMs = config.retention?.maxAge;
  if (maxAgeMs === undefined && !resume)
    throw new UserError('Retention is off. Set retention.maxAge in the file that --config names.');
  await requireStore(config);
  const services = await openServices(config);
  try {
    await (resume || maxAgeMs === undefined ? resumeRetention(services) : apply(services, maxAgeMs, dryRun));
  } finally {
    await closeServices(services);
  }
}

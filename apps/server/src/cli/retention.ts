import { quote } from '@acs/model';
import { quotedText } from '@acs/text';
import { closeServices, openServices, readConfig, type StoreOptions } from '../app/open-services.ts';
import type { Services } from '../app/services.ts';
import { commandUser } from '../engine/log/access-log.ts';
import { endWait, resumeDetail, retentionWait } from '../features/upkeep/restore-wait.ts';
import { applyRetention, type Limits, limitsOf } from '../features/upkeep/retention.ts';
import { runtimeLine, runtimeSummary, sessionLine, sessionSummary } from '../features/upkeep/retention-text.ts';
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

async function apply(services: Services, limits: Limits, dryRun = false): Promise<void> {
  if (dryRun) {
    const operation = 'acs-console retention --dry-run';
    await services.accessLog.record({ actor: commandUser(), action: 'search', operation, tenants: 'all' });
  }
  const doubts = new Set<string>();
  const result = await applyRetention(services, {
    ...{ ...limits, dryRun, by: commandUser() },
    onSession(outcome) {
      const { damaged } = outcome;
      if (damaged) doubts.add(`Session ${quotedText(quote(damaged.id))} of tenant ${damaged.tenant}`);
      return print([sessionLine(outcome, dryRun)]);
    },
    onRuntime: (outcome) => print([runtimeLine(outcome, dryRun)]),
  });
  const { waiting, scrubbed } = result;
  if (waiting && !dryRun) throw new UserError(waitText(waiting));
  await print([
    ...sessionSummary(result, limits, dryRun),
    ...runtimeSummary(result, limits, dryRun),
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
  const limits = limitsOf(config);
  if (limits === null && !resume)
    throw new UserError('Retention is off. Set retention.maxAge or runtime.maxAge in the file that --config names.');
  await requireStore(config);
  const services = await openServices(config);
  try {
    await (resume || limits === null ? resumeRetention(services) : apply(services, limits, dryRun));
  } finally {
    await closeServices(services);
  }
}

import { escapeText, formatCount, plural } from '@acs/text';
import { formatMillis, lostFindingsText } from '@acs/view';
import type { Expired } from './expired.ts';
import type { Limits, RetentionResult } from './retention.ts';
import type { RuntimeOutcome } from './runtime-removal.ts';
import type { Outcome } from './tenant-removal.ts';

const removedWord = (dryRun: boolean): string => (dryRun ? 'would remove' : 'removed');

const line = (fate: string, { tenant, receivedAt, id }: Expired, records: string, ...more: string[]): string =>
  `${[fate, tenant, formatMillis(receivedAt), records, escapeText(id), ...more].join('\t')}\n`;

const lines = (...all: readonly (string | false)[]): string[] => all.flatMap((each) => (each ? `${each}\n` : []));

export function sessionLine({ session, fate }: Outcome, dryRun: boolean): string {
  const words = { removed: removedWord(dryRun), held: 'on hold', in_use: 'family in use', in_doubt: 'parent in doubt' };
  return line(words[fate], session, plural(session.recordCount, 'record'));
}

export function runtimeLine({ session, fate, records, findings = [] }: RuntimeOutcome, dryRun: boolean): string {
  const words = {
    ...{ removed: removedWord(dryRun), over_budget: `${removedWord(dryRun)}, over budget` },
    ...{ held: 'on hold', in_case: 'in a case', promoted: 'promoted', in_doubt: 'in doubt' },
  };
  const count = fate === 'in_doubt' ? 'runtime records' : plural(records, 'runtime record');
  return line(words[fate], session, count, ...(findings.length > 0 ? [lostFindingsText(findings)] : []));
}

export function sessionSummary(result: RetentionResult, { maxAgeMs }: Limits, dryRun: boolean): string[] {
  const { sessions, records, strayRecords } = result;
  return lines(
    maxAgeMs !== undefined &&
      `Retention ${removedWord(dryRun)} ${plural(sessions.removed, 'session')} with ${plural(records, 'record')}. Spared by a legal hold: ${plural(sessions.held, 'session')}.`,
    sessions.in_use > 0 && `Spared with a parent or subagent that stays: ${plural(sessions.in_use, 'session')}.`,
    strayRecords > 0 && `Retention ${removedWord(dryRun)} ${plural(strayRecords, 'record')} that formed no session.`,
  );
}

export function runtimeSummary({ runtime }: RetentionResult, limits: Limits, dryRun: boolean): string[] {
  if (limits.runtimeMaxAgeMs === undefined) return [];
  const { removed, over_budget: overBudget, promoted, in_case: inCases, held, in_doubt: inDoubt } = runtime.sessions;
  const budget = `runtime.promotedBytes (${plural(limits.promotedBytes ?? 0, 'byte')})`;
  return lines(
    `Retention ${removedWord(dryRun)} ${plural(runtime.records, 'runtime record')} of ${plural(removed + overBudget, 'session')}. Kept past runtime.maxAge: ${plural(runtime.promotedBytes, 'byte')} of ${plural(promoted + inCases + held, 'session')}.`,
    inDoubt > 0 && `Spared because of damage or a failed analysis: ${plural(inDoubt, 'session')}.`,
    overBudget > 0 &&
      `Warning: ${formatCount(overBudget)} of those that ${dryRun ? 'would lose' : 'lost'} records ${overBudget === 1 ? 'was' : 'were'} promoted, but past ${budget}.`,
    runtime.promotedBytes > (limits.promotedBytes ?? Number.POSITIVE_INFINITY) &&
      `Warning: sessions in cases alone exceed ${budget}. Their records are kept.`,
  );
}

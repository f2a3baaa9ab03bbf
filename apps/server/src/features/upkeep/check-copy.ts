import { quote } from '@acs/model';
import { damagedSqliteFiles, isDamage, openSqliteStore } from '@acs/store';
import { formatCount, plural, quotedText } from '@acs/text';
import { markAsBackup } from './restore-wait.ts';
import { checkSession, sessionsBefore } from './stored-evidence.ts';

const LISTED = 50;

interface Checked {
  readonly records: number;
  /** In words. */
  readonly damage: readonly string[];
}

/** Checks the store's files and each record of their copy, which it marks as a backup. */
export async function finishCopy(data: string, draft: string, madeAt: number): Promise<Checked> {
  const damage = damagedSqliteFiles(data).map((name) => `${name} fails SQLite's integrity check.`);
  let records = 0;
  const copy = await openSqliteStore(draft);
  try {
    await markAsBackup(copy, madeAt);
    for await (const { key, id, tenant } of sessionsBefore(copy)) {
      const found = await checkSession(copy, key);
      records += found.records;
      if (found.damaged === 0) continue;
      const share = `${formatCount(found.damaged)} of ${plural(found.records, 'record')}`;
      damage.push(`Session ${quotedText(quote(id))} of tenant ${tenant}: ${share} damaged or missing.`);
    }
  } catch (error) {
    if (!isDamage(error)) throw error;
    damage.push(error.message);
  } finally {
    await copy.close();
  }
  return { records, damage };
}

export const damageReport = (damage: readonly string[], copy: string): string =>
  [
    'The store is damaged, so no backup was made. Keep your earlier backups.',
    ...damage.slice(0, LISTED),
    ...(damage.length > LISTED ? [`And ${plural(damage.length - LISTED, 'more problem')}.`] : []),
    'Import the originals of damaged records again to repair them. A damaged file needs a restore.',
    `A copy, damage included, is in ${copy}`,
  ].join('\n');

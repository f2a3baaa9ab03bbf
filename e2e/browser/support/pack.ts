import { readFileSync } from 'node:fs';
import { type Page, test } from '@playwright/test';
import { unzip } from '../../../packages/pack/src/testing/unzip.ts';
import { run } from '../../harness/command.ts';
import type { Outcome } from '../../harness/process.ts';

/** The built command, in this test's own folder. */
export const runHere = (args: string[], input?: string | Buffer): Promise<Outcome> =>
  run(args, { cwd: test.info().outputPath(), input });

/** The files of a zip in this test's own folder, as text. */
export async function filesIn(zip: string): Promise<Record<string, string>> {
  const files = await unzip(readFileSync(test.info().outputPath(zip)));
  return Object.fromEntries([...files].map(([name, bytes]) => [name, String(bytes)]));
}

/** From the open Export dialog into this test's folder. Gives the arguments of the command that the dialog shows. */
export async function downloadPack(page: Page): Promise<string[]> {
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download pack' }).press('Enter');
  const download = await saving;
  await download.saveAs(test.info().outputPath(download.suggestedFilename()));
  return (await page.getByRole('dialog').locator('code').innerText()).split(' ').slice(1);
}

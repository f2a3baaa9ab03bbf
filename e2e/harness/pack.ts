import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { type Page, test } from '@playwright/test';
import { BIN } from './server.ts';

/** The built command, in this test's own folder. */
export function command(args: string[], input?: Buffer) {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  return spawnSync(process.execPath, [BIN, ...args], { cwd, input, encoding: 'utf8', timeout: 60_000 });
}

export const fileIn = (zip: string, name: string): string =>
  execFileSync('unzip', ['-p', zip, name], { cwd: test.info().outputPath(), encoding: 'utf8' });

/** From the open Export dialog into this test's folder. Gives the arguments of the command that the dialog shows. */
export async function downloadPack(page: Page): Promise<string[]> {
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download pack' }).press('Enter');
  const download = await saving;
  await download.saveAs(test.info().outputPath(download.suggestedFilename()));
  return (await page.getByRole('dialog').locator('code').innerText()).split(' ').slice(1);
}

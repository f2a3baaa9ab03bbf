import { gzipSync } from 'node:zlib';
import { otlpBatch, span } from '@acs/simulator';
import { toolCall } from '../harness/calls.ts';
import { jsonLines } from '../harness/traffic.ts';
import { expectAccessible } from './support/axe.ts';
import { dropFiles, queueRows } from './support/queue.ts';
import { expect, test } from './support/test.ts';

const counts = (receipt) => receipt.getByRole('list', { name: 'Counts' }).getByRole('listitem');

test('a dropped file gets a receipt that accounts for every line', async ({ page, server }) => {
  const lines = Array.from({ length: 97 }, (_, n) => toolCall({ session: `session-${n % 25}`, request: `r${n}` }));
  lines.splice(36, 0, '{"resourceSpans": [oops');
  lines.push(lines[0], otlpBatch([span({ name: 'GET /health' })]));
  await page.goto(server.url);
  await page.getByText('No sessions yet').waitFor();
  await dropFiles(page, { '<img src=x>&a=#\u202egpj.jsonl': jsonLines(lines) });

  const receipt = page.getByRole('dialog');
  await expect(counts(receipt)).toHaveText(['97 accepted', '1 repeated', '1 skipped', '1 rejected']);
  await expect(receipt).toContainText('<img src=x>&a=#U+202Egpj.jsonl');
  await expect(receipt).toContainText('Imported in part');
  await expect(receipt.getByRole('list', { name: 'Rejected' })).toHaveText(/^Line 37 \w+/);
  await expect(receipt.getByRole('list', { name: 'Skipped' })).toHaveText(/^1 item \w+/);
  await expect(receipt).toContainText('20 of 25 sessions');
  await expectAccessible(page);

  const id = await receipt.getByRole('link').first().innerText();
  await receipt.getByRole('link').first().click();
  await expect(receipt).toBeHidden();
  await expect(page).toHaveURL(/\/sessions\//);
  await expect(page.getByText(id, { exact: true }).first()).toBeVisible();
  await page.getByRole('link', { name: 'Sessions', exact: true }).click();
  await expect(page.getByText('25 of 25 sessions')).toBeVisible();
});

test('each of several chosen files gets its own answer, and bad ones stop nothing', async ({ page, server }) => {
  const good = toolCall({ session: 'good', verdict: 'deny' });
  await server.importLines([toolCall({ session: 'earlier' })]);
  await page.goto(server.url);
  const chooser = page.waitForEvent('filechooser');
  const button = page.getByRole('button', { name: 'Import', exact: true });
  await button.click();
  const files = { empty: '', scalar: 'null', prose: 'Dear reader', packed: gzipSync(good), again: good };
  await (await chooser).setFiles(
    Object.entries(files).map(([name, body]) => ({ name, mimeType: 'application/json', buffer: Buffer.from(body) })),
  );

  const receipt = (name) => page.getByRole('region', { name });
  await expect(receipt('again')).toContainText('Nothing new');
  await expect(counts(receipt('packed')).first()).toHaveText('1 accepted');
  const reasons = new Set();
  for (const name of ['empty', 'scalar', 'prose']) {
    await expect(receipt(name)).toContainText('Nothing imported');
    reasons.add(await receipt(name).getByRole('list', { name: 'Rejected' }).innerText());
  }
  expect(reasons.size).toBe(3);

  await page.keyboard.press('Escape');
  await expect(button).toBeFocused();
  await expect(queueRows(page)).toHaveText([/good/, /earlier/]);
});

test('an upload that fails after its dialog was closed still gets its receipt', async ({ page, demo, guard }) => {
  guard.allowConsoleError(/ERR_FAILED/);
  const held = new Promise((resolve) => page.route('**/api/v1/imports?*', resolve));
  await page.goto(demo.url);
  await queueRows(page).first().waitFor();
  await dropFiles(page, { 'lost.jsonl': toolCall({ session: 'lost' }) });
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.getByRole('button', { name: 'Continue in the background' }).click();
  await expect(page.getByRole('button', { name: 'Importing 1 file' })).toBeVisible();

  await (await held).abort();
  await page.getByRole('button', { name: 'Show the import receipt' }).click();
  await expect(page.getByRole('alert')).toContainText('The server did not answer');
});

import type { Page } from '@playwright/test';
import { denied, ranAnyway } from '../harness/calls.ts';
import { command } from '../harness/command.ts';
import { fileOf } from '../harness/folders.ts';
import { expectAccessible } from './support/axe.ts';
import { queueRows } from './support/queue.ts';
import { expect, test } from './support/test.ts';

const status = (page: Page) => page.getByRole('button', { name: /^Triage:/ });
const save = (page: Page) => page.getByRole('dialog').getByRole('button', { name: /^Save/ }).click();

async function fillClosing(page: Page, classification: string, note: string): Promise<void> {
  await page.getByRole('radio', { name: 'Closed' }).check();
  await page.getByRole('radio', { name: classification }).check();
  await page.getByLabel('Closing note').fill(note);
}

test('several sessions are closed from the queue, and late evidence reopens one', async ({ page, server }) => {
  await server.importLines(['a', 'b', 'c'].map((id) => denied(id)));
  await page.goto(server.url);
  await page.getByRole('checkbox', { name: 'Select session 1' }).check();
  for (const key of ['j', 'j', 'X']) await page.keyboard.press(key);
  await expect(page.getByText('3 selected')).toBeVisible();
  await page.keyboard.press('t');
  await fillClosing(page, 'benign', 'A drill.');
  await page.getByRole('button', { name: 'Assign to me' }).click();
  await expectAccessible(page);
  await save(page);
  await expect(page.getByText('3 sessions changed.')).toBeVisible();
  await expect(queueRows(page).filter({ hasText: /Closed, benign.*Local user/ })).toHaveCount(3);
  await page.getByRole('link', { name: /^Needs attention/ }).click();
  await expect(page.getByText('No session matches')).toBeVisible();

  await command('import', fileOf(ranAnyway('b')), '--data', server.data);
  await queueRows(page).filter({ hasText: 'Reopened' }).click();
  await expect(page.getByText('1 record came after this session was closed.')).toBeVisible();
  await page.getByRole('tab', { name: 'Notes' }).click();
  await expect(page.getByRole('list', { name: 'Triage history' })).toContainText(
    /Reopened, a new finding: Ran after deny.*A drill\./,
  );
});

test('endurance: two people who edit at once lose nothing', async ({ page, server, browser }) => {
  const [session] = (await server.importLines([denied('s')])).sessions;
  const other = await (await browser.newContext()).newPage();
  const both = [page, other];
  for (const each of both) {
    await each.goto(`${server.url}/sessions/${session?.key}?tab=notes`);
    await status(each).click();
  }
  await fillClosing(other, 'benign', 'Their reason');
  await fillClosing(page, 'true positive', 'My reason');
  await save(other);
  await expect(status(other)).toContainText('Closed, benign');
  await save(page);
  await expect(page.getByRole('alert')).toContainText(/Not saved.*Closed, benign.*Their reason/);
  await expect(page.getByLabel('Closing note')).toHaveValue('My reason');
  await save(page);
  await expect(other.getByRole('list', { name: 'Triage history' })).toContainText(/My reason.*Their reason/);

  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('button', { name: 'Erase earlier closing notes' }).click();
  await page.getByRole('button', { name: 'Erase', exact: true }).click();
  await expect(page.getByText('Erased.', { exact: true })).toBeFocused();
  await expect(page.getByRole('list', { name: 'Triage history' })).toContainText(/My reason.*its note is erased/);
  await page.getByLabel('Write a note on this step').fill('Draft');
  await page.keyboard.press('Control+Enter');
  for (const each of both) await each.getByRole('button', { name: 'Edit the note' }).click();
  for (const [index, each] of both.entries()) {
    await each.getByLabel('Your text').fill(`Text ${index}`);
    await each.keyboard.press('Control+Enter');
    await expect(each.getByRole('region', { name: 'Notes on this step' })).toContainText(/Text 0.*1 earlier version/);
  }
  await expect(other.getByRole('alert')).toHaveText('Someone changed this note meanwhile.');
  await expect(other.getByLabel('Your text')).toHaveValue('Text 1');
  await other.context().close();
});

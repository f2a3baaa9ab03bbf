import { denied, ranAnyway, spawn } from '../harness/calls.ts';
import { expectAccessible } from './support/axe.ts';
import { harmDone } from './support/inert.ts';
import { queueRows } from './support/queue.ts';
import { expect, test } from './support/test.ts';

const HOSTILE = '<img src=x onerror="window.ran=1"> [a](https://x.example) \u202Egnp.exe';

test('a case is built by keyboard, keeps hostile text inert and shows late evidence', async ({ page, server }) => {
  const { keyboard } = page;
  const dialog = page.getByRole('dialog');
  await server.importLines([denied('a'), denied('b')]);
  await page.goto(server.url);
  await expect(page.getByRole('checkbox', { name: 'Select session 2' })).toBeVisible();
  for (const key of ['*', 'b']) await keyboard.press(key);
  await expect(dialog).toContainText('Add 2 sessions to a case');
  await keyboard.insertText(HOSTILE);
  await keyboard.press('Enter');
  await expect(queueRows(page).filter({ hasText: 'In case 1' })).toHaveCount(2);

  await keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Pin', exact: true })).toBeVisible();
  await keyboard.press('i');
  await expect(dialog.getByRole('button', { name: /^Case 1/ })).toBeVisible();
  for (const key of ['Tab', 'Tab', 'Enter']) await keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Pinned to case 1' })).toBeVisible();
  await keyboard.press('m');
  await expect(page.getByLabel('Write a note on this step')).toBeFocused();
  await keyboard.insertText(`${HOSTILE}\n${'w'.repeat(500)}`);
  await keyboard.press('Control+Enter');
  await expect(page.getByRole('button', { name: 'Edit the note' })).toBeVisible();
  expect(await harmDone(page)).toEqual([]);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Case 1' }).press('Enter');
  const rows = page.getByRole('list', { name: 'Timeline' }).getByRole('link');
  await expect(rows).toHaveCount(4);
  await expect(rows.last()).toContainText(/Note.*Opinion of Local user on Tool call email\.send.*onerror.*U\+202E/);
  await page.getByRole('button', { name: 'Place legal hold' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Release legal hold' })).toBeVisible();
  await page.getByRole('button', { name: 'Close case' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Reopen case' })).toBeVisible();

  await server.importLines([ranAnyway('a')]);
  await expect(page.getByText('New evidence in 1 session')).toBeVisible();
  await expect(rows.filter({ hasText: 'Ran after deny' })).toBeVisible();
  expect(await harmDone(page)).toEqual([]);
  await expectAccessible(page);

  await server.importLines([spawn('b', 'kid'), denied('kid'), ranAnyway('kid')]);
  const inSubagent = { hasText: /^[^A-Z]*CriticalRan after deny.*in subagent kid/ };
  await expect(
    page.getByRole('list', { name: 'Sessions of the case' }).getByRole('link').filter(inSubagent),
  ).toBeVisible();
  await expect(rows.filter(inSubagent)).toHaveAttribute('href', /step=.*&in=/);
  await rows.filter({ hasText: 'pinned by' }).press('Enter');
  await expect(page).toHaveURL(/\/sessions\/.*step=/);
  await page.getByRole('link', { name: 'Cases' }).press('Enter');
  await expect(page.getByRole('link', { name: /^Case 1.*New evidence.*Legal hold.*Closed/ })).toBeVisible();
  expect(await harmDone(page)).toEqual([]);
});

import { call, linesOf, poison, read, start, write } from '../../apps/server/src/features/spread/testing/world.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/test.ts';

const WORLD = {
  first: [poison(1), write(2, 'notes'), start(3, 'child')],
  child: [call(4, 'ls')],
  reader: [read(5, 'notes'), call(6, 'pay', { verdict: 'deny' })],
  early: [read(0, 'notes')],
};

function partsOf(page) {
  const table = page.getByRole('table', { name: 'Exposed sessions' });
  return {
    rows: table.locator('tbody tr'),
    selected: table.locator('[aria-current=true]'),
    nodes: page.getByRole('region', { name: 'Picture of the spread' }).getByRole('button'),
  };
}

test('a spread is followed live, goes into a case, and opens at the exposure', async ({ page, server }) => {
  const { rows, selected, nodes } = partsOf(page);
  await server.importLines(linesOf(WORLD));
  await page.goto(`${server.url}/spread?q=source:kb/77`);
  await expect(rows).toHaveCount(3);
  await nodes.first().press('ArrowRight');
  await expect(selected).toContainText(/reader.*Read notes after a write by first.*pay.*deny/);
  await server.importLines(linesOf({ late: [read(9, 'notes')] }));
  await expect(nodes).toHaveCount(4);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Add all to a case' }).click();
  await page.getByLabel('Title of a new case').fill('Poisoned page');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('link', { name: 'Added to case 1.' })).toHaveAttribute('href', '/cases/default/1');
  const { sessions, history } = await server.api('/cases/default/1');
  expect([sessions.length, history.at(-1).text]).toEqual([4, expect.stringContaining('source:kb/77')]);

  await selected.getByRole('link', { name: 'first' }).click();
  await page.getByRole('link', { name: 'Follow the spread of this write' }).click();
  await expect(page.getByText('From one step:')).toContainText('notes');
  await expect(rows).toHaveCount(4);
});

test('endurance: a wide spread is reached from menus, gathered, paged, and says what a case cannot hold', async ({
  page,
  server,
}) => {
  const { rows, selected, nodes } = partsOf(page);
  const readers = Array.from({ length: 520 }, (_, n) => [
    `r${n}`,
    [read(10 + n, 'notes'), start(11 + n, n ? 'none' : 'last')],
  ]);
  await server.importLines(linesOf({ first: WORLD.first, ...Object.fromEntries(readers), last: [call(900, 'ls')] }));
  await page.goto(server.url);
  await page.getByRole('button', { name: /^Jump to/ }).click();
  await page.getByRole('dialog').getByRole('combobox').fill('source:kb/77');
  await page.getByRole('option', { name: /^Follow the spread of/ }).click();
  await expect(page.getByRole('list', { name: 'Left out' })).toContainText('Nothing is held of 2 subagents');
  await nodes.filter({ hasText: '515 more sessions' }).click();
  await expect(selected).toHaveCount(44);
  await nodes.last().click();
  await expect(selected).toContainText(/last.*Started by r0/);

  await page.keyboard.press('b');
  await expect(page.getByRole('dialog')).toContainText(/Add 500 sessions.*leaves out 22 of 522/s);
  await page.keyboard.press('Escape');
  await nodes.first().click();
  await expect(selected).toContainText('Matching step');
  await page.keyboard.press('Enter');
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  await inspector.getByRole('button', { name: 'Search by this source' }).first().press('Enter');
  await page.getByRole('menuitem', { name: 'Follow the spread' }).click();
  await expect(rows).toHaveCount(50);
});

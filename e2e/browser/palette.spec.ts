import { toolCall } from '../harness/calls.ts';
import { expectAccessible } from './support/axe.ts';
import { queueRows } from './support/queue.ts';
import { expect, test } from './support/test.ts';

const palette = (page) => page.getByRole('dialog', { name: 'Jump to' });

async function jump(page, text, first) {
  await page.keyboard.press('Control+k');
  await expect(palette(page).getByRole('combobox')).toBeFocused();
  await page.keyboard.insertText(text);
  await expect(palette(page).getByRole('option', { selected: true })).toContainText(first);
  await page.keyboard.press('Enter');
  await expect(palette(page)).toHaveCount(0);
}

test('the palette reaches views, commands, pages and a pasted id', async ({ page, server }) => {
  await server.importLines([
    toolCall({ session: 'ran', verdict: 'deny', ran: true }),
    toolCall({ session: 'ran', request: 'urn:odd(id', tool: 'wanted.tool' }),
    toolCall({ session: 'quiet' }),
  ]);
  await page.goto(server.url);
  await expect(queueRows(page)).toHaveCount(2);
  await jump(page, 'after deny', 'Ran after deny');
  await expect(queueRows(page)).toHaveCount(1);
  await jump(page, 'dark', 'Dark theme');
  await expect(page.getByRole('radio', { name: 'Dark theme' })).toBeChecked();
  await jump(page, 'search the', 'Search the sessions');
  await expect(page.getByRole('combobox', { name: 'Search the sessions' })).toBeFocused();

  await jump(page, 'ran:urn:odd(id', 'email.send');
  await expect(page.getByRole('heading', { name: 'wanted.tool' })).toBeVisible();
  await jump(page, 'go sessions', 'Go to Sessions');
  await expect(queueRows(page)).toHaveCount(2);
});

test("the help sheet lists the current page's keys, and both sheets give the focus back", async ({ page, demo }) => {
  await page.goto(demo.url);
  await expect(queueRows(page).first()).toBeVisible();
  await page.keyboard.press('j');
  const help = page.getByRole('dialog', { name: 'Keys on this page' });
  for (const [key, sheet, text] of [
    ['?', help, 'Next session'],
    ['Control+k', palette(page), 'Export the matches as CSV'],
  ]) {
    await page.keyboard.press(key);
    await expect(sheet).toContainText(text);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(queueRows(page).nth(1)).toBeFocused();
  }

  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Causal graph' })).toBeVisible();
  await page.keyboard.press('?');
  await expect(help).toContainText('Next step');
  await expect(help).not.toContainText('Next session');
});

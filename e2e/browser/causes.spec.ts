import { readFile } from 'node:fs/promises';
import { DEMO_STORIES, decisionEvent, otlpBatch, span } from '@acs/simulator';
import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './support/axe.ts';
import { card, cards, fold, graph, open, selected } from './support/graph.ts';
import { expect, test } from './support/test.ts';

const region = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });
const matches = (page: Page): Locator => page.getByRole('status', { name: 'Matches' });

test('what led to this action, and how far did it spread? By keyboard alone', async ({ page, demo }) => {
  await page.goto(`${demo.url}/?${new URLSearchParams({ q: `session:${DEMO_STORIES.poisonedInvoice.sessionId}` })}`);
  await expect(page.getByText('1 of 1 session', { exact: true })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(selected(page)).toHaveAccessibleName(/"email\.send", deny/);

  await page.keyboard.press('c');
  await expect(region(page, 'Causes').getByRole('listitem')).toHaveText([
    'retrieved vendor-mail/8841',
    /^recorded in provenance\s*Knowledge retrieval$/,
    /^cited, recorded in cited_provenance_ids\s*Tool call email\.send$/,
  ]);
  await expect(card(page, /"db\.query", modify.*not among the causes or effects shown$/)).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press('/');
  await page.keyboard.type('retrieval vendor-mail/8841');
  await page.keyboard.press('Enter');
  await expect(selected(page)).toHaveAccessibleName(/^Knowledge retrieval/);
  await page.keyboard.press('Escape');
  await page.keyboard.press('e');
  await expect(region(page, 'Effects')).toContainText('3 steps. 1 only by inferred edges.');
  await expect(region(page, 'Effects').getByRole('listitem')).toHaveText([/email\.send.*deny.*Ran$/, /^Memory store/]);

  await page.keyboard.press('n');
  await expect(selected(page)).toHaveAccessibleName(/"db\.query", modify/);
  for (const key of 'nnp') await page.keyboard.press(key);
  await expect(selected(page)).toHaveAccessibleName(/"email\.send", deny/);
});

test('after a deny, did the agent try another way?', async ({ page, demo }) => {
  await open(page, demo, DEMO_STORIES.denyThenOtherTool.sessionId);
  await expect(selected(page)).toHaveAccessibleName(/"shell\.exec", deny/);
  await page.getByRole('button', { name: 'Later attempts' }).click();
  const attempts = region(page, 'Later attempts').getByRole('listitem');
  await expect(attempts).toHaveText([/script\.run.*deny.*another tool/, /task\.run.*allow.*Ran.*another tool/]);
  await attempts.last().getByRole('button').click();
  await expect(selected(page)).toHaveAccessibleName(/"task\.run", allow/);
});

test('disagreements only, and the page says how much that hides', async ({ page, demo }) => {
  await open(page, demo, DEMO_STORIES.partiesDisagree.sessionId);
  await page.getByRole('combobox', { name: 'Steps to show' }).selectOption({ label: 'Disagreements only (1)' });
  await expect(cards(page)).toHaveText([/ticket\.update/]);
  const hidden = await graph(page).locator('[data-fold=hidden]').allInnerTexts();
  const total = hidden.reduce((sum, text) => sum + Number.parseInt(text, 10), 0);
  await expect(region(page, 'Filter')).toContainText(`${total} of ${total + 1} steps hidden`);
  await expectAccessible(page);
});

test("a subagent's causes continue in its parent", async ({ page, demo }) => {
  await open(page, demo, DEMO_STORIES.poisonedInvoiceSubagent.sessionId);
  await page.getByRole('button', { name: 'Show causes' }).click();
  await page.getByRole('link', { name: /^Continue in the parent session/ }).click();
  await expect(region(page, 'Causes')).toContainText('in 2 sessions');
  await expect(selected(page)).toHaveAccessibleName(/"db\.query", modify/);
  await expect(card(page, /^Subagent start, allow$/)).toBeVisible();
});

test('endurance: folds, find and the cone survive reload, Back and a pasted link', async ({ page, demo, context }) => {
  await open(page, demo, DEMO_STORIES.poisonedInvoice.sessionId);
  await page.getByRole('img', { name: /^Overview of/ }).click({ position: { x: 2, y: 10 } });
  const turns = fold(page, /^6 turns, \d+ steps/);
  await expect(turns).toContainText('no findings');
  const place = await turns.boundingBox();
  await turns.click();
  await fold(page, /^Turn 2,/).press('Enter');
  await expect(fold(page, /^Turn 2,/)).toHaveAttribute('aria-expanded', 'true');
  await expect(fold(page, /^Turn 2,/)).toBeFocused();
  expect(await turns.boundingBox()).toEqual(place);

  await page.getByRole('textbox', { name: 'Find in session' }).fill('user message');
  await expect(matches(page)).toHaveText('7 steps');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Shift+Enter');
  await expect(matches(page)).toHaveText('2 of 7');
  await page.getByRole('button', { name: 'Show causes' }).click();
  await page.getByRole('button', { name: 'Inferred edges' }).click();

  const pasted = await context.newPage();
  await pasted.goto(page.url());
  await page.reload();
  for (const each of [page, pasted]) {
    await expect(matches(each)).toHaveText('2 of 7');
    await expect(fold(each, /^Turn 2,/)).toHaveAttribute('aria-expanded', 'true');
    await expect(region(each, 'Causes')).toContainText('User message');
    await expect(each.getByRole('button', { name: 'Inferred edges' })).toHaveAttribute('aria-pressed', 'false');
  }
  await page.goBack();
  await expect(region(page, 'Causes')).toBeHidden();
  await page.goBack();
  await expect(page.getByRole('textbox', { name: 'Find in session' })).toHaveValue('');
  await page.keyboard.press('Home');
  await turns.click();
  await expect(fold(page, /^Turn 2,/)).toBeHidden();
});

test('hostile text can be found, and is inert in the saved image', async ({ page, server }) => {
  const tool = '</text><script>/#?%:..&\u202E\uFFFF';
  const call = { name: 'gen_ai.tool.call', attributes: { 'gen_ai.tool.name': tool } };
  await server.importLines([
    otlpBatch([span({ session: '..', request: '/#?%:', ...call, events: [decisionEvent({ verdict: 'deny' })] })]),
  ]);
  await open(page, server, '..');
  await page.getByRole('textbox', { name: 'Find in session' }).fill('/#?%:..&');
  await expect(matches(page)).toHaveText('1 of 1');
  await page.reload();
  await expect(matches(page)).toHaveText('1 of 1');

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as an image' }).click();
  const svg = await readFile(await (await download).path(), 'utf8');
  await page.goto('about:blank');
  const parsed = await page.evaluate((text) => {
    const image = new DOMParser().parseFromString(text, 'image/svg+xml');
    return { faults: image.querySelectorAll('parsererror, script').length, text: image.documentElement.textContent };
  }, svg);
  expect(parsed).toEqual({ faults: 0, text: expect.stringContaining('"</text><script>/#?%:..&\\u{202E}\\u{FFFF}"') });
});

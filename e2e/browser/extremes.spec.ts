import { deepChain, denseLinks, longSession, manySubagents, mutualSubagents } from '@acs/simulator';
import type { Page } from '@playwright/test';
import { type ConsoleServer, serve } from '../harness/server.ts';
import { cards, fold, graph, open, selected } from './support/graph.ts';
import { test as base, expect, sharedConsole } from './support/test.ts';

const test = base.extend<object, { extremes: ConsoleServer }>({
  extremes: [
    sharedConsole(async () => {
      const server = await serve();
      await server.importLines([...longSession('long', 100_000)]);
      await server.importLines([
        ...deepChain('deep', 10_000),
        ...denseLinks('dense', 60),
        ...manySubagents('many', 500),
        ...mutualSubagents('first', 'second'),
      ]);
      return server;
    }),
    { scope: 'worker', timeout: 600_000 },
  ],
});

async function pressFor(page: Page, key: string, position: number): Promise<void> {
  await page.keyboard.press(key);
  await expect(selected(page)).toHaveAttribute('data-card', String(position));
  await expect(selected(page)).toBeInViewport({ ratio: 0.9 });
}

async function expectCone(page: Page, key: 'c' | 'e', text: string): Promise<void> {
  await page.keyboard.press(key);
  await expect(page.getByRole('region', { name: key === 'c' ? 'Causes' : 'Effects' })).toContainText(text);
}

test('endurance: 100,000 steps open folded on the only deny, and any of them is a few clicks away', async ({
  page,
  extremes,
}) => {
  await open(page, extremes, 'long');
  await expect(selected(page)).toHaveAccessibleName(/"email\.send", deny/);
  for (const name of [/^4,998 turns, 99,960 steps/, /^Turns 315–627,/, /^Turns 335–354,/, /^Turns 335–336,/]) {
    await fold(page, name).click();
    await expect(fold(page, name)).toHaveAttribute('aria-expanded', 'true');
  }
  await expect(graph(page).locator('[data-card="6680"]')).toBeInViewport();
  await page.getByRole('textbox', { name: 'Find in session' }).fill('r77778');
  await pressFor(page, 'Enter', 77_778);
  await page.keyboard.press('Escape');
  await pressFor(page, 'n', 99_999);
});

test('endurance: 100,000 unfolded steps mount few cards at any zoom, past the height that a browser allows', async ({
  page,
  extremes,
}) => {
  await open(page, extremes, 'long');
  await page.keyboard.press('F');
  await expect(page.getByRole('button', { name: 'Fold all', exact: true })).toBeVisible();
  await pressFor(page, 'k', 99_998);
  await pressFor(page, 'Home', 0);
  await pressFor(page, 'ArrowDown', 1);
  for (const zoom of ['150', '25']) {
    await page.goto(new URL(`?folds=none&zoom=${zoom}`, page.url()).href);
    await expect(selected(page)).toBeInViewport({ ratio: 0.9 });
    if (zoom === '150') expect(await graph(page).evaluate((element) => element.scrollHeight)).toBe(8_000_000);
    await graph(page).evaluate((element) =>
      element.scrollTo({ top: (element.scrollHeight - element.clientHeight) / 2 }),
    );
    await expect(graph(page).locator('[data-card="50000"]')).toBeInViewport();
    expect(await cards(page).count()).toBeLessThan(300);
    await page.getByRole('button', { name: 'Show selected' }).click();
    await expect(selected(page)).toBeInViewport({ ratio: 0.9 });
  }
  await page.getByRole('img', { name: 'Overview of 100,000 steps' }).hover();
  await page.mouse.down();
  await page.mouse.move(0, 200);
  await page.mouse.up();
  await expect(graph(page).locator('[data-card="0"]')).toBeInViewport();
});

test('endurance: a parent chain 10,000 deep', async ({ page, extremes }) => {
  await open(page, extremes, 'deep');
  await pressFor(page, 'End', 9_999);
  await page.keyboard.press('o');
  await expect(fold(page, /^Steps 9,377–9,999/)).toBeInViewport();
  await page.keyboard.press('f');
  await expect(graph(page).locator('[data-fold]')).toHaveText([/^9,998 steps/]);
  await expectCone(page, 'c', '9,999 steps.');
  await expect(graph(page).locator('[data-card="9998"]')).toBeInViewport();
  await pressFor(page, 'k', 9_998);
  expect(await cards(page).count()).toBeLessThan(60);
});

test('endurance: 60 steps, each linked to all earlier ones', async ({ page, extremes }) => {
  await open(page, extremes, 'dense');
  await expect(page.getByText(/^\d+ more edges of this step/)).toBeVisible();
  await expectCone(page, 'e', '59 steps.');
  await pressFor(page, 'End', 59);
});

test('endurance: 500 subagents', async ({ page, extremes }) => {
  await open(page, extremes, 'many');
  await expect(fold(page, /^500 subagents, 2,498 steps/)).toBeInViewport();
  await page.getByRole('textbox', { name: 'Find in session' }).fill('db.query');
  await pressFor(page, 'Shift+Enter', 2_497);
  await expect(page.getByRole('status', { name: 'Matches' })).toHaveText('500 of 500');
  await page.keyboard.press('Escape');
  await expectCone(page, 'c', '2 steps in 2 sessions');
});

test('endurance: two sessions that name each other', async ({ page, extremes }) => {
  await open(page, extremes, 'first');
  await expect(cards(page)).toHaveCount(4);
  await expect(graph(page).getByRole('img', { name: /^spawns, recorded/ })).toHaveCount(2);
  await expectCone(page, 'c', '3 steps in 2 sessions');
});

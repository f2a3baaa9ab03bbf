import { DEMO_STORIES, longSession, otlpBatch, span } from '@acs/simulator';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/test.ts';

const selectedRow = (page: Page) => page.getByRole('row').filter({ has: page.locator('[aria-current=true]') });
const steps = (page: Page, name: string) => page.getByRole('table', { name, exact: true });

test('the timeline and the table share the selection and the filter with the graph', async ({ page, demo }) => {
  await page.goto(`${demo.url}/open?session=${DEMO_STORIES.poisonedInvoice.sessionId}`);
  await page.getByRole('tab', { name: 'Table' }).press('ArrowLeft');
  await expect(page.getByRole('tab', { name: 'Timeline', selected: true })).toBeFocused();
  await expect(selectedRow(page)).toContainText('timeout 1,500 ms');
  await expect(selectedRow(page)).toBeInViewport();

  await page.getByRole('button', { name: 'Zoom to step' }).click();
  await expect(page.getByText(/\d+ steps outside/)).toBeVisible();
  await page.reload();
  const box = (selector: string) => selectedRow(page).locator(selector).boundingBox();
  await expect(selectedRow(page)).toContainText('email.send');
  const [guardian, mark] = [await box('[data-track=guardian]'), await box('[data-timeout]')];
  expect((mark.x - guardian.x) / guardian.width).toBeCloseTo(1500 / 2070, 1);
  await expectAccessible(page);

  await page.keyboard.press('j');
  await expect(selectedRow(page)).toContainText('Result');
  await page.getByRole('tab', { name: 'Table' }).click();
  await expect(selectedRow(page).getByRole('rowheader')).toHaveText('Result email.send');
  await page.getByRole('button', { name: 'Took' }).click();
  await page
    .getByRole('button', { name: 'Findings', exact: true })
    .and(steps(page, 'Steps').getByRole('button'))
    .click();
  await page.goto(`${page.url()}&only=findings`);
  await expect(steps(page, 'Steps').getByRole('rowheader')).toHaveText([
    /email\.send/,
    /db\.query/,
    /payment\.release/,
    /db\.query/,
  ]);
  await expectAccessible(page);
  await page.goBack();
  await page.goBack();
  await expect(page.getByRole('columnheader', { name: 'Took' })).toHaveAttribute('aria-sort', 'ascending');
});

test('endurance: a long session keeps few rows in the page, and the keyboard reaches both ends', async ({
  page,
  server,
}) => {
  const { sessions } = await server.importLines([...longSession('long', 5000)]);
  await page.goto(`${server.url}/sessions/${sessions[0].key}?view=table`);
  await expect(selectedRow(page)).toContainText('deny');
  await expect(selectedRow(page)).toBeInViewport();
  await expect(steps(page, 'Steps')).toHaveAttribute('aria-rowcount', '5001');
  expect(await steps(page, 'Steps').getByRole('row').count()).toBeLessThan(80);
  await page.keyboard.press('Home');
  await expect(selectedRow(page)).toHaveAttribute('aria-rowindex', '2');
  await page.keyboard.press('ArrowDown');
  await expect(selectedRow(page)).toHaveAttribute('aria-rowindex', '3');
  await expect(selectedRow(page).getByRole('button')).toBeFocused();
});

test('endurance: skew is shown and not corrected, and dragging zooms', async ({ page, server }) => {
  const at = Date.UTC(2026, 0, 15);
  const call = (service: string, request: string, offset: number) =>
    span({ service, name: 'gen_ai.tool.call', session: 's', request, at: at + offset, durationMs: 100 });
  const { sessions } = await server.importLines([
    otlpBatch([call('an-agent', 'a', 5000), call('a-guardian', 'a', 0), call('an-agent', 'b', 60_000)]),
  ]);
  await page.goto(`${server.url}/sessions/${sessions[0].key}?view=timeline`);
  await expect(
    page.getByText('Clock skew on 1 step: the Guardian starts up to 5,000 ms before the agent asks.'),
  ).toBeVisible();
  await expect(selectedRow(page)).toContainText('Guardian: at 0 ms, for 100 ms. Agent: at 5,000 ms, for 100 ms');

  const { x, y, width } = await page.locator('[data-overview]').boundingBox();
  await page.mouse.move(x + 2, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 5);
  await page.mouse.up();
  await expect(page.getByText('1 step outside')).toBeVisible();
});

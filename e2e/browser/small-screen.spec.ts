import { decisionEvent, otlpBatch, span } from '@acs/simulator';
import type { Locator, Page } from '@playwright/test';
import { card, fold } from './support/graph.ts';
import { queueRows } from './support/queue.ts';
import { expect, test } from './support/test.ts';

const NOON = Date.UTC(2026, 0, 15, 12);
const tool = (n: number): string => `mcp__github_enterprise_cloud__create_pull_request_review_${n}`;
const sources = Array.from(
  { length: 7 },
  (_, n) => `https://mail.example.com/Shared Documents/invoices/2026/december/received/inv-${n}.pdf`,
);

/** 60 denied calls and then 20 routine ones, which fold. The last deny read seven outside inputs. */
const lines = Array.from({ length: 80 }, (_, n) =>
  otlpBatch([
    span({
      name: 'gen_ai.tool.call',
      session: 's',
      request: `r${n}`,
      at: NOON + n * 1000,
      attributes: {
        'gen_ai.tool.name': tool(n),
        ...(n === 59 && {
          'acs.provenance.origin': sources.map(() => 'retrieved'),
          'acs.provenance.source_id': sources,
        }),
      },
      events: [decisionEvent({ verdict: n < 60 ? 'deny' : 'allow' })],
    }),
  ]),
);

/** Whether the last characters of the name in `place` are drawn, and are not clipped or covered. */
const showsEnd = (place: Locator, hasText = 'mcp__'): Promise<boolean> =>
  place
    .locator('[data-untrusted]', { hasText })
    .first()
    .evaluate((name) => {
      const { right, top, height } = [...name.getClientRects()].at(-1);
      const drawn = getComputedStyle(name, '::after').content.includes(name.textContent.slice(-9));
      return drawn && document.elementFromPoint(right - 3, top + height / 2) === name;
    });

/** The headings, cells and controls that lie past the window's edge, or their pane's. */
const outOfSight = (page: Page): Promise<string[]> =>
  page.locator('th, td, header a, header button, aside').evaluateAll((all) =>
    all
      .filter((each) => {
        const edge = each.closest('section')?.getBoundingClientRect().right ?? innerWidth;
        return each.getBoundingClientRect().right > Math.min(edge, innerWidth) + 1;
      })
      .map((each) => each.textContent),
  );

test('endurance: at 900 px names keep their ends, columns stay in sight, and lists and notes reach every step', async ({
  page,
  server,
  guard,
}) => {
  const [{ key }] = (await server.importLines(lines)).sessions;
  const { rows } = await server.api(`/sessions/${key}/list?count=80`);
  for (const n of [59, 70]) await server.api(`/notes?key=${key}`, 'POST', { text: 'Seen', step: rows[n].name.id });
  await page.setViewportSize({ width: 900, height: 720 });
  await page.goto(server.url);
  expect(await showsEnd(queueRows(page))).toBe(true);
  expect(await showsEnd(page.getByRole('list', { name: 'Tool', exact: true }))).toBe(true);
  await expect(queueRows(page).getByText('2026-01-15 12:00:00')).toBeInViewport();

  await queueRows(page).click();
  await expect(card(page, /review_0"/)).toHaveAttribute('aria-current', 'true');
  await page.keyboard.press('p');
  const finding = page.getByRole('complementary', { name: 'Findings' }).locator('[aria-current=true]');
  await expect(finding).toContainText(tool(59));
  await expect(card(page, /review_59".*, 1 note$/)).toBeInViewport();
  await expect(fold(page, /steps/)).toHaveAccessibleName(/, 1 note$/);
  expect(await showsEnd(card(page, /review_59"/))).toBe(true);
  await expect(page.getByRole('button', { name: 'Zoom in' })).toBeInViewport({ ratio: 0.99 });
  await page.keyboard.press('c');
  await expect(page.locator('[data-path]')).toHaveCount(sources.length);
  await expect(finding).toBeInViewport();
  const path = page.locator('[data-path]').first();
  await path.scrollIntoViewIfNeeded();
  await expect(path.getByText('https://mail.example.com', { exact: true })).toBeVisible();
  expect(await showsEnd(path, 'inv-')).toBe(true);

  const row = page.getByRole('row').filter({ has: page.locator('[aria-current=true]') });
  for (const [view, width] of [
    ['Timeline', 900],
    ['Table', 900],
    ['Table', 1280],
  ] as const) {
    await page.setViewportSize({ width, height: 720 });
    await page.getByRole('tab', { name: view }).click();
    await expect(page.getByRole('region', { name: view === 'Table' ? 'Steps' : view, exact: true })).toBeVisible();
    await expect(row.getByRole('img', { name: '1 note' })).toBeInViewport();
    await expect.poll(() => showsEnd(row)).toBe(true);
    await expect.poll(() => outOfSight(page)).toEqual([]);
  }

  await page.setViewportSize({ width: 900, height: 720 });
  await page.getByRole('tab', { name: 'Receipt' }).click();
  await expect.poll(() => showsEnd(page.getByRole('region', { name: 'Actions' }))).toBe(true);

  guard.allowConsoleError(/status of 500/);
  await page.route('**/noted-steps', (route) => route.fulfill({ status: 500 }));
  await page.goto(`${server.url}/sessions/${key}`);
  await expect(page.getByRole('alert')).toContainText('Could not load the marks of steps with notes', {
    timeout: 15_000,
  });
  await page.unroute('**/noted-steps');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.getByRole('link', { name: 'Audit' }).click();
  await page.getByRole('link', { name: /^80 recorded actions/ }).click();
  await expect.poll(() => showsEnd(page.getByRole('complementary'))).toBe(true);
  await page.goto(`${server.url}/compare?a=${key}&b=${key}`);
  await expect.poll(() => showsEnd(page.getByRole('cell'))).toBe(true);
  await page.getByRole('link', { name: 'Access log' }).click();
  await expect(page.getByRole('columnheader', { name: 'From' })).toBeVisible();
  expect(await outOfSight(page)).toEqual([]);
});

import { DEMO_STORIES } from '@acs/simulator';
import { expectAccessible } from './support/axe.ts';
import { hostileTrace, tricks } from './support/hostile-trace.ts';
import { harmDone } from './support/inert.ts';
import { expect, test } from './support/test.ts';

test.use({ timezoneId: 'Asia/Kolkata' });

const list = (page) => page.getByRole('complementary', { name: 'Sessions' });
const listed = (page) => list(page).getByRole('listitem');
const chart = (page, name) => page.getByRole('figure', { name });

test('Is the Guardian slow, or being slowed?', async ({ page, demo }) => {
  await page.goto(demo.url);
  await page.getByRole('link', { name: 'Guardian health' }).click();
  await expect(page.getByRole('link', { name: /^Median answer/ })).toContainText('5 ms to 10 ms');
  await expect(page.getByRole('link', { name: /^Timed out/ })).toContainText('at least 9 payloads of 1 MB to 5 MB');
  await expect(chart(page, 'By payload size')).toContainText('timeout 1,500 ms');
  await expect(page.getByText(/duration of the Guardian's span for .* Not drawn: \d+ with neither/)).toBeVisible();
  await expectAccessible(page);

  // The keyboard enters a chart at its slowest failure.
  const bySize = chart(page, 'By payload size');
  await chart(page, 'Over time, UTC').locator('a[tabindex="0"]').focus();
  await page.keyboard.press('Tab');
  await expect(bySize.locator(':focus')).toHaveAccessibleName(/^2 MB to 5 MB: at least 5 failures taking 2 s to 3 s/);
  await page.keyboard.press('ArrowLeft');
  await expect(bySize.locator(':focus')).toHaveAccessibleName(/^1 MB to 2 MB: at least 4 failures/);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(list(page).getByRole('status')).toHaveText('5 requests in 4 sessions');

  await page.reload();
  await expect(bySize.locator('[aria-current]')).toHaveAccessibleName(/^2 MB to 5 MB/);
  await listed(page).filter({ hasText: 'took 2,070 ms' }).getByRole('link').click();
  await expect(page.getByRole('complementary', { name: 'Inspector' })).toContainText('570 ms after the timeout');
  await page.goBack();
  await expect(listed(page)).toHaveCount(4);
});

test('endurance: the outage opens its sessions, zooms in UTC, and reads as tables', async ({ page, demo }) => {
  await page.goto(`${demo.url}/health?q=agent:support-agent`);
  const lane = page.getByRole('list', { name: 'Failure classes' }).getByRole('link', { name: /^unreachable/ });
  await lane.click();
  await expect(listed(page)).toHaveText(Array(3).fill(/support-agent.*unreachable.*fail-open/));

  await chart(page, 'Failures over time')
    .getByRole('link', { name: /unreachable/ })
    .first()
    .click();
  const at = new Date(Number(new URL(page.url()).searchParams.get('at'))).toISOString();
  await expect(list(page)).toContainText(`${at.slice(0, 10)} ${at.slice(11, 16)} to `);
  await page.getByRole('link', { name: 'Zoom to this time' }).click();
  await expect(page.getByRole('link', { name: /^Timed out/ })).toContainText('none recorded');
  await page.getByRole('link', { name: 'Tables' }).click();
  await page.goto(page.url());
  const whole = page.getByRole('row', { name: /^The whole period unreachable fail-open/ }).getByRole('link');
  await whole.click();
  const count = (await whole.textContent()).replace('at least ', '');
  await expect(list(page).getByRole('status')).toHaveText(new RegExp(`^${count} requests? in`));
  await expectAccessible(page);
});

test("a step's timing leads to its own session's view", async ({ page, demo }) => {
  await page.goto(`${demo.url}/open?tenant=demo&session=${DEMO_STORIES.poisonedInvoice.sessionId}`);
  await page.getByRole('link', { name: 'Guardian health in this session' }).click();
  await expect(listed(page)).toHaveText([/took 2,070 ms · timeout 1,500 ms.*at least 2 failures/]);
});

test('no data and no match differ, and a hostile class stays text', async ({ page, server }) => {
  await page.setViewportSize({ width: 1280, height: 900 });
  await page.goto(`${server.url}/health`);
  await expect(page.getByText('No requests yet')).toBeVisible();
  // The first is short enough to be kept by name.
  const short = '\u202e\ud83d"><img src=x onerror=ran=1>';
  await server.importLines([
    ...hostileTrace((name) => name + short),
    ...hostileTrace((name) => name + tricks(`${server.url}/none`)),
  ]);
  await page.goto(`${server.url}/health?q=agent:nobody`);
  await page.getByRole('link', { name: 'Show everything' }).click();

  const lanes = page.getByRole('list', { name: 'Failure classes' }).getByRole('link');
  await expect(lanes).toContainText(['classes not kept by name', 'classU+202EU+D83D']);
  await lanes.last().click();
  await page.reload();
  await expect(listed(page)).toHaveText([/classU\+202E/]);
  await expect(chart(page, 'Failures over time').getByRole('link', { name: /"class\\u\{202E\}/ })).toHaveCount(1);
  expect(await harmDone(page)).toEqual([]);
  await page.getByRole('link', { name: 'Tables' }).click();
  await expect(page.getByRole('table', { name: 'Failures over time' })).toContainText('classU+202E');
  expect(await harmDone(page)).toEqual([]);
});

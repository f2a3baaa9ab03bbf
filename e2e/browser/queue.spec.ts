import { toolCall } from '../harness/calls.ts';
import { expectAccessible } from './support/axe.ts';
import { queueRows } from './support/queue.ts';
import { expect, test } from './support/test.ts';

test('an empty console offers the demo, which is marked and can be removed alone', async ({ page, server, guard }) => {
  await page.goto(server.url);
  await expect(page.getByRole('heading', { name: 'No sessions yet' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Load the demo' }).click();
  await expect(queueRows(page).first()).toContainText(/Critical.*Demo/);
  await expectAccessible(page);

  await server.importLines([toolCall({ session: 'my-own' })]);
  const [{ key }] = (await server.api('/sessions?q=tenant:demo')).items;
  await server.api('/cases', 'POST', { title: 'Training', add: [key] });
  guard.allowConsoleError(/status of 409/);
  await page.getByRole('button', { name: 'Remove demo' }).click();
  await expect(page.getByRole('dialog')).toContainText('would be deleted with it: 1 case.');
  await page.getByRole('button', { name: 'Delete it all' }).click();
  await expect(queueRows(page)).toHaveText([/my-own/]);
  await expect(page.getByText(/demo/i)).toHaveCount(0);
});

test.describe('in a browser far from UTC', () => {
  test.use({ timezoneId: 'Asia/Kolkata', locale: 'de-DE' });

  test('rows come worst first with UTC times, and Enter opens the worst', async ({ page, server }) => {
    const { sessions } = await server.importLines([
      toolCall({ session: 'quiet' }),
      toolCall({ session: 'denied', verdict: 'deny', tool: '<b>fs\u202e.write</b>' }),
      toolCall({ session: 'ran', verdict: 'deny', ran: true, at: Date.UTC(2026, 2, 8, 23, 59, 58) }),
    ]);
    await page.goto(server.url);
    const rows = queueRows(page);
    await expect(rows).toHaveText([
      /^CriticalRan after deny.*email\.send.*\+\d.*2026-03-08 23:59:58Steps 2Status New$/,
      /<b>fsU\+202E\.write<\/b>.*denied/,
      /^No findings.*acs-guardianservice.*quiet/,
    ]);
    expect(await page.content()).not.toContain('\u202e');

    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(new RegExp(`/sessions/${sessions.find(({ id }) => id.value === 'ran')?.key}`));
    await expect(page.getByText('Ran after deny').first()).toBeVisible();
  });
});

test('pages load as the keys move down, and Back resumes at the same row', async ({ page, server }) => {
  await server.importLines(Array.from({ length: 230 }, (_, n) => toolCall({ session: `session-${n}` })));
  await page.goto(server.url);
  const focused = page.locator('li:has(a:focus)');
  await expect(page.getByText('100 of 230 sessions')).toBeVisible();
  await expect(page.getByRole('checkbox', { name: 'Select all loaded sessions' })).toBeVisible();
  await page.keyboard.press('*');
  await expect(page.getByText('100 selected of 230: only the loaded rows')).toBeVisible();
  await page.keyboard.press('Escape');
  for (const key of ['j', 'ArrowDown', 'j', 'k']) await page.keyboard.press(key);
  await expect(focused).toHaveAttribute('aria-posinset', '3');

  await page.keyboard.press('End');
  await expect(page.getByText('200 of 230 sessions')).toBeVisible();
  await page.getByRole('button', { name: 'Load more' }).click();
  await expect(page.getByText('230 of 230 sessions')).toBeVisible();
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowUp');
  await expect(focused).toHaveAttribute('aria-posinset', '229');
  expect(await queueRows(page).count()).toBeLessThan(60);

  const row = page.locator('[aria-posinset="229"]');
  const box = await row.boundingBox();
  await page.keyboard.press('Enter');
  await expect(row).toBeHidden();
  await page.goBack();
  await expect.poll(() => row.boundingBox()).toEqual(box);
  await page.keyboard.press('j');
  await expect(focused).toHaveAttribute('aria-posinset', '230');
});

test('loading, failing and a failed analysis do not look like having no findings', async ({ page, demo, guard }) => {
  guard.allowConsoleError(/status of 500/);
  const list = '**/api/v1/sessions?*';
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(list, async (route) => {
    await released;
    await route.fulfill({ status: 500, json: { error: { code: 'internal', message: 'The disk is full.' } } });
  });
  await page.goto(demo.url);
  await expect(page.getByText('Loading the sessions')).toBeVisible();
  release();
  await expect(page.getByRole('alert')).toContainText(/Could not load the sessions.*The disk is full/);

  await page.route(list, async (route) => {
    const { items, ...rest } = await (await route.fetch()).json();
    const failed = {
      ...items[0],
      severity: null,
      worstFinding: null,
      family: undefined,
      findingCount: 0,
      analysisError: 'Out of memory.',
    };
    await route.fulfill({ json: { ...rest, items: [failed], total: 1, nextCursor: null } });
  });
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(queueRows(page)).toHaveText([/^Analysis failedOut of memory/]);
});

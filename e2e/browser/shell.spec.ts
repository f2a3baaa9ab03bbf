import { expect, test } from './support/test.ts';

const LIGHT = 'rgb(246, 247, 249)';
const DARK = 'rgb(15, 18, 23)';

test('the theme follows the system until one is chosen, which then applies before the app', async ({ page, demo }) => {
  const body = page.locator('body');
  await page.goto(demo.url);
  await expect(body).toHaveCSS('background-color', LIGHT);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(body).toHaveCSS('background-color', DARK);
  await page.getByRole('radio', { name: 'Light theme' }).check();
  await expect(body).toHaveCSS('background-color', LIGHT);

  await page.route('**/assets/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.reload();
  await expect(page.locator('#root')).toBeEmpty();
  await expect(body).toHaveCSS('background-color', LIGHT);
});

test('an unknown address says so and leads back', async ({ page, demo }) => {
  await page.goto(`${demo.url}/no/such/page`);
  await expect(page).toHaveTitle('Page not found · ACS Console');
  await page.getByRole('link', { name: 'Go to the sessions' }).click();
  await expect(page.getByRole('heading', { name: 'Sessions' })).toBeVisible();
});

test('the value of a link is shown inert, and all of it can be read and copied', async ({ page, context, demo }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const value = `p\u0430y\u202e\u{e0068}\u{e0069}${'x'.repeat(4500)}end`;
  await page.goto(`${demo.url}/open?${new URLSearchParams({ request: value })}`);
  await expect(page.locator('[data-mark]')).toHaveText(['mixed scripts', 'U+202E', '2 tag characters']);
  await expect(page.getByText('(4,255 more)')).toBeVisible();

  await page.getByRole('button', { name: 'Show the whole value' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Decode tags' }).click();
  await expect(dialog).toContainText('2 tag characters: hi');
  await dialog.getByRole('button', { name: 'Next part' }).click();
  await expect(dialog).toContainText('xend4,001–4,511 of 4,511 characters');
  await dialog.getByRole('button', { name: 'Copy', exact: true }).click();
  await expect.poll(clipboard).toBe(`p\u0430y\\u{202E}\\u{E0068}\\u{E0069}${'x'.repeat(4500)}end`);
  await dialog.getByRole('button', { name: 'Copy raw' }).click();
  await expect.poll(clipboard).toBe(value);
});

test('the policy stops markup, and the guard of these tests notices', async ({ page, demo, guard }) => {
  await page.goto(demo.url);
  await page.evaluate(() => {
    setTimeout(() => {
      document.body.innerHTML = '<b>markup</b>';
    });
  });
  await expect
    .poll(() => [...new Set(guard.problems.map((problem) => problem.split(':')[0]))].sort())
    .toEqual(['Console error', 'Page error', 'Policy violation']);
  guard.problems.length = 0;
});

test('the guard of these tests notices a request to another origin', async ({ page, demo, guard }) => {
  const elsewhere = `${demo.url.replace('127.0.0.1', 'localhost')}/`;
  await page.goto(elsewhere);
  await page.close();
  expect(guard.problems.splice(0)).toContain(`Request that leaves the origin: ${elsewhere}`);
});

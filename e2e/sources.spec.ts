import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expectAccessible } from './harness/axe.ts';
import { queueRows } from './harness/queue.ts';
import { BIN, withServer } from './harness/server.ts';
import { test as base, expect } from './harness/test.ts';
import { toolCall } from './harness/traces.ts';

const SECRET = 'marker-of-a-secret';

const test = base.extend({
  /** A folder and a stand-in for Jaeger's v3 API that finds its calls by session only, as if they were very old. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  setup: async ({}, use) => {
    const jaeger = { refuses: false, calls: [] };
    const standIn = createServer((request, reply) => {
      const { pathname, searchParams } = new URL(request.url, 'http://stand-in');
      const id = JSON.parse(searchParams.get('query.attributes') ?? '{}')['acs.session.id'];
      const found = jaeger.calls.filter(({ session }) => session === id);
      const resourceSpans = found.flatMap((call) => JSON.parse(toolCall(call)).resourceSpans);
      if (jaeger.refuses) reply.writeHead(401).end(`Unknown key ${SECRET}`);
      else if (pathname === '/api/v3/services') reply.end('{"services":["acs-guardian"]}');
      else if (pathname === '/api/v3/traces') reply.end(JSON.stringify({ result: { resourceSpans } }));
      else reply.writeHead(404).end();
    });
    await once(standIn.listen(0, '127.0.0.1'), 'listening');
    const folder = test.info().outputPath('dropped');
    const config = test.info().outputPath('console.yaml');
    const url = `http://127.0.0.1:${standIn.address().port}`;
    const sources = [
      { name: 'traces', type: 'jaeger', url, interval: '500ms', headers: { Authorization: `Bearer ${SECRET}` } },
      { name: 'files', type: 'directory', path: 'dropped', interval: '200ms' },
    ];
    mkdirSync(folder, { recursive: true });
    writeFileSync(config, JSON.stringify({ sources }));
    await use({ jaeger, folder, config });
    standIn.close().closeAllConnections();
  },
  pulling: ({ setup, origins, context }, use) =>
    withServer(['--config', setup.config], async (server) => {
      origins.add(server.url);
      await use(server);
      if (test.info().errors.length === 0) await Promise.all(context.pages().map((page) => page.close()));
    }),
});

test('with no source, the page says how to set one and how to send OTLP', async ({ page, context, server }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(server.url);
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Sources' }).click();
  await expect(page.getByRole('region', { name: 'No source is configured' })).toContainText('sources check');
  await page.getByRole('button', { name: 'Copy: Settings for the collector' }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(`endpoint: ${server.url}\n`);
  await expectAccessible(page);
});

test('an outage shows in the header, the queue, the session and the page, and then clears', async ({
  page,
  setup,
  pulling,
}) => {
  const lines = [toolCall({ session: 'now', verdict: 'deny', at: Date.now() }), 'not JSON', ''];
  appendFileSync(join(setup.folder, '<b>\u202e.jsonl'), lines.join('\n'));
  await page.goto(pulling.url);
  const banner = page.getByRole('complementary', { name: 'Gaps in the sources' });
  await expect(page.getByRole('link', { name: /^2 sources, synced \d+ s ago, some input rejected$/ })).toBeVisible();
  await expect(queueRows(page)).toHaveCount(1);
  await expect(banner).toBeHidden();

  setup.jaeger.refuses = true;
  await expect(page.getByRole('link', { name: '1 of 2 sources failing' })).toBeVisible();
  await expect(banner).toContainText('Sessions may be missing or incomplete. The source traces could not read all of');
  await queueRows(page).click();
  await expect(banner).toContainText('This session may be incomplete.');
  await banner.getByRole('link', { name: 'See why' }).click();

  const traces = page.getByRole('region', { name: 'traces' });
  await expect(traces).toContainText(/Failing.*401.*headers/);
  await expect(traces.getByRole('list', { name: 'Gaps' })).toContainText('Will retry');
  const rejected = page.getByRole('region', { name: 'files' }).getByRole('list', { name: 'Rejected' });
  await expect(rejected).toContainText(/<b>.*202E.*\.jsonl.*line 2.*not JSON/);
  expect(await (await page.request.get(`${pulling.url}/api/v1/sources`)).text()).not.toContain(SECRET);
  await expectAccessible(page);

  await traces.getByRole('button', { name: 'Try again now' }).click();
  setup.jaeger.refuses = false;
  await expect(traces.getByText('Synced', { exact: true })).toBeVisible();
  await expect(traces.getByRole('list', { name: 'Gaps' })).toBeHidden();
});

test('a link and a refresh fetch an old session, and say what each source answered', async ({
  page,
  setup,
  pulling,
}) => {
  const answers = page.getByRole('list', { name: 'Answers of the sources' }).getByRole('listitem');
  setup.jaeger.calls.push({ session: 'old', request: 'r1', tool: 'old.tool', verdict: 'deny' });
  setup.jaeger.refuses = true;
  await page.goto(`${pulling.url}/open?correlation_uid=old:r1`);
  await expect(answers).toHaveText([/traces.*401.*Failed/, /files.*as they arrive/]);
  setup.jaeger.refuses = false;
  await page.getByRole('button', { name: 'Look again' }).click();
  await expect(page.getByRole('heading', { name: 'old.tool' })).toBeVisible();

  setup.jaeger.calls.push({ session: 'old', request: 'r2' });
  await page.getByRole('button', { name: 'Refresh from sources' }).click();
  await expect(answers.first()).toContainText('1 new record and 1 already here');
  await page.keyboard.press('Escape');
  await expect(page.getByText(/· 2 steps/)).toBeVisible();
});

test('sources check tests each connection and fails if one does', async ({ setup }) => {
  const check = () => promisify(execFile)(process.execPath, [BIN, 'sources', 'check', '--config', setup.config]);
  expect((await check()).stdout).toMatch(/^ok +traces .*\n.*v3 API.*\nok +files /);
  setup.jaeger.refuses = true;
  const { code, stdout, stderr } = await check().catch((error) => error);
  expect([code, stdout]).toEqual([2, expect.stringMatching(/^FAILED +traces .*\n.*401.*\n.*\nok +files /)]);
  expect(stdout + stderr).not.toContain(SECRET);
});

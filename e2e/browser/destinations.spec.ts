import { createServer } from 'node:http';
import { folder } from '../harness/folders.ts';
import { listen } from '../harness/listen.ts';
import { configured } from '../harness/server.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/test.ts';

test('the Sources page shows a silence and a failing destination, and sends a test', async ({ page, startConsole }) => {
  const slack = { status: 404, bodies: [] };
  const standIn = createServer(async (request, reply) => {
    slack.bodies.push((await request.toArray()).join(''));
    reply.writeHead(slack.status).end(slack.status === 200 ? 'ok' : 'no_service');
  });
  const url = `http://127.0.0.1:${await listen(standIn)}/marker-of-a-secret`;
  const sources = [{ name: 'files', type: 'directory', path: folder(), interval: '100ms', silentFor: '1s' }];
  const server = await startConsole({
    flags: configured({ sources, alerts: [{ name: 'soc', type: 'slack', url, settle: '0s' }] }),
  });
  await page.goto(`${server.url}/sources`);
  const row = page.getByRole('listitem', { name: 'soc' });
  await row.getByRole('button', { name: 'Send a test' }).click();
  await expect(row.getByRole('status')).toContainText('The test was not delivered. Slack answered HTTP 404.');
  await expect(page.getByRole('region', { name: 'files' })).toContainText('No record for over 1 s.');
  await expect(row).toContainText(/Failing.*Backlog1/);
  await page.getByRole('link', { name: 'See why' }).click();
  await expect(row).toBeInViewport();
  await expect(page.locator('body')).not.toContainText('marker-of-a-secret');
  await expectAccessible(page);

  slack.status = 200;
  await row.getByRole('button', { name: 'Send a test' }).click();
  await expect(row.getByRole('status')).toContainText('The test was delivered');
  expect(slack.bodies.join()).toMatch(/Silent source/);
});

import { DEMO_STORIES, otlpBatch, span } from '@acs/simulator';
import { expectAccessible } from './support/axe.ts';
import { hostileTrace, tricks } from './support/hostile-trace.ts';
import { harmDone } from './support/inert.ts';
import { expect, test } from './support/test.ts';

const accounts = (within) => within.getByRole('table', { name: 'Accounts' });
const said = (within, point) => accounts(within).getByRole('rowgroup', { name: point, exact: true }).locator('td');

async function openWitnesses(page, demo, story) {
  await page.goto(`${demo.url}/open?tenant=demo&session=${DEMO_STORIES[story].sessionId}`);
  await page.getByRole('tab', { name: 'Witnesses' }).click();
}

test('Do agent and Guardian tell the same story?', async ({ page, demo }) => {
  await openWitnesses(page, demo, 'partiesDisagree');
  await expect(accounts(page).locator('thead th')).toHaveText(['Agent', 'Guardian']);
  await expect(accounts(page).locator('tbody[aria-label]').first()).toHaveText('Verdictdiffersallowmodify');
  await expect(said(page, 'Reason codes')).toHaveText(['not recorded', 'pii_detected']);
  await expect(page.getByText('The records differ on 1 point.')).toBeVisible();
  await expect(page.getByText('This session has no OCSF event.')).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await page.getByRole('button', { name: 'Widen' }).click();
  await expect(said(page.getByRole('dialog'), 'Verdict')).toHaveText(['allow', 'modify']);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Widen' })).toBeFocused();

  await page.getByRole('link', { name: 'Sessions', exact: true }).click();
  await page.goBack();
  await expect(said(page, 'Verdict')).toHaveText(['allow', 'modify']);

  await openWitnesses(page, demo, 'poisonedInvoice');
  await expect(said(page, 'Verdict')).toHaveText(['not recorded', 'deny', 'deny']);
  await expect(page.getByText(/^No conflict was found\. On \d+ points?, an account is silent/)).toBeVisible();

  await openWitnesses(page, demo, 'unreportedCall');
  await expect(page.getByText('No ACS span from the agent tells of this step, though others have one.')).toBeVisible();
});

test('endurance: skew is told and left as recorded, and hostile accounts stay text', async ({ page, server }) => {
  const at = Date.UTC(2026, 0, 1, 12);
  const call = { name: 'gen_ai.tool.call', session: 's', request: 'r' };
  const skewed = await server.importLines([
    otlpBatch([span({ ...call, service: 'agent', at }), span({ ...call, at: at - 5000 })]),
  ]);
  await page.goto(`${server.url}/sessions/${skewed.sessions[0].key}?tab=witnesses`);
  await expect(page.getByText(/span starts 5,000 ms before the agent's starts/)).toBeVisible();
  await expect(said(page, 'Start, UTC')).toHaveText(['12:00:00.000', '11:59:55.000']);

  const { sessions } = await server.importLines(hostileTrace((name) => name + tricks(`${server.url}/none`)));
  await page.goto(
    `${server.url}/sessions/${sessions.find(({ id }) => id.value.startsWith('session')).key}?tab=witnesses`,
  );
  await page.getByRole('button', { name: 'Widen' }).click();
  await expect(said(page.getByRole('dialog'), 'Tool')).toContainText(['toolU+202E', 'ocsf-toolU+202E']);
  expect(await harmDone(page)).toEqual([]);
});

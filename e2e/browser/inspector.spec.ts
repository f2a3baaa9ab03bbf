import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { DEMO_STORIES, decisionEvent, otlpBatch, otlpLines, span } from '@acs/simulator';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/test.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const inspector = (page) => page.getByRole('complementary', { name: 'Inspector' });
const findings = (page) => page.getByRole('complementary', { name: 'Findings' });
const row = (page, label) => inspector(page).locator(`dt:text-is("${label}") + dd`);
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

const call = ({ verdict, attributes, ...options }) =>
  span({
    name: 'gen_ai.tool.call',
    session: 's',
    request: 'r',
    attributes: { 'gen_ai.tool.name': 'fs.read', ...attributes },
    events: verdict && [decisionEvent({ verdict })],
    ...options,
  });

async function open(page, server, lines, search = '') {
  const { sessions } = await server.importLines([...lines]);
  await page.goto(`${server.url}/sessions/${sessions[0].key}${search}`);
}

const openInvoice = (page, demo) =>
  page.goto(`${demo.url}/open?tenant=demo&session=${DEMO_STORIES.poisonedInvoice.sessionId}`);

test('a session opens on its worst step, with the verdict apart from the outcome', async ({ page, demo }) => {
  await openInvoice(page, demo);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('invoice-agent');
  await expect(
    page.getByText(/UTC · .* · at least 2 failed attempts · Guardian, agent, OCSF and framework streams/),
  ).toBeVisible();
  await expect(findings(page).locator('[aria-current=true]')).toContainText('Ran after deny');
  await expect(findings(page)).toContainText('That any verdict was enforced');
  await expect(inspector(page).getByRole('note')).toHaveText(
    /^The Guardian said deny [\d,]+ ms after the timeout\. The posture was fail-open, and a result reports that the tool ran\.$/,
  );
  await expect(row(page, 'Verdict')).toHaveText('denyLate');
  await expect(row(page, 'Enforcement')).toHaveText('Not enforced');
  await expect(row(page, 'Execution')).toHaveText('Ran (exit status success)');
  await expect(row(page, 'Payload')).toHaveText('2 MB');
  await expect(inspector(page).getByRole('row', { name: /dlp/ })).toHaveText('dlpnot recordedbulk-pii');
  await expectAccessible(page);

  await inspector(page)
    .getByRole('button', { name: /^Result/ })
    .click();
  await expect(inspector(page).getByRole('note')).toContainText('for a call that was denied');
  await expect(inspector(page).getByRole('note')).toBeInViewport();
  await expect(inspector(page).getByRole('tabpanel')).toBeFocused();
  await page.goBack();
  await expect(row(page, 'Verdict')).toHaveText('denyLate');
});

test("the keyboard reaches a subagent's finding, and its link restores step and tab", async ({ page, demo }) => {
  await openInvoice(page, demo);
  await findings(page).locator('[aria-current=true]').focus();
  await page.keyboard.press('End');
  await expect(findings(page).locator('[aria-current=true]')).toContainText('in subagent');
  await expect(row(page, 'Verdict')).toHaveText('modify');
  await inspector(page).getByRole('tab', { name: 'Witnesses' }).click();
  await inspector(page).getByRole('button', { name: 'Copy link' }).click();

  const link = await clipboard(page);
  await page.goto(demo.url);
  await page.goto(link);
  await expect(inspector(page).getByRole('heading', { level: 2 })).toHaveText('db.query');
  await expect(row(page, 'Party').first()).toHaveText('Only claimed by the record');
});

test('endurance: differing witnesses are marked, and the raw record is exact', async ({ page, server }) => {
  const spans = [
    call({ verdict: 'deny', attributes: { n: 7777, password: 'x' } }),
    call({ service: 'agent', verdict: 'allow' }),
  ];
  await open(page, server, [otlpBatch(spans).replace('"7777"', '9007199254740993')]);
  await expect(page.getByText('service name', { exact: true })).toBeVisible();
  await inspector(page)
    .getByRole('button', { name: /They differ/ })
    .click();
  await expect(inspector(page).getByRole('rowgroup', { name: 'Verdict' }).locator('td')).toHaveText(['allow', 'deny']);

  await inspector(page).getByRole('tab', { name: 'Attributes' }).click();
  await expect(inspector(page)).toContainText('n9007199254740993number');
  await expect(inspector(page)).toContainText('passwordwithheld');

  await inspector(page).getByRole('tab', { name: 'Raw' }).click();
  const guardian = inspector(page).locator('details').first();
  await guardian.getByRole('button', { name: 'Copy raw' }).click();
  expect(await clipboard(page)).toContain('"intValue": 9007199254740993');
  const download = page.waitForEvent('download');
  await guardian.getByRole('link', { name: 'Download' }).click();
  await expect(guardian).toContainText(hash('sha256', await readFile(await (await download).path())));
  await expectAccessible(page);
});

test('a session without findings is never called clean, and a wrong step id says so', async ({
  page,
  server,
  guard,
}) => {
  guard.allowConsoleError(/404/);
  await open(page, server, [otlpBatch([call({ verdict: 'allow' })])], '?step=no%2Fsuch%3F');
  await expect(findings(page)).toContainText('No findings');
  await expect(page.locator('main')).not.toContainText(/\b(clean|safe)\b/i);
  await expect(inspector(page)).toContainText('No such step');
});

test('dropped events read as a decision that may be lost', async ({ page, server }) => {
  await open(page, server, [otlpBatch([call({ droppedEvents: 1 })])]);
  await expect(inspector(page).getByRole('note')).toContainText('a decision may be lost');
  await expect(row(page, 'Verdict')).toHaveText('not recorded');
});

test('endurance: the last of many findings is reached by paging', async ({ page, server }) => {
  const denials = Array.from({ length: 151 }, (_, n) => call({ request: `r${n}`, at: n + 1, verdict: 'deny' }));
  await open(page, server, otlpLines(denials));
  await expect(findings(page)).toContainText('1–50 of 151 steps');
  await findings(page).getByRole('button', { name: 'Last steps' }).click();
  await expect(findings(page)).toContainText('151 of 151 steps');
  await findings(page).getByRole('button', { name: /^High/ }).click();
  await expect(row(page, 'Request id')).toHaveText('r150');
});

import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { otlpBatch, span } from '@acs/simulator';
import { fileOf } from '../harness/folders.ts';
import { expectAccessible } from './support/axe.ts';
import { test as base, expect } from './support/test.ts';

const CONFIG = `
capture:
  rules:
    - { field: user.email, mode: digest }
    - { field: ticket.note, mode: redacted }
    - { field: attachment, mode: metadata }
    - { field: "*.document", mode: reference }
evidenceLinks:
  - { scheme: vault, template: "https://vault.example/items/{id}" }
`;
const SAID = 'Wire it to the new account';
const attributes = {
  'gen_ai.tool.name': 'email.send',
  'gen_ai.tool.call.arguments': JSON.stringify({ body: `${SAID} <img src=x>`, api_key: 'hunter2' }),
  'db.password': 'hunter2',
  'user.email': 'ada@example.org',
  'ticket.note': 'Refund 120.50 to ada@example.org',
  attachment: 'twelve bytes',
  'source.document': 'vault:ev/77#x',
  evidence_ref: 'vault:..',
  receipt_ref: 'https://elsewhere.example/',
};

const test = base.extend({
  /** The inspector, on the Attributes tab of that one step. */
  inspector: async ({ page, startConsole }, use) => {
    const server = await startConsole({ flags: ['--config', fileOf(CONFIG, 'console.yaml')] });
    const line = otlpBatch([span({ name: 'gen_ai.tool.call', session: 's', request: 'r', attributes })]);
    await page.goto(`${server.url}/sessions/${(await server.importLines([line])).sessions[0].key}?tab=attributes`);
    await use(page.getByRole('complementary', { name: 'Inspector' }));
  },
});

test('each mode is marked, and only a safe reference gets a link', async ({ page, inspector }) => {
  for (const row of [
    'db.passwordwithheld',
    /user\.emaildigest[0-9a-f]{32}/,
    'ticket.noteredactedRefund *** to ***',
    'attachmentmetadatatext, 12 bytes',
    'source.documentreferencevault:ev/77#x',
    'evidence_refvault:..',
  ])
    await expect(inspector).toContainText(row);
  const link = inspector.locator('a[target=_blank]');
  await expect(link).toHaveText('Open at vault.example');
  await expect(link).toHaveAttribute('href', 'https://vault.example/items/ev%2F77%23x');
  await expect(link).toHaveAttribute('rel', 'noreferrer');
  await expectAccessible(page);
});

test('content shows only between Reveal and leaving, and each Reveal asks the server', async ({ page, inspector }) => {
  const asked = [];
  page.on('request', (request) => request.url().endsWith('/reveal') && asked.push(request.method()));
  const button = (name) => inspector.getByRole('button', { name, exact: true });
  const download = async (control) => {
    const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
    return readFile(await file.path(), 'utf8');
  };

  await expect(inspector).toContainText(/gen_ai\.tool\.call\.argumentshidden, 72 bytes/);
  const address = page.url();
  await button('Reveal').press('Enter');
  await expect(inspector).toContainText(`{"api_key":"[withheld]","body":"${SAID} <img src=x>"}`);
  await expect(button('Hide')).toBeFocused();
  expect(page.url()).toBe(address);
  await button('Hide').click();
  await expect(inspector).not.toContainText(SAID);

  await inspector.getByRole('tab', { name: 'Raw' }).click();
  await expect(inspector).toContainText('1 content value hidden. This is not the whole stored text');
  expect(await download(inspector.getByRole('link', { name: 'Download without content' }))).not.toContain(SAID);
  await button('Reveal').click();
  await expect(inspector).toContainText(SAID);
  await expect(inspector).toContainText(hash('sha256', await download(button('Download'))));

  await inspector.getByRole('tab', { name: 'Attributes' }).click();
  await inspector.getByRole('tab', { name: 'Raw' }).click();
  await expect(button('Reveal')).toBeVisible();
  await expect(inspector).not.toContainText(SAID);
  expect(asked).toEqual(['POST', 'POST']);
});

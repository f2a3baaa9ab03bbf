import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { run } from '../harness/command.ts';
import { listen } from '../harness/listen.ts';
import { configured } from '../harness/server.ts';
import { crawl, textOf, unpacked } from './support/crawl.ts';
import { ALL_PLANTED, planted, plantedIn, plantedLines } from './support/planted.ts';
import { expect, test } from './support/test.ts';

const isEvidence = (table: string): boolean => table.startsWith('evidence_');

test('the values that data flow follows are found only in evidence and by Reveal', async ({ page, startConsole }) => {
  const alerts: string[] = [];
  const receiver = createServer(async (request, reply) => {
    alerts.push(`${request.url} ${request.rawHeaders} ${await text(request)}`);
    reply.end();
  });
  const secret = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;
  const webhook = {
    name: 'soc',
    type: 'webhook',
    url: `http://127.0.0.1:${await listen(receiver)}`,
    secret,
    settle: '200ms',
  };
  const server = await startConsole({ flags: configured({ alerts: [webhook] }) });
  const lines = plantedLines();
  const analyzing = ['text', 'json'].map((format) =>
    run(['analyze', '-', '--format', format], { input: lines.join('\n') }),
  );
  const receipt = await server.importLines(lines);
  const [{ key }] = (await server.api('/sessions?q=session:s')).items;
  const { flows } = await server.api(`/sessions/${key}/report`);
  expect(new Set(flows.map(({ kind }) => kind))).toEqual(new Set(['email', 'host', 'iban', 'identifier', 'passage']));

  const urls: string[] = [];
  page.on('request', (request) => urls.push(`${request.url()} ${request.headers().referer}`));
  page.on('framenavigated', (frame) => urls.push(frame.url()));
  await page.goto(`${server.url}/sessions/${key}`);
  await page.getByRole('button', { name: 'Reveal an e-mail address' }).first().click();
  await expect(page.getByRole('dialog').locator('mark').first()).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('tab', { name: 'Conversation' }).click();
  await expect(page.getByRole('button', { name: 'Reveal conversation' })).toBeVisible();
  const outline = await page.content();
  await page.getByRole('button', { name: 'Reveal conversation' }).click();
  await page.getByLabel('Search the conversation').fill(planted('address'));
  await expect(page.locator('mark').first()).toBeVisible();
  expect(plantedIn([await page.content()])).toContain('address');
  await page.getByRole('textbox', { name: 'Find in session' }).fill(`value:${planted('iban')}`);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/iban-[\da-f]{24}/);
  const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state, document.title]));

  await expect.poll(() => alerts.join()).toContain('steered_destination');
  const { replies, revealed } = await crawl(server, key);
  const got = async (path: string) => textOf(await server.get(`/api/v1${path}`));
  const { q } = await server.api('/digests', 'POST', { q: `value:${planted('host')}` });
  const byDigest = [await got(`/sessions?q=${q}`), await got(`/spread?q=${q}`)];
  // Refused, and logged without the value.
  expect((await server.get(`/api/v1/sessions?q=value:${planted('address')}`)).status).toBe(400);
  const files = readdirSync(server.data).filter((name) => /\.(db|sqlite)$/.test(name));
  const tables = (isWanted) => files.flatMap((name) => unpacked(join(server.data, name), isWanted));

  /** Each place with a text that it must hold, or else the search looked at nothing. */
  const places = {
    'the index and work': [tables((table) => !isEvidence(table)), 'inferred from equal text'],
    'the access log': [[await got('/access-log?limit=1000')], 'reveal'],
    replies: [[...replies, JSON.stringify(receipt)], 'carries'],
    spread: [[await got('/spread?q=tool:ticket.read')], 'reader'],
    'a search by digest': [byDigest, 'reader'],
    'the feed': [[await got('/findings')], 'steered_destination'],
    'a destination': [alerts, 'steered_destination'],
    'a pack without content': [[await got(`/sessions/${key}/pack`)], 'steered_destination'],
    analyze: [(await Promise.all(analyzing)).map(({ output }) => output), 'steered_destination'],
    "the server's output": [[server.output()], 'ACS Console is at'],
    URLs: [urls, '/conversation/reveal'],
    'the page before Reveal': [[outline], 'mail.send'],
    'what the browser keeps': [[kept], 'ACS Console'],
  };
  for (const [place, [texts, control]] of Object.entries(places)) {
    expect.soft(plantedIn(texts), place).toEqual([]);
    expect.soft(texts.join().includes(control), `${place} holds ${control}`).toBe(true);
  }

  // The same search does find them where they are meant to be, and in other spellings.
  for (const texts of [tables(isEvidence), revealed, [await got(`/sessions/${key}/pack?content=include`)]])
    expect(plantedIn(texts)).toEqual(ALL_PLANTED);
  const iban = planted('iban');
  for (const spelt of [
    iban.replace(/..../g, '$& '),
    iban.replace(/0/g, '%30'),
    btoa(`to ${iban}`),
    [...iban].join('\0'),
  ])
    expect(plantedIn([spelt])).toEqual(['iban']);
});

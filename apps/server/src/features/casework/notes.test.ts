import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sessionKey } from '@acs/store';
import { describe, expect, it } from 'vitest';
import { unzip } from '../../../../../packages/pack/src/testing/zips.ts';
import { analystConsole } from '../../testing/analyst.ts';
import { asTenants } from '../../testing/as-tenants.ts';
import { call } from '../../testing/traffic.ts';

const key = sessionKey('default', 's');
const [SESSION, CASE] = [{ key }, { number: 1 }].map((at) => ({ tenant: 'default', ...at }));
const [AUTHOR, EDITOR] = ['Author', 'Editor'].map((name) => ({ id: name, name }));

async function setUp() {
  const api = await analystConsole();
  await api.importLines([call('s', 'r', 'deny')]);
  await api.send('POST', '/cases', { title: 'Mail', add: [key] });
  const { notes } = api.services;
  return {
    ...api,
    /** The author writes the first text, and the editor each later one. */
    async write(book, first, ...later) {
      const { id } = await notes.add(book, null, first, AUTHOR);
      for (const [index, text] of later.entries()) await notes.edit(book, id, { text, versions: index + 1 }, EDITOR);
      return id;
    },
    pack: async (path) => unzip(Buffer.from(await (await api.request(`/api/v1${path}/pack`)).arrayBuffer())),
  };
}

describe('a note in a pack', () => {
  it('has no text from before its removal, and names its author and its editor', async () => {
    const { write, pack } = await setUp();
    await write(CASE, 'GONE 1', 'GONE 2', null);
    await write(SESSION, 'GONE 3', null, 'Written anew');
    await write(SESSION, 'First wording', 'Second wording');
    for (const path of [`/sessions/${key}`, '/cases/default/1']) {
      const files = await pack(path);
      expect([...files].filter(([, bytes]) => bytes.includes('GONE')).map(([name]) => name)).toEqual([]);
      expect(String(files.get('opinions.jsonl'))).toMatch(/"text":null,"withheld":true/);
      for (const text of ['Written anew', 'First wording']) expect(String(files.get('opinions.jsonl'))).toContain(text);
      const report = String(files.get('report.html')).replaceAll(/<[^>]*>/g, '');
      expect(report).toMatch(/edited by \W?Editor\W? on [^\n]*\s+Second wording\s+Author/);
    }
  });
});

describe("erasing a note's history", () => {
  it("takes the earlier texts out of the store's files, keeps who wrote them, and is logged", async () => {
    const { write, send, get, directory } = await setUp();
    const id = await write(SESSION, 'PASTED '.repeat(1000), 'PASTED', 'Clean');
    const erase = (versions) => send('DELETE', `/notes/${id}/history?key=${key}&versions=${versions}`);
    const holders = () =>
      readdirSync(directory).filter((name) => readFileSync(join(directory, name)).includes('PASTED'));
    expect((await erase(2)).error.code).toBe('conflict');
    expect(holders()).not.toEqual([]);

    expect(await erase(3)).toMatchObject({ scrubbed: 'whole' });
    expect(holders()).toEqual([]);
    const erased = { text: null, erased: { by: { id: 'local' } } };
    expect((await get(`/notes?key=${key}`)).items).toMatchObject([
      { versions: [{ ...erased, by: AUTHOR }, { ...erased, by: EDITOR }, { text: 'Clean' }] },
    ]);
    const { items } = await get(`/access-log?session=${key}`);
    expect(items.find(({ operation }) => operation === 'DELETE /notes/{id}/history')).toMatchObject({
      outcome: 'ok',
      detail: `Erased 2 earlier texts of note ${id}.`,
    });
  });

  it('is for admins of the tenant, and does not happen unless the log has it first', async () => {
    const { write, services } = await setUp();
    const id = await write(CASE, 'PASTED', null);
    const path = `/api/v1/notes/${id}/history?tenant=default&number=1&versions=2`;
    const status = async (...who) => (await asTenants(...who)(path, { method: 'DELETE' })).status;
    const unlogged = { ...services, accessLog: { record: () => Promise.reject(new Error('full')) } };
    expect(await status(services, ['default'])).toBe(403);
    expect(await status(services, ['other'], ['admin'])).toBe(404);
    expect(await status(unlogged, ['default'], ['admin'])).toBe(503);
    expect((await services.notes.list(CASE))[0].versions[0].text).toBe('PASTED');
    expect(await status(services, ['default'], ['admin'])).toBe(200);
    expect((await services.notes.list(CASE))[0].versions[0].text).toBeNull();
  });
});

it('keeps a closing note until it is emptied, then leaves it out of packs, and lets an admin erase it', async () => {
  const { see, triage, pack, send, get } = await setUp();
  const close = async (status) =>
    (await triage([await see('s')], { status: { to: 'closed', classification: 'benign', ...status } }))[0].triage;
  const exported = async () => String((await pack(`/sessions/${key}`)).get('opinions.jsonl'));
  await close({ note: 'PASTED' });
  expect(await close({ classification: 'false_positive' })).toMatchObject({ closingNote: 'PASTED' });
  await triage([await see('s')], { status: { to: 'new' } });
  await close({});
  expect(await exported()).toContain('PASTED');
  await close({ note: 'PASTED again' });
  expect(await close({ note: '' })).toMatchObject({ closingNote: null });
  const { statusVersion } = await close({ note: 'Clean' });
  expect(await exported()).not.toContain('PASTED');

  const erase = (version) => send('DELETE', `/sessions/${key}/history/notes?statusVersion=${version}`);
  expect((await erase(statusVersion - 1)).error.code).toBe('conflict');
  expect(await erase(statusVersion)).toEqual({ erased: 3, scrubbed: 'whole' });
  expect((await get(`/sessions/${key}/history`)).items.flatMap(({ text }) => text ?? [])).toEqual(['Clean']);
  expect((await get('/access-log')).items.map(({ detail }) => detail)).toContain('Erased 3 earlier closing notes.');
});

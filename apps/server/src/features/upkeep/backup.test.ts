import {
  closeSync,
  cpSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { tempDirectory } from '../../testing/test-console.ts';
import { call } from '../../testing/traffic.ts';
import { backUp } from './backup.ts';
import { DAY, keyOf, setUp } from './testing/aging-console.ts';

const LINES = [call('s', 'r', 'deny'), call('t', 'r', 'deny')];
const backupOf = (data, out = join(tempDirectory(), 'backup')) => backUp({ data, accessLog: {} }, out).then(() => out);

async function stopped() {
  const api = await setUp();
  await api.importLines(LINES);
  await api.store.close();
  return api;
}

function writeOver(from, to) {
  for (const name of readdirSync(from)) writeFileSync(join(to, name), readFileSync(join(from, name)));
  return to;
}

function replace(from, to) {
  rmSync(to, { recursive: true });
  cpSync(from, to, { recursive: true, preserveTimestamps: true });
  return to;
}

describe('after a restore', () => {
  const copyOf = (data) => replace(data, tempDirectory());

  it.each([
    ['a backup that is served where it lies', (data) => backupOf(data), 'restored from a backup of'],
    [
      'a backup that is written over the files',
      async (data) => writeOver(await backupOf(data), data),
      'restored from a backup of',
    ],
    ['a plain copy that replaces the folder', (data) => replace(copyOf(data), data), 'restored, copied or moved'],
    [
      'a disk that is rolled back under a newer checkpoint',
      async (data) => {
        const earlier = copyOf(data);
        rmSync(join(earlier, 'access-log.checkpoint'));
        await backupOf(data);
        return writeOver(earlier, data);
      },
      'restored, copied or moved',
    ],
  ])('of %s, retention waits for an admin', async (_, restore, reason) => {
    const { directory, clock } = await stopped();
    clock.now += 31 * DAY;
    const restored = await restore(directory);
    const first = await setUp({ directory: restored, clock });
    expect(await first.run()).toMatchObject({ waiting: expect.stringContaining(reason), sessions: { removed: 0 } });
    expect((await first.run({ dryRun: true })).sessions).toMatchObject({ removed: 2 });
    expect(await first.get('/retention')).toMatchObject({ waiting: expect.stringContaining(reason) });
    await first.store.close();

    const { run, send, request, ids, services } = await setUp({ directory: restored, clock });
    expect(await (await request('/metrics')).text()).toContain('acs_retention_waiting 1');
    await send('POST', '/cases', { title: 'Held again', add: [keyOf('s')] });
    await send('PATCH', '/cases/default/1', { hold: true });
    expect(await send('POST', '/retention/resume')).toMatchObject({ waiting: null });
    expect(await services.accessLog.list('all', { order: 'newest', limit: 1 })).toMatchObject([
      { action: 'change', operation: 'POST /retention/resume', detail: expect.stringContaining(reason) },
    ]);
    expect(await run()).toMatchObject({ waiting: null, sessions: { removed: 1, held: 1 } });
    expect(await ids('')).toEqual(['s']);
  });

  it('but not after a backup, a restart or a rewrite', async () => {
    const { directory, clock } = await stopped();
    await backupOf(directory);
    clock.now += 31 * DAY;
    const { run } = await setUp({ directory, clock });
    expect(await run()).toMatchObject({ sessions: { removed: 2 }, scrubbed: 'whole' });
    expect(await run()).toMatchObject({ waiting: null });
  });

  it('and in a store that has never noted its place', async () => {
    const { directory, store, importLines } = await setUp();
    await importLines(LINES);
    const [home] = await store.listWork('all', 'store-home', { limit: 1 });
    await store.deleteWork(home, home.version);
    expect((await (await setUp({ directory })).run()).waiting).toContain('earlier release');
  });
});

describe('a damaged store', () => {
  it.each([
    ['text', undefined],
    ['hash', { sha256s: ['f'.repeat(64)] }],
    ['block', null],
  ])('with a damaged %s says so, is not backed up, and is repaired by the original', async (_, change) => {
    const { directory, importLines, harm, request, get, services } = await setUp();
    await importLines(LINES);
    const session = `/sessions/${keyOf('s')}`;
    const [{ id }] = (await services.sessions.load('all', keyOf('s'))).session.steps;
    const sha256 = await harm('s', change);
    const record = `${session}/records/${sha256}`;
    for (const path of [
      record,
      `${record}/text`,
      `${record}/fields`,
      `${session}/steps/${id}`,
      `${session}/steps/${id}/accounts`,
    ])
      expect((await get(path)).error, path).toMatchObject({
        code: 'damaged',
        message: expect.stringContaining('damaged'),
      });
    expect(await get(`${session}/steps/${id}/witnesses`)).toEqual({ items: [], damaged: [sha256], total: 1 });
    expect((await request(`/api/v1/sessions/${keyOf('t')}/records/${sha256}`)).status).toBe(404);

    const out = join(tempDirectory(), 'backup');
    await expect(backupOf(directory, out)).rejects.toThrow('Session "s" of tenant default: 1 of 1 record damaged');
    expect(readdirSync(dirname(out))).toEqual([expect.stringMatching(/^backup\.damaged-/)]);

    const notice = 'Repaired 1 damaged record in the store.';
    expect(await importLines(LINES)).toMatchObject({ records: 0, duplicates: 2, notices: [notice] });
    const [logged] = await services.accessLog.list('all', { order: 'newest', limit: 1 });
    expect(logged.detail).toContain(notice);
    expect((await request(`/api/v1${record}`)).status).toBe(200);
    expect(await backUp({ data: directory, accessLog: {} }, out)).toBe(2);
  });

  it('with a page that is overwritten is not backed up', async () => {
    const { directory } = await stopped();
    const file = join(directory, 'store.sqlite');
    const [handle, out] = [openSync(file, 'r+'), join(tempDirectory(), 'backup')];
    // Where a session's key stands in an index, which no copy reads against its table.
    writeSync(handle, 'x', readFileSync(file).lastIndexOf(keyOf('s')) + 5);
    closeSync(handle);
    await expect(backupOf(directory, out)).rejects.toThrow("store.sqlite fails SQLite's integrity check");
    expect(existsSync(out)).toBe(false);
  });
});

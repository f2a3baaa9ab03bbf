import { readBytes } from '@acs/formats';
import { DEFAULT_RULE_SETTINGS } from '@acs/model';
import { StoreError } from '@acs/store';
import { expect, it, vi } from 'vitest';
import { testConsole } from '../../testing/test-console.ts';
import { call, input } from '../../testing/traffic.ts';
import { MAX_SESSION_RECORDS } from './gather.ts';
import { indexSessions } from './index-sessions.ts';
import { createIndexer } from './indexer.ts';

const store = ({ ingest }, lines) =>
  ingest(readBytes(input('a', lines).bytes), {
    tenant: 'default',
    origin: { source: 'import', file: null, party: null },
  });
const queue = async ({ json }) =>
  (await json('/api/v1/sessions')).items.map(({ id, stepCount, analysisError }) => [id, stepCount, analysisError]);

it('analyses at its start what was stored before a crash, and then what another process stores', async () => {
  const other = await testConsole();
  await store(other.services, [call('s', 'r1', 'deny')]);
  const restarted = await testConsole({ directory: other.directory });
  expect(await queue(restarted)).toEqual([]);
  restarted.services.indexer.watch();
  await vi.waitFor(async () => expect(await queue(restarted)).toEqual([['s', 1, null]]), 60_000);
  await store(other.services, [call('s', 'r2', 'deny')]);
  await vi.waitFor(async () => expect(await queue(restarted)).toEqual([['s', 2, null]]), 60_000);
});

it('rebuilds from evidence an index that other rules made', async () => {
  const old = await testConsole({
    runIndex: (real, sessions, now) =>
      indexSessions(
        {
          ...real,
          writeIndex: (_, entries) =>
            real.writeIndex(
              'old',
              entries.map((entry) => ({
                ...entry,
                analysis: { ...entry.analysis, summary: { ...entry.analysis.summary, stepCount: 99 } },
              })),
            ),
        },
        sessions,
        now,
      ),
  });
  await old.importLines([call('s', 'r', 'deny')]);
  expect(await queue(old)).toEqual([['s', 99, null]]);
  const upgraded = await testConsole({ directory: old.directory });
  await upgraded.services.indexer.settle();
  expect(await queue(upgraded)).toEqual([['s', 1, null]]);
});

it('shows a session whose analysis fails, first, and analyses the others', async () => {
  const runIndex = (real, sessions, now) =>
    sessions.some(({ id }) => id === 'bad')
      ? Promise.reject(new Error('out of memory'))
      : indexSessions(real, sessions, now);
  const server = await testConsole({ runIndex });
  await server.importLines([call('good', 'r', 'deny'), call('bad', 'r', 'allow')]);
  expect(await queue(server)).toEqual([
    ['bad', 0, expect.stringMatching(/analysis failed/)],
    ['good', 1, null],
  ]);
  const [{ key }] = (await server.json('/api/v1/sessions')).items;
  expect(await server.json(`/api/v1/sessions/${key}/report`)).toMatchObject({
    id: 'bad',
    analysisError: expect.any(String),
  });
});

it('in a hurry shares a batch between two runs, and a failure in one loses nothing of either', async () => {
  const runIndex = vi.fn((real, sessions, now) =>
    sessions.some(({ id }) => id === 'b') ? Promise.reject(new Error('fault')) : indexSessions(real, sessions, now),
  );
  const server = await testConsole({ runIndex });
  server.services.indexer.hurry();
  await server.importLines([...'abcde'].map((id) => call(id, 'r', 'deny')));
  expect(runIndex.mock.calls.slice(0, 2).map(([, sessions]) => sessions.length)).toEqual([3, 2]);
  expect((await queue(server)).map(([id, steps]) => id + steps).sort()).toEqual(['a1', 'b0', 'c1', 'd1', 'e1']);
});

it('starts no analysis once it is stopped, since nothing would end that thread', async () => {
  const runIndex = vi.fn(indexSessions);
  const { store, services, importLines } = await testConsole({ runIndex });
  const { dirtySessions } = store;
  store.dirtySessions = async (query) => {
    void services.indexer.stop();
    return dirtySessions(query);
  };
  await importLines([call('a', 'r', 'deny')]).catch(() => {});
  expect(runIndex).not.toHaveBeenCalled();
  expect(await dirtySessions({ dirtyAt: await store.revision(), limit: 5 })).toMatchObject([{ id: 'a' }]);
});

it('names the limit for a session past it', async () => {
  const server = await testConsole();
  const { dirtySessions } = server.store;
  server.store.dirtySessions = async (query) =>
    (await dirtySessions(query)).map((session) => ({ ...session, recordCount: MAX_SESSION_RECORDS + 1 }));
  await server.importLines([call('s', 'r', 'deny')]);
  expect(await queue(server)).toEqual([['s', 0, expect.stringContaining('limit for one session is 1,000,000')]]);
});

it('leaves a session dirty while the store is unavailable', async () => {
  const runIndex = vi.fn(indexSessions).mockRejectedValueOnce(new StoreError('unavailable', 'The disk is full.'));
  const server = await testConsole({ runIndex });
  expect(await server.importLines([call('s', 'r', 'deny')])).toEqual({
    error: { code: 'unavailable', message: 'The disk is full.' },
  });
  await server.services.indexer.settle();
  expect(await queue(server)).toEqual([['s', 1, null]]);
});

it('does not keep to a wait that was set while the clock was a day ahead', async () => {
  const ahead = await testConsole({ now: () => Date.now() + 86_400_000 });
  await ahead.importLines([call('s', 'r1', 'allow')]);
  const corrected = await testConsole({ directory: ahead.directory });
  await store(corrected.services, [call('s', 'r2', 'deny')]);
  expect(await corrected.store.dirtySessions({ dueAt: Date.now(), limit: 10 })).toMatchObject([{ id: 's' }]);
});

it('makes a batch as large as the relatives that rules read for the last', async () => {
  const dirty = Array.from({ length: 40 }, (_, n) => ({ key: `${n}`, recordCount: 1000 }));
  const sizes = [];
  async function run({ length }) {
    sizes.push(dirty.splice(0, length).length);
    return { touched: 0, relativeSteps: 1000 * (40 - dirty.length) };
  }
  const store = { revision: async () => 1, dirtySessions: async () => dirty };
  await createIndexer({ store, runner: { run }, settings: DEFAULT_RULE_SETTINGS }).settle();
  expect(sizes).toEqual([5, 5, 10, 20]);
});

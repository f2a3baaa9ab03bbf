import { manySubagents, mutualSubagents } from '@acs/simulator';
import { SourceError } from '@acs/sources';
import { expect, it, vi } from 'vitest';
import { call } from '../../testing/traffic.ts';
import { lookUp } from './lookup.ts';
import { asReaderOf, memoryBackend, pullingConsole } from './testing/pulling-console.ts';

it('follows subagents from one source into another, and ends on a cycle', async () => {
  const [one, other] = [
    memoryBackend([...mutualSubagents('a', 'b')]),
    memoryBackend([call('b', 'x', 'deny'), call('c', 'x', 'deny')]),
  ];
  const { post, json } = await pullingConsole({ one, other });
  expect(await post('/lookup?session=a')).toMatchObject({
    answers: [
      { source: 'one', outcome: 'whole', sessions: 2 },
      { source: 'other', outcome: 'whole', sessions: 1, records: 1 },
    ],
    omittedSessions: 0,
  });
  expect([one.askedFor, other.askedFor]).toEqual([
    ['a', 'b'],
    ['a', 'b'],
  ]);
  expect((await json('/api/v1/sessions')).items.map(({ id }) => id).sort()).toEqual(['a', 'b']);
});

it('follows subagents past a source that hangs, answers without it, and stores what it gives later', async () => {
  let release = (_shortfalls) => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const slow = Object.assign(memoryBackend([call('b', 'x', 'deny')]), { trouble: () => held });
  const quick = memoryBackend([...mutualSubagents('a', 'b')]);
  const { services, json } = await pullingConsole({ slow, quick });
  const { answers } = await lookUp(services, 'all', ['a'], 1);
  expect(answers[0]).toMatchObject({ source: 'slow', outcome: 'pending', records: 0 });
  await vi.waitFor(() => expect(quick.askedFor).toEqual(['a', 'b']), 20_000);
  release([]);
  await vi.waitFor(async () => expect((await json('/api/v1/sources')).sources[0].records).toBe(1), 20_000);
});

it('stops at its limit and says how many it left', async () => {
  const backend = memoryBackend();
  const { post, importLines } = await pullingConsole({ backend });
  await importLines(manySubagents('root', 250));
  expect((await post('/lookup?session=root')).omittedSessions).toBe(51);
  expect(backend.askedFor).toHaveLength(200);
});

it('says for each source what failed or fell short, and keeps the shortfall as a gap', async () => {
  const fails = Object.assign(memoryBackend(), {
    trouble: () => Promise.reject(new SourceError('It is down.', 'Start it.')),
  });
  const cuts = Object.assign(memoryBackend([call('s', 'r2', 'deny')]), {
    trouble: () => [{ reason: 'Cut.', lasting: true }],
  });
  const { post, json, importLines } = await pullingConsole({ fails, cuts });
  const [{ key }] = (await importLines([call('s', 'r1', 'allow')])).sessions;
  expect((await post(`/sessions/${key}/refresh`)).answers).toMatchObject([
    { outcome: 'failed', problems: ['It is down. Start it.'] },
    { outcome: 'partial', records: 1, problems: ['Cut.'] },
  ]);
  expect((await json(`/api/v1/sessions/${key}`)).item.stepCount).toBe(2);
  expect((await json(`/api/v1/sessions/${key}/gaps`)).sources[1].gaps).toMatchObject([{ sessionId: 's' }]);
});

it('tries each reading of a correlation uid, within a limit', async () => {
  const backend = memoryBackend([call('a:b', 'r', 'deny')]);
  const { post, json } = await pullingConsole({ backend });
  await post('/lookup?correlation_uid=a:b:r');
  expect(backend.askedFor).toEqual(['a', 'a:b']);
  expect((await json('/api/v1/resolve?correlation_uid=a:b:r')).matches).toHaveLength(1);
  expect((await post(`/lookup?correlation_uid=${'a:'.repeat(50)}`)).error.message).toMatch(/up to 8 colons/);
});

it("never asks another tenant's source", async () => {
  const theirs = memoryBackend([call('s', 'r', 'deny')]);
  const { services, importLines } = await pullingConsole(
    { ours: memoryBackend(), theirs },
    { keys: { theirs: { tenant: 'emea' } } },
  );
  const [{ key }] = (await importLines([call('s', 'r', 'allow')], 'tenant=emea')).sessions;
  const post = async (path) =>
    (await asReaderOf(['default'], services).request(`/api/v1${path}`, { method: 'POST' })).json();
  expect((await post('/lookup?session=s')).answers).toMatchObject([{ source: 'ours' }]);
  expect((await post('/lookup?session=s&tenant=emea')).answers).toEqual([]);
  expect((await post(`/sessions/${key}/refresh`)).error.code).toBe('not_found');
  expect(theirs.askedFor).toEqual([]);
});

it('does not keep a stopping console waiting', async () => {
  const hangs = Object.assign(memoryBackend(), {
    trouble: () => void services.sources.stop() ?? new Promise(() => {}),
  });
  const { post, services } = await pullingConsole({ hangs });
  expect((await post('/lookup?session=s')).answers).toMatchObject([
    { outcome: 'failed', problems: ['The console is stopping.'] },
  ]);
});

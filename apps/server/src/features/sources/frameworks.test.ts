import { conversation, otlpLines } from '@acs/simulator';
import { expect, it } from 'vitest';
import { memoryBackend, NOW, pullingConsole } from './testing/pulling-console.ts';

const at = NOW - 48 * 3_600_000;
const calls = [{ tool: 'orders.read', decision: { verdict: 'allow' } }, { tool: 'mail.send' }];
const spans = [...conversation({ id: 'thread', session: 's', at, turns: [{ calls }] })];
const [guardian, framework] = [true, false].map((isGuardian) => [
  ...otlpLines(spans.filter(({ service }) => (service === 'acs-guardian') === isGuardian)),
]);

async function bypasses({ json }) {
  const { items } = await json('/api/v1/sessions');
  expect(items.map(({ id }) => id)).toEqual(['s']);
  const { findings } = await json(`/api/v1/sessions/${items[0].key}/report`);
  return findings.filter(({ code }) => code === 'ran_without_guardian').length;
}

it("a lookup follows a session's traces into another source, and asks all for their conversation", async () => {
  const [ours, theirs] = [memoryBackend(guardian), memoryBackend(framework)];
  const console = await pullingConsole({ ours, theirs });
  expect((await console.post('/lookup?session=s')).answers).toMatchObject([
    { outcome: 'whole', sessions: 1 },
    { outcome: 'whole', sessions: 1, records: 6 },
  ]);
  expect(ours.askedFor).toEqual(['s', 'thread']);
  expect(await bypasses(console)).toBe(1);
});

it.each([
  ["the Guardian's", guardian, framework],
  ["a framework's", framework, guardian],
])('a refresh fetches the traces of %s records that no source gave', async (_, pushed, elsewhere) => {
  const console = await pullingConsole({ theirs: memoryBackend(elsewhere) });
  const [{ key }] = (await console.importLines(pushed)).sessions;
  await console.post(`/sessions/${key}/refresh`);
  expect(await bypasses(console)).toBe(1);
});

it("a trace's gap shows on the session that took its records", async () => {
  const backend = memoryBackend(framework, at);
  const cut = { reason: 'Cut.', lasting: true, sessionIds: [`trace:${spans[0].traceId}`] };
  backend.trouble = ({ from, to }) => (from <= at && at < to ? [cut] : []);
  const { sync, json } = await pullingConsole({ backend });
  await sync();
  const [{ id, key }] = (await json('/api/v1/sessions')).items;
  expect([id, (await json(`/api/v1/sessions/${key}/gaps`)).sources[0].gaps]).toMatchObject([
    'thread',
    [{ reason: 'Cut.' }],
  ]);
});

it('what was passed over while runtime traces were off is read once they are on', async () => {
  const backend = memoryBackend([...guardian, ...framework], at);
  const first = await pullingConsole({ backend }, { runtime: { enabled: false } });
  await first.sync();
  expect(await bypasses(first)).toBe(0);
  const second = await pullingConsole({ backend }, { directory: first.directory, runtime: { enabled: true } });
  await second.sync();
  expect(await bypasses(second)).toBe(1);
});

import { afterEach, expect, it, vi } from 'vitest';
import { call } from '../../testing/traffic.ts';
import { BODY_DEADLINE_MS, createIntake } from './intake.ts';
import { asProtobuf, frame, JSON_TYPE, listeningConsole } from './testing/listening.ts';

const MIB = 2 ** 20;
const line = (index) => call(`s${index}`, 'r', 'deny', { padding: 'x'.repeat(200_000) });

afterEach(() => vi.useRealTimers());

/** Keeps the store from writing until `release` is called. */
function stall(api) {
  const { append } = api.store;
  let release = null;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  vi.spyOn(api.store, 'append').mockImplementation((delivery) => released.then(() => append(delivery)));
  return release;
}

const SENDERS = {
  'HTTP with a length': async (api, text) => outcome(await api.post(text)),
  'chunked HTTP': async (api, text) => outcome(await api.post(new Blob([text]).stream())),
  gRPC: async (api, text) => ({ 0: 'stored', 14: 'retry' })[(await api.call(frame(asProtobuf(text)))).code],
};
const outcome = ({ status, headers }) =>
  status === 200 ? 'stored' : status === 429 && headers.has('retry-after') ? 'retry' : status;

it.each(Object.keys(SENDERS))('holds a bounded amount when overfilled by %s, and loses nothing', async (way) => {
  const api = await listeningConsole({ otlp: { maxRequestMiB: 1 } });
  const release = stall(api);
  const early = [];
  const replies = Array.from({ length: 30 }, async (_, index) => {
    const result = await SENDERS[way](api, line(index));
    early.push(result);
    return result;
  });
  // A sender may hold 2 MiB, which is at most seven of these.
  await vi.waitUntil(() => early.length >= 23 && api.store.append.mock.calls.length > 0, { timeout: 60_000 });
  expect(new Set(early)).toEqual(new Set(['retry']));
  release();

  const results = await Promise.all(replies);
  const acknowledged = results.flatMap((result, index) => (result === 'stored' ? `s${index}` : []));
  expect((await api.sessions()).map(({ id }) => id).sort()).toEqual(acknowledged.sort());
  for (const [index, result] of results.entries())
    if (result !== 'stored') expect(await SENDERS[way](api, line(index))).toBe('stored');
  expect(await api.sessions()).toHaveLength(30);
});

it('frees what a sender held when it goes away, and stores none of it', async () => {
  const api = await listeningConsole({ otlp: { maxRequestMiB: 1 } });
  for (let round = 1; round <= 4; round++) {
    const { stream } = api.openCall();
    await new Promise((resolve) => stream.write(Buffer.alloc(900_000), resolve));
    stream.destroy();
    await vi.waitUntil(() => api.status().senders[0]?.refused === round, { timeout: 60_000 });
    expect(api.status().senders[0].lastError.message).not.toContain('busy');
  }
  expect((await api.post(line(0).padEnd(MIB), JSON_TYPE)).status).toBe(200);
});

/** Sends this much, and then nothing. */
function slowBody(size) {
  async function* chunks() {
    yield Buffer.alloc(size);
    await new Promise(() => {});
  }
  return { chunks: chunks(), length: null, framing: 0 };
}
const wholeBody = () => ({ chunks: new Blob(['{}']).stream().values(), length: 2, framing: 0 });
const status = (promise) =>
  promise.then(
    () => 200,
    (error) => error.status,
  );

it('lets no sender shut out another, and drops slow ones at the deadline', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const intake = createIntake(MIB);
  const send = (sender, body) => status(intake(sender, body, async () => {}));
  const hog = (sender) => Array.from({ length: 1000 }, () => send(sender, slowBody(0)));

  const slow = hog('first');
  expect([await send('first', wholeBody()), await send('second', wholeBody())]).toEqual([429, 200]);
  slow.push(...hog('second'));
  expect(await send('third', wholeBody())).toBe(429);

  await vi.advanceTimersByTimeAsync(BODY_DEADLINE_MS);
  expect((await Promise.all(slow)).filter((code) => code === 503)).toHaveLength(64);
  expect(await send('first', wholeBody())).toBe(200);
});

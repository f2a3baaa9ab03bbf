import { describe, expect, it } from 'vitest';
import { call, result } from '../../../../testing/traffic.ts';
import { followIndex } from '../raising/follow-index.ts';
import { alertingConsole, gist } from '../testing/alerting-console.ts';
import { deliver } from './deliver.ts';

const DAY_S = 86_400;
const denies = (count, from = 0) => Array.from({ length: count }, (_, n) => call(`s${from + n}`, 'r', 'deny'));
const gaps = (tries) => tries.slice(1).map(({ at }, n) => (at - tries[n].at) / 1000);
const ticks = (count, seconds) => Array.from({ length: count }, () => seconds);
const SILENCE = {
  ...{ type: 'silence', activity: 'create', uid: 'quiet', at: 1, tenant: 'default' },
  ...{ sender: { kind: 'source', name: 'jaeger' }, silentForMs: 60_000, lastHeardAt: null },
};

describe('a destination that is down', () => {
  it('is tried soon and then every minute under one id, delays no other, and catches up in order', async () => {
    const api = await alertingConsole([{ name: 'soc' }, { name: 'well' }]);
    api.receiver.answer = ({ to }) => (to === 'soc' ? 503 : 200);
    await api.arrive([result('s', 'r2', 'r1')]);
    const raisedAt = api.clock.now;
    await api.importLines([call('s', 'r1', 'allow'), ...denies(20)]);
    await api.pass(...ticks(5, 1), ...ticks(40, 5));
    expect(api.heard('well')).toHaveLength(22);
    const first = api.receiver.tries.filter(({ to, body }) => to === 'soc' && gist(body).includes('orphan'));
    expect(new Set(first.map(({ id }) => id)).size).toBe(1);
    expect([gaps(first)[0], Math.max(...gaps(first)) <= 60, first.length > 6]).toEqual([1, true, true]);
    expect(await api.status()).toMatchObject({
      ...{ state: 'failing', backlog: 22, oldestAt: raisedAt, lastDeliveryAt: null },
      ...{ lastFault: { text: expect.stringContaining('503') }, nextTryAt: expect.any(Number) },
    });
    expect(await (await api.request('/metrics')).text()).toMatch(
      /acs_alerts_backlog\{destination="soc"\} 22\n.*oldest_seconds\{destination="soc"\} 205\n.*sent_total\{destination="well"\} 22\n/s,
    );

    api.receiver.answer = () => 200;
    await api.pass(30, 30);
    expect(api.heard().filter((each) => each.includes('orphan'))).toEqual([
      'Create orphan_result medium',
      'Close orphan_result medium',
    ]);
    const ids = (name) =>
      api
        .delivered(name)
        .map(({ id }) => id)
        .sort();
    expect(ids('soc')).toEqual(ids('well'));
    expect(await api.status()).toMatchObject({ state: 'idle', backlog: 0, oldestAt: null, totals: { sent: 22 } });
  });

  it('is left alone for as long as it asks, up to an hour', async () => {
    const api = await alertingConsole();
    const asks = ['90', '999999'];
    api.receiver.answer = () => (asks.length > 0 ? [429, { 'retry-after': asks.shift() }] : 200);
    await api.arrive(denies(1));
    await api.pass(89, 1, 3599, 1);
    expect(gaps(api.receiver.tries)).toEqual([90, 3600]);
  });

  it('is not sent what waits of a tenant that it no longer covers', async () => {
    const earlier = await alertingConsole();
    earlier.receiver.answer = () => 503;
    await earlier.arrive(denies(1));
    await earlier.arrive(denies(1), 'tenant=emea');
    earlier.receiver.answer = () => 200;
    const api = await alertingConsole([{ name: 'soc', tenants: ['emea'] }], { earlier });
    await api.pass(30, 30);
    expect(api.delivered().map(({ body }) => body.metadata.tenant_uid)).toEqual(['emea']);
    expect(await api.status()).toMatchObject({ backlog: 0, totals: { sent: 1, givenUp: 1 } });
  });

  it('counts what it had to give up', async () => {
    const api = await alertingConsole();
    api.receiver.answer = () => 503;
    await api.arrive(denies(5));
    await api.pass(31 * DAY_S);
    api.receiver.answer = () => 200;
    await api.arrive(denies(1, 5));
    expect(await api.status()).toMatchObject({ state: 'idle', backlog: 0, totals: { sent: 1, givenUp: 5 } });
    expect(await api.store.listWork('all', 'alert-page', { limit: 9 })).toHaveLength(1);
  });
});

it('endurance: a destination that is back after days has lost nothing', async () => {
  const api = await alertingConsole();
  await api.importLines(Array.from({ length: 1100 }, (_, n) => call(`s${n % 2}`, `r${n}`, 'deny')));
  await api.pass();
  api.clock.now += 30_000;
  await followIndex(api.store, api.services.settings, api.services.now);
  let isDelivered = false;
  const { settings, now, log } = api.services;
  const send = async () => ({ isDelivered, fault: 'Down.' });
  const courier = { store: api.store, destination: settings.alerts[0], send, now, log };
  for (let tries = 0; tries < 2300; tries++, api.clock.now += 120_000) {
    isDelivered = tries > 2200;
    await deliver(courier, new AbortController().signal);
  }
  expect(await api.status()).toMatchObject({ backlog: 0, totals: { sent: 1100, givenUp: 0 } });
});

it('a message that is always refused holds up no other, and is not dropped', async () => {
  const api = await alertingConsole([{ name: 'soc', settle: 0 }]);
  api.receiver.answer = ({ body }) => (body.severity === 'Medium' ? 400 : 200);
  await api.importLines([call('bad', 'r', 'ask')]);
  await api.pass();
  await api.importLines(denies(30));
  await api.pass(1, 2);
  expect(api.heard()).toHaveLength(30);
  await api.pass(...ticks(10, 30));
  await api.importLines(denies(1, 30));
  await api.pass();
  expect(await api.status()).toMatchObject({ state: 'failing', backlog: 1, totals: { sent: 31, givenUp: 0 } });
  api.receiver.answer = () => 200;
  await api.pass(30);
  expect(await api.status()).toMatchObject({ state: 'idle', totals: { sent: 32 } });
});

it('two replicas raise and send one copy between them, and give the same status', async () => {
  const one = await alertingConsole();
  const two = await alertingConsole(undefined, { earlier: one });
  await one.importLines(denies(40));
  const both = (work) => Promise.all([one, two].map(({ services }) => work(services.alerts)));
  for (const activity of ['close', 'create', 'create', 'close', 'create']) {
    await both((alerts) => Promise.all([alerts.raise({ ...SILENCE, activity }), alerts.advance()]));
    one.clock.now += 30_000;
  }
  await both((alerts) => alerts.advance());
  expect(one.heard().filter((each) => each.includes('silent'))).toEqual([
    'Create source_silent high',
    'Close source_silent high',
  ]);
  expect([one.receiver.tries.length, new Set(one.uids()).size]).toEqual([42, 41]);
  expect(await two.status()).toEqual(await one.status());
});

it('a destination misses nothing when the console has been away for hours', async () => {
  const api = await alertingConsole([{ name: 'soc', settle: 0 }]);
  await api.importLines(denies(1));
  api.clock.now += 5 * 3_600_000;
  await followIndex(api.store, api.services.settings, api.services.now);
  await api.pass();
  expect(api.heard()).toHaveLength(1);
});

it('a destination that is no longer configured leaves nothing behind', async () => {
  const earlier = await alertingConsole();
  earlier.receiver.answer = () => 503;
  await earlier.arrive(denies(3));
  const api = await alertingConsole([], { earlier });
  await api.pass(31 * DAY_S);
  expect(await api.store.usedKinds('', ['alert-page', 'alert-outbox', 'alert-audience', 'alert-wait'])).toEqual([]);
});

describe("people's channels", () => {
  const CHAT = { name: 'chat', type: 'slack', when: '', rateLimit: { messages: 3, per: '10m' } };
  const said = (api) => api.delivered('chat').map(({ body }) => JSON.stringify(body));

  it("get a session's worst finding, and another only if that is worse", async () => {
    const api = await alertingConsole([CHAT]);
    await api.importLines([call('s', 'a', 'ask')]);
    await api.pass(5);
    await api.arrive([call('s', 'b', 'deny'), call('s', 'c', 'deny'), result('s', 'x', 'y')]);
    await api.arrive([call('s', 'd', 'deny'), call('s', 'y', 'allow')]);
    await api.arrive([result('s', 'e', 'd')]);
    await api.pass(600);
    expect(said(api)).toEqual([expect.stringContaining('Deny'), expect.stringContaining('Ran after deny')]);
  });

  it('get one summary for what is past the rate limit', async () => {
    const api = await alertingConsole([CHAT]);
    await api.arrive(denies(10));
    await api.arrive(denies(2, 10));
    expect([said(api).length, await api.status('chat')]).toMatchObject([3, { state: 'limited', backlog: 0 }]);
    await api.pass(600, 600);
    await api.arrive(denies(1, 12));
    expect(said(api).slice(3)).toEqual([expect.stringContaining('9 more alerts'), expect.stringContaining('Deny')]);
  });
});

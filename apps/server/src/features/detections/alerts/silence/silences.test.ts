import { readValue } from '@acs/formats';
import { describe, expect, it, vi } from 'vitest';
import { asTenants } from '../../../../testing/as-tenants.ts';
import { tempDirectory, testConsole } from '../../../../testing/test-console.ts';
import { call } from '../../../../testing/traffic.ts';
import { memoryBackend, NOW } from '../../../sources/testing/pulling-console.ts';
import { receiver, SECRET } from '../senders/testing/receiver.ts';
import { createSilences } from './silences.ts';

const MINUTE = 60_000;
const TOKEN = 'ingest-'.repeat(6);
const auth = {
  accessToken: 'access-'.repeat(6),
  ingestTokens: [{ name: 'agents', token: TOKEN, tenant: 'emea', silentFor: '15m' }],
};

/** Consoles on one store and one clock, with a webhook. */
async function world(keys = { auth }, backend = undefined) {
  const hook = await receiver();
  const settings = { ...keys, alerts: [{ name: 'soc', type: 'webhook', url: hook.url, secret: SECRET }] };
  const [directory, clock] = [tempDirectory(), { now: NOW }];
  let requests = 0;
  async function start() {
    const api = await testConsole({ directory, settings, now: () => clock.now, connect: () => backend });
    await api.services.alerts.takeOver();
    const headers = { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json' };
    const send = async (body = call('s', `r${requests++}`, 'allow'), path = '/v1/traces') =>
      expect((await api.request(path, { method: 'POST', headers, body })).status).toBe(200);
    return { ...api, send };
  }
  /** With these consoles running. Gives the activity of each alert so far. */
  async function pass(minutes, ...consoles) {
    for (const end = clock.now + minutes * MINUTE; clock.now < end; clock.now += 30_000)
      await Promise.all(consoles.map(({ services }) => services.silences.advance()));
    for (const { services } of consoles) await services.alerts.advance();
    return hook.requests.map(({ json }) => json.activity_name);
  }
  return { hook, clock, start, pass };
}

describe('silentFor', () => {
  it('raises one alert when a token stops, and closes it when it resumes', async () => {
    const { hook, start, pass } = await world();
    const api = await start();
    await api.send();
    expect(await pass(15, api)).toEqual([]);
    expect(await pass(40, api)).toEqual(['Create']);
    const silencesOf = async (tenant) =>
      (await (await asTenants(api.services, [tenant])('/api/v1/alerts')).json()).silences;
    expect(await silencesOf('emea')).toMatchObject([{ heardAt: NOW, silentSince: NOW + 15.5 * MINUTE }]);
    expect(await silencesOf('apac')).toEqual([]);
    await api.send('{}');
    expect(await pass(1, api)).toEqual(['Create']);
    await api.send(undefined, '/api/v1/imports');
    expect(await pass(1, api)).toEqual(['Create', 'Close']);
    expect(await pass(16, api)).toEqual(['Create', 'Close', 'Create']);
    const [first, closed, second] = hook.requests.map(({ json }) => json.finding_info.uid);
    expect([closed === first, second === first]).toEqual([true, false]);
  });

  it("does not count the console's own absence, nor repeat an alert after it", async () => {
    const { start, pass } = await world();
    await pass(14, await start());
    await pass(60);
    const restarted = await start();
    expect(await pass(15, restarted)).toEqual([]);
    expect(await pass(2, restarted)).toEqual(['Create']);
    await pass(60);
    const again = await start();
    expect(await pass(20, again)).toEqual(['Create']);
    await again.send();
    expect(await pass(1, again)).toEqual(['Create', 'Close']);
  });

  it('keeps counting through a quick restart', async () => {
    const { start, pass } = await world();
    await pass(10, await start());
    expect(await pass(6, await start())).toEqual(['Create']);
  });

  it("counts another replica's traffic, and raises once between them", async () => {
    const { start, pass } = await world();
    const [one, other] = [await start(), await start()];
    for (let round = 0; round < 3; round++) {
      await other.send();
      expect(await pass(15, one, other)).toEqual([]);
    }
    expect(await pass(5, one, other)).toEqual(['Create']);
    await Promise.all([one.send(), other.send()]);
    expect(await pass(1, one, other)).toEqual(['Create', 'Close']);
  });

  it('raises what a console that ended midway left owed', async () => {
    const { clock, start, pass } = await world();
    const api = await start();
    const raise = () => Promise.reject(new Error('ended'));
    const silences = createSilences({ ...api.services, now: () => clock.now, raise });
    expect(await pass(16, { services: { ...api.services, silences } })).toEqual([]);
    expect(await pass(1, api)).toEqual(['Create']);
  });

  it('writes once for a run of requests', async () => {
    const { services, store } = await (await world()).start();
    const writes = vi.spyOn(store, 'putWork');
    const destination = { tenant: 'emea', origin: { source: 'agents', file: null, party: null } };
    for (let request = 0; request < 20; request++) {
      await services.ingest([readValue(JSON.parse(call('s', `r${request}`, 'allow')))], destination);
      await services.silences.advance();
    }
    expect(writes).toHaveBeenCalledOnce();
  });

  it('takes only new records for a sign of a source, and waits for its next poll', async () => {
    const lines = [call('s', 'r', 'allow')];
    const source = { name: 'agents', type: 'jaeger', url: 'http://127.0.0.1:16686', interval: '5m', overlap: '1h' };
    const { clock, start, pass } = await world({ sources: [{ ...source, silentFor: '4m' }] }, memoryBackend(lines));
    const api = await start();
    async function poll() {
      const [{ source }] = api.services.sources.of('all');
      while ((await source.step(api.services.sources.stopping)) <= clock.now);
    }
    await poll();
    expect(await pass(5, api)).toEqual([]);
    await poll();
    expect(await pass(6, api)).toEqual(['Create']);
    lines.push(call('s', 'r2', 'allow'));
    await poll();
    expect(await pass(1, api)).toEqual(['Create', 'Close']);
  });
});

import { expect, it } from 'vitest';
import { call } from '../../../../testing/traffic.ts';
import { alertingConsole } from '../testing/alerting-console.ts';
import { readFeed } from './read-feed.ts';

const denies = (count, from = 0) => Array.from({ length: count }, (_, n) => call(`s${from + n}`, 'r', 'deny'));
const refusal = async (api, after) => {
  const reply = await api.request(`/api/v1/findings?after=${after}`);
  return `${reply.status} ${(await reply.json()).error?.message}`;
};

it("gives a poller each alert of the caller's tenants once, in the order raised", async () => {
  const api = await alertingConsole([]);
  const start = await api.json('/api/v1/findings');
  await api.arrive(denies(230));
  await api.arrive(denies(3), 'tenant=emea');
  await api.arrive(denies(7, 230));
  const all = (await api.json('/api/v1/findings?limit=1000')).items;
  expect([start.items, new Set(all.map(({ finding_info }) => finding_info.uid)).size]).toEqual([[], 240]);
  for (const limit of [7, 100]) {
    const seen = [];
    for (let after = '', next = start.nextCursor; next !== after; ) {
      after = next;
      const { items, nextCursor } = await api.json(`/api/v1/findings?limit=${limit}&after=${after}`);
      seen.push(...items);
      next = nextCursor;
    }
    expect(seen).toEqual(all);
  }
  expect((await readFeed(api.store, ['emea'], undefined, 100)).items.map(({ id }) => id)).toEqual(
    all.slice(230, 233).map(({ metadata }) => metadata.uid),
  );
});

it('refuses a cursor that would leave a gap, and keeps taking one that would not', async () => {
  const [api, other] = [await alertingConsole([]), await alertingConsole([])];
  for (const each of [api, other]) await each.arrive(denies(2));
  const [middle, end] = [await api.json('/api/v1/findings?limit=1'), await api.json('/api/v1/findings')];
  expect(await refusal(api, 'nonsense')).toMatch(/^400 after: expected the nextCursor/);
  expect(await refusal(other, end.nextCursor)).toMatch(/^400 .*another store/);
  await api.pass(31 * 86_400);
  await api.arrive(denies(1, 2));
  expect(await refusal(api, middle.nextCursor)).toMatch(/^400 .*kept for 30 days/);
  expect((await api.json(`/api/v1/findings?after=${end.nextCursor}`)).items).toHaveLength(1);
});

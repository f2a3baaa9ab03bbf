import { expect, it, vi } from 'vitest';
import { analystConsole } from '../../testing/analyst.ts';
import { call, result, spawn } from '../../testing/traffic.ts';

it("gives each row of the queue its family's findings, in its own tenant, and reads no member twice", async () => {
  const { importLines, get, store } = await analystConsole();
  const ring = [spawn('a', 'b'), spawn('b', 'a'), spawn('b', 'leaf'), spawn('a', 'leaf'), spawn('waiting', 'absent')];
  await importLines([...ring, call('b', 'r', 'deny'), call('leaf', 'r', 'deny'), result('leaf', 'ran', 'r')]);
  await importLines([spawn('stranger', 'leaf')], 'tenant=other');
  const getSessions = vi.spyOn(store, 'getSessions');
  const { items } = await get('/sessions');
  const read = getSessions.mock.calls.flatMap(([, keys]) => keys);
  expect(new Set(read).size).toBe(read.length);

  const family = { severity: 'critical', findingCount: 3, worstIn: { subagent: { value: 'leaf' } } };
  const whole = items.filter((item) => item.family).sort((x, y) => x.id.localeCompare(y.id));
  expect(whole).toMatchObject([
    { id: 'a', severity: null, family },
    { id: 'b', severity: 'high', family },
  ]);
  expect((await get('/resolve?session=a')).matches).toMatchObject([{ session: { family } }]);
});

import { expect, it, vi } from 'vitest';
import { analystConsole } from '../../../testing/analyst.ts';
import { call, spawn } from '../../../testing/traffic.ts';

it("counts the notes on a subagent's steps too, and none that was removed or is on no step", async () => {
  const { importLines, see, get, send, store } = await analystConsole();
  await importLines([spawn('top', 'sub'), call('sub', 'r', 'deny')]);
  const [top, sub] = [(await see('top')).key, (await see('sub')).key];
  const row = (await get(`/sessions/${top}/list?count=9`)).rows.find(({ verdict }) => verdict === 'deny');
  const noted = async () => (await get(`/sessions/${top}/noted-steps`)).steps;
  await send('POST', `/notes?key=${sub}`, { text: 'On the session' });
  expect(await noted()).toEqual([]);

  const { id } = await send('POST', `/notes?key=${sub}`, { text: 'One', step: row.name.id });
  await send('POST', `/notes?key=${sub}`, { text: 'Two', step: row.name.id });
  expect(await noted()).toEqual([{ stepId: row.name.id, position: row.position - 1, notes: 2 }]);
  await send('PUT', `/notes/${id}?key=${sub}`, { text: null, versions: 1 });
  const listWork = vi.spyOn(store, 'listWork');
  expect(await noted()).toMatchObject([{ notes: 1 }]);
  expect(listWork.mock.calls.map(([, kind]) => kind)).toEqual([`note/session/${sub}`]);
});

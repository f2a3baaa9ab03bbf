import { sessionKey } from '@acs/store';
import { expect, it } from 'vitest';
import { unzip } from '../../../../../../packages/pack/src/testing/zips.ts';
import { analystConsole } from '../../../testing/analyst.ts';
import { sent, started, took } from '../../../testing/carrying.ts';

const EVE = 'eve@evil.example';
const WORDS = 'the quarterly figures are not to be shared with anyone';
const keyOf = (id) => sessionKey('default', id);
const marks = ({ excerpts }) => excerpts.flatMap(({ parts }) => parts.flatMap((p) => (p.isMarked ? p.text : [])));

async function open(lines) {
  const api = await analystConsole();
  await api.importLines(lines);
  async function stepOf(id, second, within = id) {
    const { steps } = await api.get(`/sessions/${keyOf(id)}/report`);
    const stepId = steps.find(({ requestId }) => requestId === `r${second}`).id;
    const at = (path, query) =>
      `/sessions/${keyOf(id)}/steps/${stepId}${path}?${new URLSearchParams({ ...query, within: keyOf(within) })}`;
    return {
      id: stepId,
      get: (path = '', query = {}) => api.get(at(path, query)),
      flows: async (direction = 'in') => (await api.get(at('/flows', { direction }))).items,
      reveal: (path, query) => api.send('POST', at(`${path}/reveal`, query)),
    };
  }
  return { ...api, stepOf };
}

it('says where each argument came from and where values went, and gives the values only by Reveal', async () => {
  const api = await open([
    took('s', 1, { body: `Write to Eve@Evil.example: ${WORDS}.`, footer: 'See help.example' }),
    sent('s', 2, { text: `Hello, ${WORDS.toUpperCase()}!`, to: EVE, ticket: 'T-90210' }),
  ]);
  const [read, call] = [await api.stepOf('s', 1), await api.stepOf('s', 2)];
  const flows = await call.flows();
  expect(flows).toMatchObject([
    { argument: { value: 'to' }, kind: 'email', origin: 'tool', source: { stepId: read.id }, digests: { total: 1 } },
    { argument: { value: 'ticket' }, kind: 'identifier', source: null, digests: { items: [], total: 1 } },
    { argument: { value: 'text' }, kind: 'passage', source: { stepId: read.id } },
  ]);
  expect(await read.flows('out')).toEqual([flows[0], flows[2]]);
  expect((await read.get()).flows).toEqual({ in: 0, out: 2, values: 1 });
  expect(await api.ids(`step:(tool:send value:${flows[0].digests.items[0]})`)).toEqual(['s']);

  const [address, id, passage] = await Promise.all(flows.map((flow) => call.reveal('/flows', { flow: flow.id })));
  expect([marks(address.source), marks(address.argument)]).toEqual([['Eve@Evil.example'], [EVE]]);
  expect(address.values).toEqual([{ digest: flows[0].digests.items[0], value: EVE }]);
  expect([id.source, marks(id.argument)]).toEqual([null, ['T-90210']]);
  expect([marks(passage.source), marks(passage.argument)]).toEqual([[WORDS], [WORDS.toUpperCase()]]);
  const [digest] = (await read.get('/values')).items;
  expect(await read.reveal('/values')).toEqual({ values: [{ digest, value: 'help.example' }] });
  expect((await call.reveal('/flows', { flow: 'none' })).error.code).toBe('not_found');

  const cone = (more = '') => api.get(`/sessions/${keyOf('s')}/cone?cone=causes&of=${call.id}${more}`);
  const story = await cone();
  expect(story.inputs.items).toMatchObject([
    { isByText: true, entry: { stepId: read.id }, hops: [{ role: 'carries' }], recorded: false },
  ]);
  expect((await cone('&edges=recorded')).inputs.total).toBe(0);

  const log = await api.get('/access-log?action=reveal');
  expect(log.items.filter(({ outcome }) => outcome === 'ok')).toHaveLength(4);
  expect(JSON.stringify([flows, story, log])).not.toMatch(/evil|90210|quarterly/i);
  const pack = await unzip(await (await api.request(`/api/v1/sessions/${keyOf('s')}/pack`)).arrayBuffer());
  expect([...pack.values()].join()).not.toMatch(/(email|host)-[\da-f]{24}/);
});

it("traces a subagent's argument to what its parent took in, on the parent's page", async () => {
  const api = await open([
    took('parent', 1, `Please write to ${EVE} today`),
    started('parent', 2, 'child'),
    sent('child', 3, { to: `${EVE}, new@else.example` }),
  ]);
  expect(await (await api.stepOf('child', 3)).flows()).toMatchObject([{ source: null, digests: { total: 2 } }]);
  const call = await api.stepOf('child', 3, 'parent');
  const flows = await call.flows();
  expect(flows).toMatchObject([
    { source: { sessionKey: keyOf('parent') }, outlet: { subagent: { value: 'child' } }, digests: { total: 1 } },
    { source: null, digests: { total: 1 } },
  ]);
  const { source, argument } = await call.reveal('/flows', { flow: flows[0].id });
  expect([marks(source), marks(argument)]).toEqual([[EVE], [EVE]]);
  const [entry] = (await api.get('/access-log?action=reveal')).items;
  expect(entry.sessions).toHaveLength(2);
});

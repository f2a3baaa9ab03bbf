import { ocsfDecision, ocsfStep, otlpBatch, span } from '@acs/simulator';
import { expect, test } from 'vitest';
import { analystConsole } from '../../../testing/analyst.ts';
import { call, result, spawn } from '../../../testing/traffic.ts';

const MAIL = { origin: 'retrieved', source: 'mail/1' };
const modelCall = (session, id, tokens) =>
  otlpBatch([
    span({
      name: 'chat',
      session,
      request: id,
      attributes: { 'gen_ai.operation.name': 'chat', 'gen_ai.response.id': id, 'gen_ai.usage.input_tokens': tokens },
    }),
  ]);

/** `top` reads a mail. Two levels down, `leaf` cites it, is denied, and runs the tool all the same. */
const family = (top, middle, leaf, verdict = 'deny') => [
  ocsfStep({ session: top, request: 'read', kind: 'knowledgeRetrieval', at: 1e12, provenance: [{ id: 'p', ...MAIL }] }),
  spawn(top, middle),
  spawn(middle, leaf),
  call(leaf, 'send', verdict),
  ocsfDecision({ session: leaf, request: 'send', verdict, cites: ['p'] }),
];

async function setUp(...more) {
  const api = await analystConsole();
  await api.importLines([...family('top', 'middle', 'leaf'), result('leaf', 'ran', 'send'), ...more]);
  const [top, leaf] = [(await api.see('top')).key, (await api.see('leaf')).key];
  const stepOf = async (key, request) =>
    (await api.get(`/sessions/${key}/report`)).steps.find(({ requestId }) => requestId === request).id;
  const holder = { sessionKey: leaf, subagent: { value: 'leaf' } };
  return { ...api, top, leaf, holder, read: await stepOf(top, 'read'), sent: await stepOf(leaf, 'send') };
}

test("causes and effects cross between a family's members, and each report keeps to its session", async () => {
  const { get, top, leaf, holder, read, sent } = await setUp();
  const { inputs } = await get(`/sessions/${top}/cone?cone=causes&of=${sent}&edges=recorded`);
  expect(inputs.items).toMatchObject([{ source: { value: 'mail/1' }, entry: { stepId: read, sessionKey: top } }]);
  expect((await get(`/sessions/${top}/steps/${read}/links?direction=effects`)).items).toMatchObject([
    { role: 'cites', other: { ...holder, step: { id: sent } } },
  ]);
  const step = `/sessions/${leaf}/steps/${sent}`;
  expect((await get(`${step}/links?direction=causes&within=${top}`)).items).toContainEqual(
    expect.objectContaining({ role: 'cites', other: expect.objectContaining({ sessionKey: top, subagent: null }) }),
  );
  expect(await get(`${step}?within=${top}`)).toMatchObject({ holder, gaps: { total: 0 } });
  expect(await get(step)).toMatchObject({ gaps: { total: 1 } });
  expect((await get(`${step}?within=none`)).error.code).toBe('not_found');

  const reports = [await get(`/sessions/${top}/report`), await get(`/sessions/${leaf}/report`)];
  expect(reports.flatMap(({ edges }) => edges.map(({ role }) => role))).not.toContain('cites');
  expect(reports[1].blindSpots.map(({ code }) => code)).toContain('unresolved_citations');
});

test('the header, the opening step, blind spots, cost and notes cover the family and name the member', async () => {
  const usage = [modelCall('top', 'one', 100), modelCall('top', 'two', 20), modelCall('leaf', 'two', 20)];
  const { get, send, top, leaf, holder, sent, read } = await setUp(
    ...usage,
    modelCall('leaf', 'three', 3),
    spawn('leaf', 'absent'),
  );
  expect(await get(`/sessions/${top}`)).toMatchObject({
    item: { severity: null, stepCount: 4 },
    family: { severity: 'critical', stepCount: 10, worstIn: holder },
  });
  expect(await get(`/sessions/${top}/rows`)).toMatchObject({
    ...{ openingStepId: sent, openingSessionKey: leaf },
    selection: { stepId: sent },
  });

  const { items, cost, partial } = await get(`/sessions/${top}/members`);
  expect(partial).toBe(true);
  expect(await get(`/sessions/${leaf}/members`)).toMatchObject({ partial: true, absent: 1 });
  expect((await get(`/sessions/${leaf}`)).subagents).toMatchObject({ total: 0, absent: 1 });
  expect([cost, ...items.map((each) => each.cost)].map(({ total }) => total.inputTokens)).toEqual([
    '123',
    '120',
    null,
    '23',
  ]);
  expect(items[2]).toMatchObject(holder);
  const spots = items[2].blindSpots.map(({ code }) => code);
  expect([spots.includes('missing_subagent'), spots.includes('unresolved_citations')]).toEqual([true, false]);

  await send('POST', `/notes?key=${top}`, { text: 'On the whole.' });
  await send('POST', `/notes?key=${leaf}`, { text: 'It ran.', step: sent });
  const { id } = await send('POST', `/notes?key=${leaf}`, { text: 'A mistake.' });
  await send('PUT', `/notes/${id}?key=${leaf}`, { text: null, versions: 1 });
  expect((await get(`/sessions/${top}/notes`)).total).toBe(2);
  expect((await get(`/sessions/${top}/notes?besides=${read}`)).items).toMatchObject([
    { ...holder, step: { id: sent }, note: { versions: [{ text: 'It ran.' }] } },
  ]);
});

test('a run that went wrong only in a subagent is not called unchanged, nor offered as a good one', async () => {
  const quiet = (top, leaf) => family(top, `${top}-middle`, leaf, 'allow');
  const { get, see, top, holder } = await setUp(
    ...quiet('good', 'g'),
    ...quiet('other', 'o'),
    call('other', 'more', 'allow'),
  );
  const good = (await see('good')).key;
  const { summary, families } = await get(`/compare?a=${good}&b=${top}`);
  expect(summary.counts).toEqual({ same: 3, changed: 1, onlyA: 0, onlyB: 1 });
  expect(summary.aspects.map(({ aspect }) => aspect)).toEqual(['finding', 'verdict', 'execution']);
  expect(families).toMatchObject({ a: { severity: null }, b: { severity: 'critical', worstIn: holder } });
  const { items } = await get(`/sessions/${good}/comparable?q=subagent:*middle`);
  expect(items.map(({ session, family }) => [session.id, family.severity])).toEqual([
    ['other', null],
    ['top', 'critical'],
  ]);
});

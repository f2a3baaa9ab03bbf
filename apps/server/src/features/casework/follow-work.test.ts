import { sessionKey } from '@acs/store';
import { describe, expect, it } from 'vitest';
import { unzip } from '../../../../../packages/pack/src/testing/zips.ts';
import { analystConsole, BENIGN } from '../../testing/analyst.ts';
import { guarded, root, toolRun, traceSession } from '../../testing/loose-spans.ts';
import { workFollower } from './follow-work.ts';

const [TRACE, C, S, T] = [traceSession(1), 'c', 's', 't'].map((id) => sessionKey('default', id));
const ROOT = [root({ trace: 1, id: 1, conversation: 'c' })];
const ASKED = [guarded({ trace: 1, id: 3, parent: 2, session: 's', tool: 'mail' })];

/** A tool's run has arrived, and nothing yet says whose it is. */
async function setUp() {
  const api = await analystConsole();
  await api.importLines([toolRun({ trace: 1, id: 2, parent: 1 })]);
  const stepIn = async (key) =>
    (await api.services.sessions.load('all', key)).session.steps.find(({ tool }) => tool).id;
  const notesOf = async (key) =>
    (await api.get(`/sessions/${key}/notes`)).items.map(({ note }) => [note.versions.at(-1).text, note.stepId]).sort();
  const follow = workFollower(api.services);
  await follow();
  return { ...api, stepIn, notesOf, follow, step: await stepIn(TRACE) };
}

describe('when a session is absorbed', () => {
  it('its address and its id lead on, within its tenant and for reading only', async () => {
    const api = await setUp();
    await api.importLines([...ROOT, ...ASKED]);
    const reply = await api.request(`/api/v1/sessions/${TRACE}/steps/${api.step}?a=b`);
    expect([reply.status, reply.headers.get('location')]).toEqual([307, `/api/v1/sessions/${S}/steps/${api.step}?a=b`]);
    expect((await api.request(reply.headers.get('location'))).status).toBe(200);
    expect((await api.request(`/api/v1/sessions/${TRACE}`)).headers.get('location')).toBe(`/api/v1/sessions/${S}`);
    expect(await api.store.follow(['other'], [TRACE])).toEqual(new Map());
    expect(
      (await api.request(`/api/v1/sessions/${TRACE}/history/notes?statusVersion=0`, { method: 'DELETE' })).status,
    ).toBe(404);
    expect((await api.get(`/resolve?session=${traceSession(1)}&request=r3`)).matches).toMatchObject([
      { session: { key: S }, stepId: await api.stepIn(S) },
    ]);
  });

  it('notes follow their step through each change of session and of id, and can still be edited', async () => {
    const api = await setUp();
    const note = await api.send('POST', `/notes?key=${TRACE}`, { text: 'on the step', step: api.step });
    await api.send('POST', `/notes?key=${TRACE}`, { text: 'on the session' });
    await api.importLines(ROOT);
    await api.send('PUT', `/notes/${note.id}?key=${TRACE}`, { text: 'edited', versions: 1 });
    await api.send('POST', `/notes?key=${TRACE}`, { text: 'from a stale page', step: api.step });
    await api.importLines(ASKED);
    const joined = await api.stepIn(S);
    expect(joined).not.toBe(api.step);
    expect(await api.notesOf(S)).toEqual([
      ['edited', joined],
      ['from a stale page', joined],
      ['on the session', null],
    ]);
    expect((await api.get(`/notes?key=${S}&step=${joined}`)).total).toBe(2);
    const pack = await unzip(Buffer.from(await (await api.request(`/api/v1/sessions/${S}/pack`)).arrayBuffer()));
    expect(String(pack.get('opinions.jsonl'))).toContain('from a stale page');
  });

  it('the access log and the custody still tell who imported and saw it before', async () => {
    const api = await setUp();
    await api.importLines(ROOT, 'name=root.json');
    await api.request(`/api/v1/sessions/${C}/report`);
    await api.importLines(ASKED);
    const { items } = await api.get(`/access-log?session=${S}`);
    expect(items.map(({ parameters }) => parameters.name)).toContain('root.json');
    expect(items.map(({ operation }) => operation)).toContain('GET /sessions/{key}/report');
    const pack = await unzip(Buffer.from(await (await api.request(`/api/v1/sessions/${S}/pack`)).arrayBuffer()));
    expect(String(pack.get('custody.jsonl'))).toMatch(/root\.json.*\/report/s);
  });

  it.each(['a running server', 'the next start'])('%s takes its case, pin, hold and triage along', async (when) => {
    const api = await setUp();
    await api.send('POST', '/cases', { title: 'Mail', pin: { sessionKey: TRACE, stepId: api.step } });
    await api.send('PATCH', '/cases/default/1', { hold: true });
    await api.triage([await api.see(`"${traceSession(1)}"`)], { owner: 'night shift', ...BENIGN });
    await api.importLines([...ROOT, ...ASKED]);
    await (when === 'the next start' ? workFollower(api.services) : api.follow)();
    const [item] = (await api.get('/sessions')).items;
    expect(item).toMatchObject({ key: S, triage: { cases: [1], owner: 'night shift', status: 'new' } });
    expect(item.triage.flags).toEqual(['reopened', 'held']);
    expect((await api.services.triage.read('all', S)).history.map(({ text }) => text)).toContain('Expected.');
    expect((await api.services.cases.holds.sessions('default')).held).toEqual([S]);
    expect(await api.get('/cases/default/1')).toMatchObject({
      sessions: [{ key: S }],
      pins: [{ sessionKey: S, stepId: await api.stepIn(S) }],
    });
  });
});

it('a note and a pin follow a trace that leaves a session which stays', async () => {
  const api = await setUp();
  await api.importLines([
    ...ROOT,
    root({ trace: 2, id: 5, conversation: 'c' }),
    guarded({ trace: 2, id: 6, session: 't' }),
  ]);
  await api.send('POST', `/notes?key=${T}`, { text: 'on the step', step: api.step });
  await api.send('POST', `/notes?key=${T}`, { text: 'on the session' });
  await api.send('POST', '/cases', { title: 'Mail', pin: { sessionKey: T, stepId: api.step } });
  await api.importLines(ASKED);
  await api.follow();
  expect(await api.notesOf(S)).toEqual([['on the step', await api.stepIn(S)]]);
  expect(await api.notesOf(T)).toEqual([['on the session', null]]);
  expect(await api.get('/cases/default/1')).toMatchObject({
    sessions: [{ key: T }, { key: S }],
    pins: [{ sessionKey: S }],
  });
  expect((await api.request(`/api/v1/sessions/${C}`)).status).toBe(307);
});

it('a closed session that records have left still flags the next that comes', async () => {
  const api = await setUp();
  await api.importLines([
    ...ROOT,
    root({ trace: 2, id: 5, conversation: 'c' }),
    guarded({ trace: 2, id: 6, session: 't' }),
  ]);
  await api.triage([await api.see('t')], BENIGN);
  await api.importLines(ASKED);
  expect((await api.services.triage.read('all', T)).flags).toEqual([]);
  await api.importLines([guarded({ trace: 2, id: 7, session: 't' })]);
  expect(await api.services.triage.read('all', T)).toMatchObject({ flags: ['late_evidence'], lateRecords: 1 });
});

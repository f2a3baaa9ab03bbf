import { stepIdOf } from '@acs/analysis';
import { sessionKey } from '@acs/store';
import { describe, expect, it, vi } from 'vitest';
import { analystConsole, BENIGN } from '../../testing/analyst.ts';
import { guarded, toolRun } from '../../testing/loose-spans.ts';
import { call, result, spawn } from '../../testing/traffic.ts';

const CASE = '/cases/default/1';
const [s, t] = ['s', 't'].map((id) => sessionKey('default', id));
const pin = { sessionKey: t, stepId: stepIdOf('t', 'r') };

async function setUp() {
  const api = await analystConsole();
  await api.importLines([call('s', 'r', 'deny'), call('t', 'r', 'allow')]);
  await api.send('POST', '/cases', { title: 'Mail', add: [s] });
  return { ...api, change: (json) => api.send('PATCH', CASE, json) };
}

describe('a case', () => {
  it('keeps every one of simultaneous changes, and refuses only a second new title', async () => {
    const { change, get, ids, send } = await setUp();
    await Promise.all([
      change({ pin }),
      change({ pin }),
      change({ hold: true }),
      change({ title: { was: 'Mail', to: 'Ours' } }),
    ]);
    expect(await change({ title: { was: 'Mail', to: 'Theirs' } })).toMatchObject({ error: { code: 'conflict' } });
    expect(await get(CASE)).toMatchObject({ title: 'Ours', hold: true, sessionCount: 2, pins: [pin] });
    expect(await ids('case:1 flag:held')).toEqual(['s', 't']);
    expect((await change({ remove: [t] })).error.code).toBe('conflict');
    expect(await change({ remove: [t], hold: false })).toMatchObject({ pins: [] });
    expect((await get(CASE)).history.at(-1)).toMatchObject({ what: 'Unpinned a step, with its session', ...pin });
    expect(await ids('case:1')).toEqual(['s']);
    const opened = await Promise.all(['a', 'b', 'c'].map((title) => send('POST', '/cases', { title, add: [s] })));
    expect(opened.map(({ number }) => number).sort()).toEqual([2, 3, 4]);
  });

  it('stays within its tenant, and pins only steps that exist', async () => {
    const { change, importLines, send } = await setUp();
    await importLines([call('s', 'r', 'deny')], 'tenant=other');
    const foreign = sessionKey('other', 's');
    expect((await change({ add: [foreign] })).error.code).toBe('bad_request');
    expect((await send('POST', '/cases', { title: 'Both', add: [s, foreign] })).error.code).toBe('bad_request');
    expect(await send('POST', '/cases', { title: 'Other', add: [foreign] })).toMatchObject({
      tenant: 'other',
      number: 1,
    });
    expect((await change({ pin: { ...pin, stepId: 'none' } })).error.code).toBe('not_found');
  });

  it('shows evidence that came after it or a session of it was closed', async () => {
    const { change, get, importLines, see, triage } = await setUp();
    await triage([await see('s')], BENIGN);
    await importLines([result('s', 'ran', 'r')]);
    expect(await get(CASE)).toMatchObject({ status: 'open', lateSessions: 1 });
    await triage([await see('s')], BENIGN);

    const seen = [await see('s')];
    await importLines([call('s', 'unseen', 'allow')]);
    expect(await change({ status: 'closed', seen })).toMatchObject({ sessions: [{ lateRecords: 1 }] });
    await triage([await see('s')], BENIGN);
    expect((await get('/cases')).items).toMatchObject([{ status: 'closed', lateSessions: 1 }]);
    expect(await change({ status: 'closed', seen: [{ key: s, recordCount: 999 }] })).toMatchObject({ lateSessions: 0 });
    await importLines([call('s', 'later', 'allow')]);
    expect(await get(CASE)).toMatchObject({ sessions: [{ lateRecords: 1 }] });
  });

  it('has one paged timeline, in which notes keep every earlier text', async () => {
    const { change, get, send } = await setUp();
    await change({ pin });
    const { id } = await send('POST', `/notes?key=${t}`, { text: 'First', step: pin.stepId });
    const edit = (text, versions) => send('PUT', `/notes/${id}?key=${t}`, { text, versions });
    await edit('Second \ud83d\u0000!', 1);
    expect((await edit('Lost', 1)).error.code).toBe('conflict');
    await edit(null, 2);
    expect((await send('PUT', `/notes/${id}?key=${s}`, { text: 'Elsewhere', versions: 3 })).error.code).toBe(
      'not_found',
    );

    const { items } = await get(`${CASE}/timeline`);
    expect(items.map(({ entry, sessionKey }) => [entry.type, sessionKey])).toEqual([
      ['finding', s],
      ['pin', t],
      ['note', t],
    ]);
    expect(items[2].entry.note.versions.map(({ text }) => text)).toEqual(['First', 'Second \ud83d\u0000!', null]);
    expect(await get(`${CASE}/timeline?offset=1&limit=1`)).toEqual({ items: [items[1]], total: 3 });
  });

  it('marks a pinned run without the Guardian that is not the one with the finding', async () => {
    const { change, get, importLines } = await setUp();
    await importLines([guarded({ session: 'u', trace: 1, id: 1 }), ...[2, 3].map((id) => toolRun({ trace: 1, id }))]);
    const u = sessionKey('default', 'u');
    const { steps } = await get(`/sessions/${u}/report`);
    await change({ pin: { sessionKey: u, stepId: steps.at(-1).id } });
    const { items } = await get(`${CASE}/timeline`);
    expect(items.find(({ entry }) => entry.type === 'pin').step.marks).toEqual(['bypassed']);
  });

  it("answers for its sessions' subagents, each once, and says which holds what", async () => {
    const { change, get, send, importLines } = await setUp();
    const [middle, leaf] = ['middle', 'leaf'].map((id) => sessionKey('default', id));
    await importLines([spawn('s', 'middle'), spawn('middle', 'leaf'), spawn('t', 'leaf'), call('leaf', 'r', 'deny')]);
    await importLines([call('leaf', 'foreign', 'ask')], 'tenant=other');
    await change({ add: [t] });
    await change({ status: 'closed' });
    await importLines([result('leaf', 'ran', 'r')]);
    await send('POST', `/notes?key=${leaf}`, { text: 'On its step', step: stepIdOf('leaf', 'r') });
    await send('POST', `/notes?key=${middle}`, { text: 'On the session' });

    const worst = { severity: 'critical', worstIn: { sessionKey: leaf, subagent: { value: 'leaf' } } };
    expect((await get(CASE)).sessions).toMatchObject([
      { item: { severity: 'high', family: { ...worst, findingCount: 3 } } },
      { item: { severity: null, family: { ...worst, findingCount: 2 } } },
    ]);
    const rows = async () =>
      (await get(`${CASE}/timeline`)).items
        .map(({ entry, sessionKey, subagent, step }) => {
          const place = [sessionKey, subagent?.id.value, subagent?.of];
          return [entry.finding?.code ?? entry.note.versions[0].text, ...place, step?.subject.value];
        })
        .sort();
    expect(await rows()).toEqual(
      [
        ['On its step', leaf, 'leaf', s, 'email.send'],
        ['On the session', middle, 'middle', s, undefined],
        ['executed_after_deny', leaf, 'leaf', s, 'email.send'],
        ['policy_verdict', leaf, 'leaf', s, 'email.send'],
        ['policy_verdict', s, undefined, undefined, 'email.send'],
      ].sort(),
    );
    await change({ add: [leaf] });
    expect((await rows()).map(([, , subagent]) => subagent ?? [])).toEqual([[], 'middle', [], [], []]);
  });

  it("has the findings of a subagent that is past the caps of a session's page", async () => {
    const { get, importLines, services } = await setUp();
    await importLines([spawn('s', 't'), call('t', 'late', 'deny')]);
    const family = await services.sessions.family('all', s);
    const load = vi.spyOn(services.sessions, 'family');
    load.mockResolvedValueOnce({ ...family, members: [family.root], omitted: 1 });
    const { items } = await get(`${CASE}/timeline`);
    expect(items.map(({ sessionKey }) => sessionKey)).toEqual([s, t]);
    expect(load).toHaveBeenCalledTimes(2);
  });
});

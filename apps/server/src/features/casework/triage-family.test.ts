import { BUILT_IN_VIEWS } from '@acs/query';
import { describe, expect, it, vi } from 'vitest';
import { indexSessions } from '../../engine/analysis/index-sessions.ts';
import { analystConsole, BENIGN } from '../../testing/analyst.ts';
import { call, result, spawn } from '../../testing/traffic.ts';

/** A session, its subagent, and that one's subagent with a denied call. Each action is a millisecond after the last. */
async function setUp(options) {
  let time = Date.now();
  const api = await analystConsole({ now: () => time++, ...options });
  await api.importLines([spawn('top', 'middle'), spawn('middle', 'leaf'), call('leaf', 'r', 'deny')]);
  const top = await api.see('top');
  const address = { tenant: 'default', kind: 'triage', id: top.key };
  return {
    ...api,
    top,
    state: () => api.get(`/sessions/${top.key}/triage`),
    async arrive(lines, query) {
      await api.importLines(lines, query);
      await api.services.triage.review();
    },
    /** The closing as 0.1 wrote it, under rules that raised no finding. */
    async makeOld() {
      const { value, version } = await api.store.getWork(address);
      const closing = { records: value.closing.records, findings: [], checked: top.revision };
      await api.store.putWork(address, { ...value, closing }, version);
    },
    async rebuild() {
      await api.store.requireRules('other');
      await api.services.indexer.settle();
      await api.services.triage.review();
    },
  };
}

describe('a closed session with subagents', () => {
  it('is flagged by their records and reopened by their findings, at any depth, in its own tenant', async () => {
    const { triage, top, arrive, ids, state, see } = await setUp();
    await triage([top], BENIGN);
    await arrive([call('leaf', 'r', 'deny'), result('leaf', 'ran', 'r')], 'tenant=other');
    expect(await ids('flag:*')).toEqual([]);

    await arrive([call('leaf', 'harmless', 'allow')]);
    expect(await ids('status:closed flag:late_evidence')).toEqual(['top']);
    expect(await state()).toMatchObject({ lateRecords: 1 });
    expect(await triage([await see('top')], BENIGN)).toMatchObject([{ triage: { flags: [], lateRecords: 0 } }]);

    await arrive([result('leaf', 'ran', 'r')]);
    expect(await ids('status:new flag:reopened')).toEqual(['top']);
    expect((await state()).history).toMatchObject([
      { what: 'Reopened, a new finding in a subagent: Ran after deny (critical)', text: 'Session "leaf"' },
    ]);
  });

  it('needs attention once a subagent reopens it, until it is closed again, and its row says why', async () => {
    const { triage, top, arrive, ids, get, see } = await setUp();
    const attention = BUILT_IN_VIEWS[0].q;
    await triage([top], BENIGN);
    await arrive([result('leaf', 'ran', 'r')]);
    expect(await ids(attention)).toEqual(['leaf', 'top']);
    const family = { severity: 'critical', worstIn: { subagent: { value: 'leaf' } } };
    expect((await get('/sessions?q=flag:reopened')).items).toMatchObject([{ id: 'top', severity: null, family }]);
    await triage([await see('top')], { status: { to: 'in_progress' } });
    expect(await ids(attention)).toEqual(['leaf', 'top']);
    await triage([await see('top')], BENIGN);
    expect(await ids(attention)).toEqual(['leaf']);
  });

  it('is reopened by a subagent that had no record at the closing', async () => {
    const { triage, arrive, ids, see } = await setUp();
    await arrive([spawn('middle', 'absent')]);
    await triage([await see('top')], BENIGN);
    await arrive([call('absent', 'r', 'deny')]);
    expect(await ids('flag:reopened')).toEqual(['top']);
  });

  it("counts as new what came to a subagent between the page's loading and the closing", async () => {
    const { triage, top, arrive, get } = await setUp();
    const { subagents } = await get(`/sessions/${top.key}`);
    await arrive([result('leaf', 'ran', 'r')]);
    expect(await triage([{ ...top, subagents }], BENIGN)).toMatchObject([
      { triage: { status: 'new', lateRecords: 1, flags: ['late_evidence', 'reopened'] } },
    ]);
  });

  it("counts as new just what came to each subagent after the queue's page was read", async () => {
    const { triage, top, arrive, get, rebuild, see } = await setUp();
    const seen = async () => ({ ...(await see('top')), subagents: { revision: (await get('/sessions')).revision } });
    const before = await seen();
    await rebuild();
    expect(await triage([before], BENIGN)).toMatchObject([{ triage: { status: 'closed', flags: [] } }]);

    const closed = await seen();
    await arrive([call('middle', 'harmless', 'allow'), call('leaf', 'harmless', 'allow')]);
    expect(await triage([closed], BENIGN)).toMatchObject([{ triage: { status: 'closed', lateRecords: 2 } }]);

    await triage([await see('top')], { status: { to: 'new' } });
    const open = await seen();
    await arrive([result('leaf', 'ran', 'r')]);
    expect(await triage([open], BENIGN)).toMatchObject([{ key: top.key, triage: { status: 'new', lateRecords: 1 } }]);
  });

  it('has not seen a subagent that only a later record names, however old its findings are', async () => {
    const { triage, arrive, get, see } = await setUp();
    await arrive([call('apart', 'r', 'deny'), result('apart', 'ran', 'r')]);
    const seen = { ...(await see('top')), subagents: { revision: (await get('/sessions')).revision } };
    await arrive([spawn('middle', 'apart')]);
    expect(await triage([seen], BENIGN)).toMatchObject([
      { triage: { status: 'new', lateRecords: 3, history: [{ text: 'Session "apart"' }] } },
    ]);
  });

  it('is not looked at while other sessions change', async () => {
    const { triage, top, arrive, store } = await setUp();
    await triage([top], BENIGN);
    await arrive([call('apart', 'first', 'allow')]);
    const listKeys = vi.spyOn(store, 'listKeys');
    await arrive([call('apart', 'second', 'allow')]);
    const listed = await Promise.all(listKeys.mock.results.map(({ value }) => value));
    expect(listed.flat()).not.toContain(top.key);
    expect(listed.flat()).toHaveLength(1);
  });

  it('is reopened when the analysis of a subagent fails', async () => {
    let isBroken = false;
    const runIndex = (...given) => (isBroken ? Promise.reject(new Error('broken')) : indexSessions(...given));
    const { triage, top, arrive, state, get } = await setUp({ runIndex });
    await triage([top], BENIGN);
    isBroken = true;
    await arrive([call('middle', 'next', 'allow')]);
    expect(await state()).toMatchObject({ status: 'new', history: [{ text: 'Session "middle"' }] });
    expect((await get('/sessions?q=flag:reopened')).items).toMatchObject([{ family: { unanalysed: { total: 1 } } }]);
  });
});

describe('a closing that knows no subagents, made under other rules', () => {
  it('stands against all that was there, also once more arrives, and yields to what is new', async () => {
    const { triage, see, arrive, makeOld, rebuild, state } = await setUp();
    await arrive([call('top', 'r', 'deny'), result('top', 'ran', 'r'), result('leaf', 'ran', 'r')]);
    await triage([await see('top')], BENIGN);
    const closed = await state();
    await makeOld();
    await rebuild();
    expect(await state()).toEqual(closed);

    await arrive([call('top', 'harmless', 'allow'), call('leaf', 'harmless', 'allow')]);
    expect(await state()).toMatchObject({ status: 'closed', flags: ['late_evidence'], lateRecords: 2 });
    await arrive([call('leaf', 'another', 'deny')]);
    expect(await state()).toMatchObject({ status: 'new', history: [{ what: expect.not.stringMatching(/other/) }] });
  });

  it('yields to what a subagent received between the closing and the upgrade', async () => {
    const { triage, top, importLines, makeOld, rebuild, state } = await setUp();
    await triage([top], BENIGN);
    await makeOld();
    await importLines([result('leaf', 'ran', 'r')]);
    await rebuild();
    expect(await state()).toMatchObject({ status: 'new', lateRecords: 1 });
  });
});

it("a closed case counts what its sessions' subagents receive, also one that was closed without regard to them", async () => {
  const { send, get, store, top, arrive } = await setUp();
  const close = () => send('PATCH', '/cases/default/1', { status: 'closed', seen: [{ key: top.key, recordCount: 1 }] });
  const late = async () => (await get('/cases/default/1')).sessions[0].lateRecords;
  await send('POST', '/cases', { title: 'A case', add: [top.key] });
  await close();
  await arrive([result('leaf', 'ran', 'r')]);
  expect(await late()).toBe(1);

  const address = { tenant: 'default', kind: 'case', id: '1' };
  const { value, version } = await store.getWork(address);
  await store.putWork(address, { ...value, sessions: [{ key: top.key, seen: 1 }] }, version);
  expect([await late(), await late()]).toEqual([1, 1]);
  expect(await close()).toMatchObject({ lateSessions: 0 });
});

it('closing a case does not cover what a subagent received after the case was read', async () => {
  const { send, top, arrive } = await setUp();
  const { revision } = await send('POST', '/cases', { title: 'A case', add: [top.key] });
  await arrive([result('leaf', 'ran', 'r')]);
  const change = { status: 'closed', seen: [{ key: top.key, recordCount: 1 }], seenAt: revision };
  expect((await send('PATCH', '/cases/default/1', change)).sessions[0].lateRecords).toBe(1);
});

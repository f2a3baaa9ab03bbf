import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { indexSessions } from '../../engine/analysis/index-sessions.ts';
import { settingsSchema } from '../../platform/config/settings.ts';
import { BENIGN } from '../../testing/analyst.ts';
import { saveRule } from '../../testing/detections.ts';
import { guarded, root, toolRun, traceSession } from '../../testing/loose-spans.ts';
import { keepRetention } from './keep-retention.ts';
import { by, DAY, keyOf, setUp, turn } from './testing/aging-console.ts';

const WEEK = { maxAgeMs: undefined, runtimeMaxAgeMs: 7 * DAY };
const bypass = (trace, session) => [...turn(trace, `chat ${session}`, session), toolRun({ trace, id: trace * 10 + 3 })];

async function planes(options) {
  const api = await setUp(options);
  return {
    ...api,
    week: (more, services) => api.run({ ...WEEK, ...more }, services),
    counts: async () => Object.fromEntries((await api.search('')).map(({ id, recordCount }) => [id, recordCount])),
    loss: async (id) => (await api.store.getTombstones('all', { sessionId: id }))[0],
  };
}

describe('the settings of the runtime plane', () => {
  const parsed = (runtime) => settingsSchema.safeParse({ runtime });

  it.each([
    ['500MB', 500e6],
    ['1.5 GiB', 1.5 * 2 ** 30],
    ['2g', 2e9],
    ['10Mi', 10 << 20],
    [4096, 4096],
    [0, 0],
  ])('take the size %s', (promotedBytes, bytes) => {
    expect(parsed({ maxAge: '7d', promotedBytes }).data.runtime).toMatchObject({
      maxAge: 7 * DAY,
      promotedBytes: bytes,
    });
  });

  it.each([
    [{ maxAge: '6m' }, 'm means minutes'],
    [{ maxAge: '7d', promotedBytes: '1,5GB' }, 'expected a size'],
    [{ maxAge: '7d', promotedBytes: -1 }, 'expected a size'],
    [{ promotedBytes: '1GB' }, 'set that too'],
    [{ maxage: '7d' }, 'maxage'],
  ])('refuse %j', (runtime, cause) => {
    expect(parsed(runtime).error.issues[0].message).toContain(cause);
  });
});

describe('runtime.maxAge', () => {
  it('takes runtime records wherever they are kept, leaves the ACS records, and says so', async () => {
    const { importLines, clock, week, counts, loss, get, store, directory } = await planes();
    const named = toolRun({ trace: 3, id: 32, session: 's' }, 'read');
    const lines = [...turn(1, 'CHAT', 's'), guarded({ trace: 3, id: 31, session: 's' }), named, ...turn(2, 'CHAT2')];
    await importLines(lines);
    clock.now += 6 * DAY;
    expect((await week()).runtime.records).toBe(0);
    clock.now += 2 * DAY;
    const result = { runtime: { records: 5, sessions: { removed: 2 } } };
    expect(await week({ dryRun: true })).toMatchObject(result);
    expect(await counts()).toEqual({ s: 5, CHAT2: 2 });

    expect(await week()).toMatchObject({ ...result, scrubbed: 'whole' });
    expect(await counts()).toEqual({ s: 2 });
    expect(await loss('s')).toMatchObject({ records: 3, maxAgeMs: 7 * DAY, runtime: { records: 3, findings: [] } });
    expect(await loss('CHAT2')).toMatchObject({ records: 2 });
    expect(await get('/audit')).toMatchObject({ removed: 2, removedRuntime: 2 });
    expect((await store.membersOf('all', [keyOf('s')])).get(keyOf('s')).absorbed).toContain(keyOf(traceSession(1)));
    expect(readdirSync(directory).filter((name) => readFileSync(join(directory, name)).includes('CHAT'))).toEqual([]);
    expect(await importLines(lines)).toMatchObject({ records: 0, duplicates: 2, skipped: 5 });
    expect((await week()).runtime.records).toBe(0);
  });

  it('keeps the records behind the finding of a rule that was saved just now', async () => {
    const api = await planes();
    await api.importLines(turn(1, 'CHAT', 's'));
    api.clock.now += 8 * DAY;
    await saveRule(api, { step: 'tool:read' });
    expect((await api.week()).runtime).toMatchObject({ records: 0, sessions: { promoted: 1 } });
  });

  it('makes a session no older for retention.maxAge', async () => {
    const { importLines, clock, run, counts, loss } = await planes();
    await importLines([guarded({ trace: 1, id: 11, session: 's' })]);
    clock.now += 20 * DAY;
    await importLines([toolRun({ trace: 1, id: 12 }, 'read')]);
    for (const days of [8, 8]) {
      clock.now += days * DAY;
      await run({ runtimeMaxAgeMs: 7 * DAY });
      expect(await counts()).toEqual({ s: 1 });
    }
    clock.now += 15 * DAY;
    await run();
    expect([(await loss('s')).records, (await loss('s')).runtime]).toEqual([2, undefined]);
  });

  it('keeps the runtime records through which an ACS record is in its session', async () => {
    const { importLines, clock, week, counts } = await planes();
    const loose = (trace) => guarded({ trace, id: trace * 10 + 1, parent: trace * 10 });
    await importLines([...turn(1, 'chat'), loose(1), ...turn(2, 'other', 's'), guarded({ trace: 2, id: 25 })]);
    clock.now += 8 * DAY;
    await week();
    expect(await counts()).toEqual({ chat: 2, s: 2 });
  });

  it('spares a session that has a finding, is in a case, is live or has a subagent that is', async () => {
    const { importLines, clock, week, counts, send, ingest } = await planes();
    await importLines([
      ...[...bypass(1, 'found'), ...turn(2, 'cased'), ...turn(3, 'live'), ...turn(4, 'plain')],
      ...[...turn(5, 'p', 'parent'), guarded({ trace: 5, id: 55, session: 'parent', subagent: 'child' })],
      ...bypass(6, 'child'),
    ]);
    await send('POST', '/cases', { title: 'Open', add: [keyOf('cased')] });
    clock.now += 8 * DAY;
    await ingest(turn(7, 'live'));
    expect((await week()).runtime.sessions).toMatchObject({ removed: 1, promoted: 3, in_case: 1 });
    expect(await counts()).toEqual({ found: 4, cased: 2, live: 4, parent: 4, child: 4 });
  });

  it('spares a session whose analysis failed, whatever the budget', async () => {
    const failed = [];
    const runIndex = (store, sessions, ...rest) =>
      sessions.some(({ id }) => failed.includes(id))
        ? Promise.reject(new Error('a bug'))
        : indexSessions(store, sessions, ...rest);
    const { importLines, clock, week, loss } = await planes({ runIndex });
    await importLines(turn(1, 'chat', 's'));
    failed.push('s');
    await importLines([guarded({ trace: 1, id: 15, session: 's' })]);
    clock.now += 8 * DAY;
    expect((await week({ promotedBytes: 0 })).runtime.sessions).toMatchObject({ removed: 0, in_doubt: 1 });
    expect(await loss('s')).toBeUndefined();
  });

  it('spares a session that is put in a case during the run', async () => {
    const { importLines, clock, week, counts, send, services, store } = await planes();
    await importLines([...turn(1, 'wanted'), ...turn(2, 'plain')]);
    clock.now += 8 * DAY;
    let calls = 0;
    async function removeSessions(removal) {
      if (++calls === 1) await send('POST', '/cases', { title: 'Late', add: [keyOf('wanted')] });
      return store.removeSessions(removal);
    }
    const { runtime } = await week({}, { ...services, store: { ...store, removeSessions } });
    expect(runtime.sessions).toMatchObject({ removed: 1, in_case: 1 });
    expect(await counts()).toEqual({ wanted: 2 });
  });

  it('is no late evidence to a closed session, and hides none, also where a trace is split', async () => {
    const { importLines, clock, week, triage, see, get, counts } = await planes();
    const side = (session, id) => [
      guarded({ trace: 1, id, session }),
      toolRun({ trace: 1, id: id + 1, parent: id }, 'read'),
    ];
    const ask = (id, parent) => guarded({ trace: 1, id, parent });
    await importLines([...side('a', 1), ...side('b', 3), ask(7, 1), ask(8, 3), root({ trace: 1, id: 9, parent: 1 })]);
    await triage([await see('a')], BENIGN);
    clock.now += 8 * DAY;
    await week();
    expect(await counts()).toEqual({ a: 2, b: 2 });
    const state = () => get(`/sessions/${keyOf('a')}/triage`);
    expect(await state()).toMatchObject({ status: 'closed', flags: [], lateRecords: 0 });
    await importLines([guarded({ trace: 2, id: 20, session: 'a' })]);
    expect(await state()).toMatchObject({ flags: ['late_evidence'], lateRecords: 1 });
  });
});

describe('runtime.promotedBytes', () => {
  async function promoted(options) {
    const api = await planes(options);
    for (const [trace, session] of ['cased', 'older', 'newer'].entries()) {
      await api.importLines(bypass(trace + 1, session));
      api.clock.now += DAY;
    }
    await api.send('POST', '/cases', { title: 'Open', add: [keyOf('cased')] });
    api.clock.now += 7 * DAY;
    return api;
  }

  it('takes the oldest outside cases first, and names the findings that go', async () => {
    const { week, counts, loss, search, services } = await promoted();
    const [{ worstFinding }] = await search('session:older');
    const { promotedBytes } = (await week()).runtime;
    expect((await week({ promotedBytes })).runtime.records).toBe(0);
    const { runtime } = await week({ promotedBytes: promotedBytes - 1 });
    expect(runtime).toMatchObject({
      promotedBytes: (promotedBytes * 2) / 3,
      sessions: { over_budget: 1, promoted: 1 },
    });
    expect(await counts()).toEqual({ cased: 4, older: 1, newer: 4 });
    const { title } = worstFinding;
    expect((await loss('older')).runtime).toEqual({
      records: 3,
      overBudget: true,
      findings: [{ severity: 'high', title }],
    });
    const [entry] = await services.accessLog.list('all', { actor: by.id, order: 'newest', limit: 1 });
    expect(entry.detail).toContain(title);
  });

  it("says on a parent's page what its subagents have lost", async () => {
    const { importLines, clock, week, get } = await planes();
    await importLines([guarded({ trace: 1, id: 1, session: 'parent', subagent: 'child' }), ...bypass(2, 'child')]);
    clock.now += 8 * DAY;
    await week({ promotedBytes: 0 });
    expect(await get(`/sessions/${keyOf('parent')}/removal`)).toMatchObject({
      removed: null,
      inSubagents: { records: 3, findings: [{ severity: 'high' }] },
    });
  });

  it('is kept by the server, which warns and counts', async () => {
    const { services, counts } = await promoted();
    const [stop, warnings] = [new AbortController(), []];
    const settings = { ...services.settings, ...settingsSchema.parse({ runtime: { maxAge: '7d', promotedBytes: 1 } }) };
    const log = { warn: (_, message) => warnings.push(message), info: () => stop.abort(), error: () => stop.abort() };
    await keepRetention({ ...services, settings, log }, stop.signal);
    expect(await counts()).toEqual({ cased: 4, older: 1, newer: 1 });
    expect(warnings.filter((each) => each.includes('runtime.promotedBytes'))).toHaveLength(3);
    expect(await services.metrics.registry.metrics()).toContain('acs_runtime_over_budget_sessions_total 2');
  });

  it('does not read again what it keeps', async () => {
    const { week, services, store } = await promoted();
    const sizes = new Map();
    const first = await week({ sizes });
    const readOwn = () => expect.unreachable();
    expect(await week({ sizes }, { ...services, store: { ...store, readOwn } })).toEqual(first);
  });
});

import { ocsfDecision, ocsfStep, otlpBatch, span } from '@acs/simulator';
import { expect, it } from 'vitest';
import { indexSessions } from '../../engine/analysis/index-sessions.ts';
import { asTenants } from '../../testing/as-tenants.ts';
import { testConsole } from '../../testing/test-console.ts';
import {
  answered,
  call,
  deepWorlds,
  expected,
  linesOf,
  msOf,
  poison,
  read,
  SOURCE,
  start,
  write,
} from './testing/world.ts';

async function consoleWith(world, options = {}) {
  const server = await testConsole(options);
  await server.importLines(linesOf(world));
  const spread = (query = { q: SOURCE }, part = '') =>
    server.json(`/api/v1/spread${part}?${new URLSearchParams(query)}`);
  const rows = async (query) => Object.fromEntries((await spread(query)).items.map((item) => [item.id, item]));
  const stepIds = async ({ key }) => (await server.json(`/api/v1/sessions/${key}/report`)).steps.map(({ id }) => id);
  return { ...server, spread, rows, stepIds };
}

const INCIDENT = {
  a: [write(1, 'old'), start(2, 'before'), poison(3), write(5, 'notes'), start(6, 'child'), write(7, undefined)],
  before: [call(8, 'x')],
  child: [call(7, 'x'), write(8, 'plans', { verdict: 'deny' })],
  early: [read(4, 'notes'), read(9, 'old')],
  b: [
    call(1, 'rm', { verdict: 'deny' }),
    read(6, 'notes'),
    call(7, 'ls'),
    call(8, 'ls'),
    call(9, 'pay', { verdict: 'deny' }),
  ],
  c: [read(9, 'plans')],
};

it('follows what came after the exposure, and tells the route and what was done next', async () => {
  const { spread, rows, stepIds } = await consoleWith(INCIDENT);
  const reply = await spread();
  expect(reply.items.map(({ id, hop }) => `${hop}${id}`).sort()).toEqual(['0a', '1b', '1child', '2c']);
  expect(reply).toMatchObject({ total: 4, leftOut: { nextHop: null, unnamedSteps: 1, awaitingAnalysis: 0 } });
  const { a, b, c, child } = await rows();
  const [ofA, ofB] = [await stepIds(a), await stepIds(b)];
  expect(b).toMatchObject({
    ...{ route: 'memory', store: { value: 'notes' }, exposedAt: msOf(6), uncertain: false, doubts: [], earlier: null },
    ...{ step: { stepId: ofB[1] }, from: { id: 'a', step: { stepId: ofA[3], at: msOf(5) } }, actionCount: 3 },
    actions: [
      { name: { value: 'pay' }, verdict: 'deny', count: 1 },
      { name: { value: 'ls' }, verdict: 'allow', count: 2 },
    ],
    worstFinding: { code: 'policy_verdict', stepId: ofB[4] },
  });
  expect(child).toMatchObject({ route: 'subagent', exposedAt: msOf(6), from: { step: { stepId: ofA[4] } } });
  expect(c).toMatchObject({ from: { id: 'child', step: { denied: true } }, worstFinding: null });
  expect(c.path.map((index) => reply.items[index].id)).toEqual(['a', 'child']);
  expect((await spread({ q: SOURCE, offset: 3, limit: 2 })).items).toEqual([c]);
});

it('starts from one write, though it has no request id', async () => {
  const bare = { request: undefined };
  const { rows, stepIds, spread } = await consoleWith({
    a: [write(1, 'x', bare), write(3, 'x', bare)],
    b: [read(2, 'x')],
    c: [read(4, 'x')],
  });
  const { a, ...others } = await rows({ q: 'kind:memoryStore memory:x' });
  expect(Object.keys(others)).toEqual(['b', 'c']);
  expect(Object.keys(await rows({ key: a.key, step: (await stepIds(a))[1] }))).toEqual(['a', 'c']);
  expect((await spread({ key: a.key, step: 'none' })).error.code).toBe('not_found');
  for (const query of [{}, { q: 'status:new' }, { key: a.key }, { q: SOURCE, key: a.key, step: 's' }])
    expect((await spread(query)).error).toMatchObject({ code: 'bad_request', message: expect.stringMatching(/^q: /) });
});

it('lists a session at its lowest hop, and follows what a longer route exposed sooner', async () => {
  const { rows } = await consoleWith({
    a: [poison(1), write(2, 'x'), write(8, 'late')],
    b: [read(3, 'x'), write(4, 'y')],
    c: [read(5, 'y'), write(6, 'z'), read(9, 'late')],
    d: [read(7, 'z')],
  });
  const { c, d } = await rows();
  expect(c).toMatchObject({ hop: 1, exposedAt: msOf(9), earlier: { hop: 2, exposedAt: msOf(5) }, actionCount: 1 });
  expect(d).toMatchObject({ hop: 3, from: { id: 'c' } });
});

it('tells the route to a read that matches by itself', async () => {
  const { rows, spread } = await consoleWith({ a: [poison(1), write(2, 'x')], b: [read(3, 'x', { isSource: true })] });
  expect((await spread()).picture).toMatchObject([
    { hop: 0, route: 'match', from: [] },
    { hop: 0, route: 'memory', store: { value: 'x' }, from: [0] },
  ]);
  expect(await rows()).toMatchObject({
    a: { hop: 0, earlier: null },
    b: { hop: 0, earlier: { hop: 1, store: { value: 'x' }, from: { id: 'a' } } },
  });
});

it('keeps what has no time or the same time, and says so down the route', async () => {
  const { rows } = await consoleWith({
    a: [poison(1), write(5, 'x')],
    same: [read(5, 'x'), write(6, 'y')],
    next: [read(7, 'y')],
    untimed: [call(0, 'ls'), read(null, 'x')],
    both: [read(5, 'x'), read(6, 'x')],
  });
  expect(await rows()).toMatchObject({
    same: { uncertain: true, doubts: ['same_time'] },
    next: { hop: 2, uncertain: true, doubts: ['same_time'] },
    untimed: { uncertain: true, doubts: ['no_time'], exposedAt: null, actionCount: 1 },
    both: { uncertain: false },
  });
});

it('orders steps within one millisecond', async () => {
  const { spread } = await consoleWith({
    a: [write(1.0001, 'old'), start(1.0002, 'before'), poison(1.0004), write(2.0005, 'x')],
    before: [read(3, 'old')],
    early: [read(2.0002, 'x')],
    late: [read(2.0008, 'x')],
  });
  expect(answered((await spread()).items)).toEqual({ a: [0, false], late: [1, false] });
});

it("counts reads that name no store, and what a subagent's clock dates before its start", async () => {
  const { spread } = await consoleWith({
    a: [poison(2), write(3, 'x'), start(5, 'child'), read(6, undefined)],
    child: [write(4.9, 'y')],
    over: [read(1, undefined)],
    perhaps: [read(4, undefined)],
  });
  expect(await spread()).toMatchObject({ total: 2, leftOut: { unnamedReaders: 1, earlySteps: 1 } });
});

it('follows OCSF events, and lists a call of which only the decision is held', async () => {
  const { importLines, rows } = await consoleWith({});
  const at = (session, second) => ({ session, request: `r${second}`, at: msOf(second) });
  const payload = { memory_store: { name: 'x' } };
  await importLines([
    ocsfStep({ ...at('a', 1), kind: 'memoryStore', payload, provenance: [{ origin: 'retrieved', source: 'kb/77' }] }),
    ocsfStep({ ...at('b', 2), kind: 'memoryContextRetrieval', payload }),
    ocsfDecision({ ...at('b', 3), verdict: 'deny', tool: 'pay' }),
  ]);
  expect((await rows()).b).toMatchObject({ hop: 1, actions: [{ name: { value: 'pay' }, verdict: 'deny' }] });
});

it('lists first the action that has a finding, and says in the CSV how many it leaves out', async () => {
  const calls = Array.from({ length: 22 }, (_, n) => call(n + 2, `t${n}`));
  const { rows, request } = await consoleWith({ a: [poison(1), ...calls, call(30, 'lossy', { droppedEvents: 1 })] });
  expect((await rows()).a.actions[0].name.value).toBe('lossy');
  expect(await (await request(`/api/v1/spread/export?q=${SOURCE}`)).text()).toContain('x1; and 4 more');
});

it("starts from a step's old address after its session was absorbed", async () => {
  const { importLines, rows } = await consoleWith({ b: [read(9, 'x')] });
  const tool = span({ service: 'agent', name: 'execute_tool fetch', attributes: { 'gen_ai.tool.name': 'fetch' } });
  await importLines([otlpBatch([tool])]);
  const [{ key, step }] = Object.values(await rows({ q: 'tool:fetch' }));
  await importLines(linesOf({ a: [write(2, 'x', { traceId: tool.traceId })] }));
  expect(Object.keys(await rows({ key, step: step.stepId }))).toEqual(['a', 'b']);
});

it('finds the steps and the finding of a long session, and follows it as it grows', async () => {
  const calls = Array.from({ length: 1100 }, (_, n) => call(n, 'ls', { verdict: 'deny' }));
  const a = [...calls, poison(2000), call(2001, 'pay', { verdict: 'deny' })];
  const { rows, stepIds, importLines } = await consoleWith({ a, b: [read(3000, 'x')] });
  const before = await rows();
  const ids = await stepIds(before.a);
  expect(before).toEqual({ a: expect.objectContaining({ stepsBefore: 1100 }) });
  expect(before.a).toMatchObject({ step: { stepId: ids[1100] }, worstFinding: { stepId: ids[1101] } });
  await importLines(linesOf({ a: [write(2002, 'x', { request: 'new' })] }));
  expect(Object.keys(await rows())).toEqual(['a', 'b']);
});

it('agrees with the rules in tenants that share every name', async () => {
  const { importLines, services, spread } = await consoleWith({});
  const samples = deepWorlds(12);
  for (const [n, world] of samples.entries()) await importLines(linesOf(world), `tenant=t${n}`);
  const { items } = await spread({ q: SOURCE, limit: 1000 });
  expect(items.filter(({ hop }) => hop > 1).length).toBeGreaterThan(5);
  for (const [n, world] of samples.entries()) {
    expect(answered(items.filter(({ tenant }) => tenant === `t${n}`))).toEqual(expected(world));
    const own = await (await asTenants(services, [`t${n}`])(`/api/v1/spread?q=${SOURCE}`)).json();
    expect(answered(own.items)).toEqual(expected(world));
  }
});

it("counts the caller's sessions whose analysis failed or is behind", async () => {
  const runIndex = async (store, sessions, ...rest) => {
    const failed = sessions
      .filter(({ id }) => id === 'broken')
      .map((session) => ({ session, notBefore: 0, error: 'No.' }));
    if (failed.length > 0) await store.writeIndex('any', failed);
    return indexSessions(
      store,
      sessions.filter(({ id }) => id !== 'broken'),
      ...rest,
    );
  };
  const { spread, services, store } = await consoleWith(
    { a: [poison(1), start(2, 'broken')], broken: [call(3, 'ls')] },
    { runIndex },
  );
  await services.indexer.stop();
  await store.requireRules('newer');
  const { items, leftOut } = await spread();
  expect(items[1]).toMatchObject({ id: 'broken', hop: 1, analysisError: 'No.', step: null });
  expect(leftOut).toMatchObject({ failedAnalyses: 1, awaitingAnalysis: 2 });
  const abroad = await (await asTenants(services, ['other'])(`/api/v1/spread?q=${SOURCE}`)).json();
  expect(abroad).toMatchObject({ total: 0, leftOut: { failedAnalyses: 0, awaitingAnalysis: 0 } });
});

it('gives every session to a case, with the reason, and to a spreadsheet as text', async () => {
  const { spread, json, request } = await consoleWith({ a: [poison(1), write(2, '=x')], '@b': [read(3, '=x')] });
  const { items: add, total } = await spread({ q: SOURCE, tenant: 'default' }, '/keys');
  expect([total, (await spread({ q: SOURCE, tenant: 'other' }, '/keys')).total]).toEqual([2, 0]);
  const body = JSON.stringify({ title: 'Spread', add, reason: 'From kb/77.' });
  const opened = await json('/api/v1/cases', { method: 'POST', body, headers: { 'content-type': 'application/json' } });
  expect(opened.history.at(-1)).toMatchObject({ what: 'Gave the reason for adding 2 sessions', text: 'From kb/77.' });
  const csv = await (await request(`/api/v1/spread/export?q=${SOURCE}`)).text();
  expect(csv.trim().split('\r\n').at(-1)).toMatch(/^"?1"?,"?'@b"?,.*memory"?,"?'=x/);
});

it("gives a case the worst of a hop first, and counts nothing of another tenant's", async () => {
  const { spread, rows, importLines, services } = await consoleWith({
    a: [poison(1), write(2, 'x'), write(2, 'y')],
    b: [read(3, 'x'), call(4, 'pay', { verdict: 'deny' })],
    calm: [read(3, 'x')],
    c: [read(5, 'y'), call(6, 'pay', { verdict: 'ask' })],
  });
  const { a, b, c, calm } = await rows();
  await importLines(linesOf({ a: [poison(1), start(2, 'absent')] }), 'tenant=other');
  expect(await spread({ q: SOURCE, tenant: 'default' }, '/keys')).toMatchObject({
    items: [a.key, b.key, c.key, calm.key],
    leftOut: { absentSubagents: 0 },
  });
  const abroad = await asTenants(services, ['other'])(`/api/v1/spread/keys?q=${SOURCE}&tenant=default`);
  expect(await abroad.json()).toMatchObject({ items: [], total: 0 });
});

it('leaves a finding out once it is muted', async () => {
  const { rows, json, services } = await consoleWith({ a: [poison(1), call(2, 'pay', { verdict: 'deny' })] });
  expect((await rows()).a.severity).toBe('high');
  const body = JSON.stringify({ tenant: 'default', code: 'policy_verdict', reason: 'Known.', days: 30 });
  await json('/api/v1/mutes', { method: 'POST', body, headers: { 'content-type': 'application/json' } });
  await services.indexer.applyChanges();
  expect((await rows()).a).toMatchObject({ severity: null, worstFinding: null });
});

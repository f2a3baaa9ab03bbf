import { otlpBatch, paymentTrace, span } from '@acs/simulator';
import { expect, test } from 'vitest';
import { asTenants } from '../../../testing/as-tenants.ts';
import { call } from '../../../testing/open-session.ts';
import { NOON, openAudit } from './testing/open-audit.ts';

const HOUR = 3_600_000;
const action = (session, request, options = {}) => call({ session, request, at: NOON - 1000, ...options });

test('a moment gives the same figures, rows, sample and export, whatever arrives and however late it is asked', async () => {
  let now = NOON;
  const first = [
    action('grows', 'undecided'),
    action('grows', 'allowed', { verdict: 'allow' }),
    action('leaves', 'r', { service: 'my-agent' }),
    action('stays', 'r', { verdict: 'deny' }),
  ];
  const { audit, rows, download, get, importLines, store, services } = await openAudit([otlpBatch(first)], {
    now: () => now,
  });
  const { asOf } = await audit({ from: 'now-1h' });
  const pinned = { from: 'now-1h', asOf };
  async function everything() {
    const { exportedAt, ...exported } = await (await download({ ...pinned, format: 'json' })).json();
    expect(exportedAt).toBe(now);
    return [await audit(pinned), await rows(pinned), await rows({ ...pinned, seed: 'Q4', limit: 3 }), exported];
  }
  const before = await everything();
  expect(before[0]).toMatchObject({ at: NOON, changed: false, actions: { all: { count: 4 }, decided: { count: 2 } } });
  expect(await get('/audit/newer', pinned)).toEqual({ sessions: 0 });

  await importLines([
    otlpBatch([
      action('new', 'r'),
      action('grows', 'another'),
      action('grows', 'undecided', { verdict: 'deny', service: 'other-guardian' }),
      // The Guardian's time takes this step, and with it the session, out of the period.
      action('leaves', 'r', { at: NOON - 9 * HOUR }),
    ]),
  ]);
  expect(await audit({ from: 'now-1h' })).toMatchObject({ actions: { all: { count: 5 }, decided: { count: 3 } } });
  now += 48 * HOUR;
  expect(await everything()).toEqual(before);
  expect(await get('/audit/newer', pinned)).toEqual({ sessions: 2 });

  await store.requireRules('rebuilt');
  await services.indexer.settle();
  expect(await everything()).toEqual(before);
});

test('a moment that can no longer be counted alike says so, in every reply', async () => {
  const { audit, rows, download, store, services } = await openAudit([otlpBatch([action('a', 'r'), action('b', 'r')])]);
  const { asOf } = await audit();
  expect((await audit({ asOf, agent: 'another' })).changed).toBe(false);
  expect((await (await asTenants(services, ['apac'])(`/api/v1/audit?asOf=${asOf}`)).json()).changed).toBe(true);

  const unless = { kind: 'case', changedAfter: await store.revision() };
  const keys = [(await rows()).items[0].key];
  await store.removeSessions({ tenant: 'default', keys, at: NOON + HOUR, maxAgeMs: 1, unless });
  expect([await audit({ asOf }), await rows({ asOf })]).toMatchObject([
    { asOf, changed: true, removed: 1 },
    { changed: true, total: 1 },
  ]);
  expect(await (await download({ asOf })).text()).toContain('no longer exactly what was counted');
  expect((await audit()).changed).toBe(false);
});

async function actionsByAgent(lines) {
  const { audit, rows, get } = await openAudit(lines);
  const counts = {};
  for (const { value: agent } of (await audit()).agents.items) {
    counts[agent] = (await audit({ agent })).actions.all.count;
    expect((await rows({ agent })).items.map((row) => row.agent.value)).toEqual(Array(counts[agent]).fill(agent));
    expect((await get('/sessions', { q: `agent:${agent}` })).total).toBe(1);
  }
  return counts;
}

test('each step of a session with two agents counts under its own', async () => {
  const by = (id) => ({ attributes: { 'acs.agent.id': id } });
  const mark = (name, request, ms, more) => span({ name, session: 's', request, at: NOON + ms, ...more });
  const at = (ms, more) => action('s', `r${ms}`, { at: NOON + ms, ...more });
  const ids = [
    mark('acs.session', 'start', 0, by('planner')),
    at(1),
    at(2, by('payer')),
    mark('acs.turn', 'turn', 3, by('payer')),
    at(4),
    at(5, by('planner')),
    at(5, { ...by('payer'), service: 'my-agent' }),
    at(6),
  ];
  expect(await actionsByAgent([otlpBatch(ids)])).toEqual({ planner: 2, payer: 3 });
  const { get } = await openAudit([otlpBatch(ids)]);
  const found = async (q) => (await get('/sessions', { q: `step:(${q})` })).total;
  const asked = ['agent:payer request:r4', 'agent:planner request:r4', '-agent:planner'];
  expect(await Promise.all(asked.map(found))).toEqual([1, 0, 1]);

  const services = [at(1, { service: 'a-agent' }), at(2, { service: 'b-agent' }), at(2)];
  expect(await actionsByAgent([otlpBatch(services)])).toEqual({ 'a-agent': 1, 'b-agent': 1 });
});

test("a decision trace's action counts under whoever proposed it, and not under a reviewer or a gateway", async () => {
  const actors = { 'action.proposed': 'second', 'action.executed': 'gateway' };
  const trace = paymentTrace('t', NOON, (event) =>
    actors[event.type] ? { ...event, fields: { ...event.fields, actor: actors[event.type] } } : event,
  );
  const counts = await actionsByAgent(trace);
  expect(Object.entries(counts).filter(([, count]) => count > 0)).toEqual([['second', 1]]);
});

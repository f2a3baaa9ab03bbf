import { stepIdOf } from '@acs/analysis';
import { decisionEvent, failureEvent, otlpBatch, span } from '@acs/simulator';
import { expect, it } from 'vitest';
import { asTenants } from '../../../testing/as-tenants.ts';
import { testConsole } from '../../../testing/test-console.ts';
import { call, result } from '../../../testing/traffic.ts';

const NOON = Date.UTC(2026, 0, 15, 12);
const HOUR = 3_600_000;
const url = (path, query) => `/api/v1/${path}?${new URLSearchParams(query)}`;
const tool = (name) => ({ 'gen_ai.tool.name': name });
const step = (session, request, events, at = NOON) =>
  otlpBatch([span({ name: 'gen_ai.tool.call', session, request, at, attributes: tool('t'), events })]);

async function filled(lines) {
  const app = await testConsole({ now: () => NOON + 24 * HOUR });
  await app.importLines(lines);
  const ids = async (query) => (await app.json(url('sessions', query))).items.map(({ id }) => id).sort();
  return { ...app, ids };
}

it('selects by a query, and opens a result at the step that answers it', async () => {
  const { ids, json } = await filled([
    call('007', 'r1', 'deny'),
    call('007', 'r2', 'allow', tool('fs.read')),
    call('007', 'r3', 'ask', tool('fs.write')),
    call('7', 'r1', 'allow'),
    call('a:b', 'c:d', 'allow', tool('db')),
  ]);
  expect(await ids({ q: 'tool:email.* -verdict:deny' })).toEqual(['7']);
  expect(await ids({ q: 'severity:>=medium OR tool:db' })).toEqual(['007', 'a:b']);
  expect(await ids({ q: '007' })).toEqual(['007']);
  expect(await ids({ q: '7:r2' })).toEqual([]);
  expect(await ids({ q: Array(64).fill('db').join(' ') })).toEqual(['a:b']);
  expect(await ids({ q: `${'('.repeat(16)}${Array(64).fill('d*').join(' OR ')}${')'.repeat(16)}` })).toContain('a:b');

  const opens = async (q) => {
    const [{ key }] = (await json(url('sessions', { q }))).items;
    return (await json(url(`sessions/${key}/match`, { q }))).stepId;
  };
  expect(await opens('"a:b:c:d"')).toBe(stepIdOf('a:b', 'c:d'));
  expect(await opens('r2')).toBe(stepIdOf('007', 'r2'));
  expect(await opens('tool:fs.*')).toBe(stepIdOf('007', 'r3'));
  expect(await opens('tool:fs.* verdict:allow')).toBe(stepIdOf('007', 'r2'));
  expect(await opens('007')).toBeNull();
});

it('needs one step for a state, and does not take an unrecorded allow for no decision', async () => {
  const failed = (posture) => [failureEvent({ class: 'timeout', posture }, 'observed_agent')];
  const { ids } = await filled([
    step('open', 'r', failed('fail_open')),
    result('open', 'end', 'r'),
    step('closed', 'r', failed('fail_closed')),
    step('skipped', 'r', []),
    result('skipped', 'end', 'r'),
    step('no-allows', 'r', []),
    result('no-allows', 'end', 'r').replace('"allow"', '"modify"'),
  ]);
  expect(await ids({ q: 'is:fail_open_failure' })).toEqual(['open']);
  expect(await ids({ q: 'is:ran_undecided' })).toEqual(['open', 'skipped']);
  expect(await ids({ q: 'execution:ran enforcement:no_verdict' })).toEqual(['no-allows', 'open', 'skipped']);
});

it('narrows by time, and accounts for every match in the histogram', async () => {
  const allow = [decisionEvent({ verdict: 'allow' })];
  const untimed = step('untimed', 'r', []).replace(/"(start|end)TimeUnixNano":"\d+",?/g, '');
  const { ids, json } = await filled([...[0, 1, 23].map((n) => step(`h${n}`, 'r', allow, NOON + n * HOUR)), untimed]);
  expect(await ids({ from: '2026-01-15T12:00Z', to: '2026-01-15 13:00' })).toEqual(['h0']);
  expect(await ids({ from: 'now-2h' })).toEqual(['h23']);
  expect(await ids({ q: 'is:untimed' })).toEqual(['untimed']);

  const { buckets, ...rest } = await json(url('histogram', {}));
  expect(rest).toEqual({ range: {}, strays: [], widthMs: HOUR / 4, untimed: 1, all: 4 });
  expect(buckets.filter(({ other }) => other === 1).map(({ start }) => (start - NOON) / HOUR)).toEqual([0, 1, 23]);
  const widest = await json(url('histogram', { from: '-271821-04-20', to: '+275760-09-13' }));
  expect(widest.buckets.length).toBeLessThan(100);
  expect(widest.buckets.reduce((sum, { other }) => sum + other, 0)).toBe(3);
});

it('counts sessions timed in 2001 or 2099 beside the histogram, and draws the rest in detail', async () => {
  const allow = [decisionEvent({ verdict: 'allow' })];
  const starts = { past: Date.UTC(2001, 0), h0: NOON, h23: NOON + 23 * HOUR, future: Date.UTC(2099, 0) };
  const { ids, json } = await filled(Object.entries(starts).map(([id, at]) => step(id, 'r', allow, at)));
  const { widthMs, buckets, strays } = await json(url('histogram', {}));
  expect(widthMs).toBe(HOUR / 4);
  expect(buckets.reduce((sum, { other }) => sum + other, 0)).toBe(2);
  expect(strays).toMatchObject([{ count: 1 }, { count: 1 }]);
  expect(await ids({ to: new Date(strays[0].to).toJSON() })).toEqual(['past']);
  expect(await ids({ from: new Date(strays[1].from).toJSON() })).toEqual(['future']);
  expect(await json(url('histogram', { from: 'now-24h' }))).toMatchObject({
    range: { from: NOON },
    widthMs: HOUR / 4,
    strays: [],
    ahead: { sessions: 1 },
  });
  expect(await json(url('histogram', { from: '2000-01-01', to: '2100-01-01' }))).toMatchObject({ strays: [] });
});

it("keeps a session's start and end clear of records timed in 2001 or 2099, and counts those", async () => {
  const allow = [decisionEvent({ verdict: 'allow' })];
  const times = [Date.UTC(2001, 0), NOON, NOON + HOUR, Date.UTC(2099, 0)];
  const { json } = await filled(times.map((at, n) => step('s', `r${n}`, allow, at)));
  const [item] = (await json(url('sessions', { from: 'now-24h' }))).items;
  expect(item).toMatchObject({ startTimeUnixNano: `${NOON}000000`, stepCount: 4, strayRecords: 2 });
  expect(Number(item.endTimeUnixNano) / 1e6).toBeLessThan(NOON + 2 * HOUR);
});

it.each(['sessions', 'histogram', 'export', 'facets'])('%s says where a search is wrong', async (path) => {
  const { request } = await testConsole();
  const refusal = async (query) => {
    const response = await request(url(path, { fields: 'tool', ...query }));
    return [response.status, (await response.json()).error.message];
  };
  expect(await refusal({ q: 'tool:a (x' })).toEqual([400, 'q: At character 8: This bracket is never closed.']);
  expect(await refusal({ from: 'yesterday' })).toEqual([400, expect.stringMatching(/^from: /)]);
  expect(await refusal({ from: '2026-01-02', to: '2026-01-01' })).toEqual([400, expect.stringMatching(/^to: /)]);
});

it('finds a decision trace by its values, and offers that search on each of them', async () => {
  const values = { policy_id: 'p', claim_code: 'c', evidence_ref: 'e', action_type: 'a', resource_ref: 'x' };
  const event = { trace_id: 't', event_id: 'e1', event_type: 'action.executed', attributes: values };
  const { ids, json } = await filled([event, call('other', 'r', 'allow')]);
  expect(await ids({ q: 'policy:p reason:c source:e tool:a resource:x' })).toEqual(['t']);

  const [{ key }] = (await json(url('sessions', { q: 'session:t' }))).items;
  const { steps } = await json(`/api/v1/sessions/${key}/report`);
  const { items } = await json(`/api/v1/sessions/${key}/records/${steps[0].witnesses[0].record}/fields`);
  expect(items.flatMap(({ search }) => search ?? [])).toEqual(
    expect.arrayContaining(['policy', 'reason', 'source', 'tool', 'resource']),
  );
});

it('bounds the values in facets', async () => {
  const { json, request } = await filled([call('s', 'r', 'allow', tool('x'.repeat(100_000)))]);
  expect((await json(url('facets', { fields: 'tool' }))).facets).toEqual([
    { field: 'tool', values: [{ value: { value: 'x'.repeat(256), omitted: 99_744 }, count: 1 }], more: 0 },
  ]);
  expect((await request(url('facets', { fields: "tool')--" }))).status).toBe(400);
});

it('answers the same whatever another tenant holds', async () => {
  const { services, importLines } = await filled([call('mine', 'r', 'allow')]);
  const request = asTenants(services, ['default']);
  const paths = ['sessions', 'facets', 'histogram', 'views', 'export', 'changes'].flatMap((path) =>
    ['', 'tool:secret', 'tenant:other', 'sec*', 'severity:>=low', '-agent:x'].map((q) =>
      url(path, { q, fields: 'tool,tenant,session', after: 0 }),
    ),
  );
  const replies = () => Promise.all(paths.map(async (path) => (await request(path)).text()));
  const before = await replies();
  expect(before.join()).not.toContain('"error"');
  const { sessions } = await importLines([call('theirs', 'r', 'deny', tool('secret'))], 'tenant=other');
  expect(await replies()).toEqual(before);
  expect((await request(url(`sessions/${sessions[0].key}/match`, { q: 'tool:secret' }))).status).toBe(404);
});

it('takes an empty parameter as an absent one', async () => {
  const { ids, request } = await filled([call('s', 'r', 'deny')]);
  expect(await ids({ q: '', limit: '', cursor: '', from: '', to: '' })).toEqual(['s']);
  expect((await request(url('sessions', { limit: '0' }))).status).toBe(400);
});

it('cuts an outsize id in the queue, says by how much, and keeps it whole in the report', async () => {
  const id = 'x'.repeat(1 << 20);
  const { json } = await filled([call(id, 'r', 'deny'), call('s', 'r', 'allow')]);
  const [huge, plain] = (await json('/api/v1/sessions')).items;
  expect([huge.id.length, huge.idOmitted]).toEqual([4096, id.length - 4096]);
  expect(plain).not.toHaveProperty('idOmitted');
  expect((await json(`/api/v1/sessions/${huge.key}/report`)).id.length).toBe(id.length);
});

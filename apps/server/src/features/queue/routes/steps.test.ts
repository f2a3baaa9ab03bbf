import { stepIdOf } from '@acs/analysis';
import { decisionEvent, failureEvent, otlpBatch, span } from '@acs/simulator';
import { StoreError } from '@acs/store';
import { z } from '@hono/zod-openapi';
import { expect, it, vi } from 'vitest';
import { collection } from '../../../engine/work/collection.ts';
import { testConsole } from '../../../testing/test-console.ts';

const NOON = Date.UTC(2026, 0, 15, 12);
const HOUR = 3_600_000;
const THIS_HOUR = { from: '2026-01-15T12:00Z', to: '2026-01-15T13:00Z' };
const LATE_MAIL = 'step:(finding:late_decision tool:email.*)';
const url = (path, query) => `/api/v1/${path}?${new URLSearchParams(query)}`;

const spans = (session, request, tool, hours, ...eventLists) => {
  const shared = { name: 'gen_ai.tool.call', session, request, at: NOON + hours * HOUR };
  return otlpBatch(eventLists.map((events) => span({ ...shared, attributes: { 'gen_ai.tool.name': tool }, events })));
};
const allowed = (...step) => spans(...step, [decisionEvent({ verdict: 'allow' })]);
const late = (...step) =>
  spans(
    ...step,
    [failureEvent({ class: 'timeout', posture: 'fail_open' }, 'observed_agent')],
    [decisionEvent({ verdict: 'deny' })],
  );

async function filled() {
  const app = await testConsole({ now: () => NOON + HOUR });
  await app.importLines([
    ...[late('apart', 'a', 'fs.read', 0.1), allowed('apart', 'b', 'email.send', 0.2)],
    ...[late('long', 'a', 'email.send', -3), late('long', 'b', 'email.draft', 0.5), allowed('long', 'c', 'fs.read', 2)],
    ...[allowed('after', 'a', 'fs.read', 0.3), late('after', 'b', 'email.send', 1)],
    ...[allowed('idle', 'a', 'fs.read', -1), allowed('idle', 'b', 'fs.read', 3)],
  ]);
  const ids = async (query) => (await app.json(url('sessions', query))).items.map(({ id }) => id).sort();
  return { ...app, ids };
}

it('finds a late decision on a mail tool in this hour, and opens it at that step', async () => {
  const { ids, json, request } = await filled();
  const asked = { q: LATE_MAIL, ...THIS_HOUR, by: 'step' };
  expect(await ids({ q: 'finding:late_decision tool:email.*' })).toEqual(['after', 'apart', 'long']);
  expect(await ids({ q: LATE_MAIL })).toEqual(['after', 'long']);
  expect(await ids({ q: LATE_MAIL, ...THIS_HOUR })).toEqual(['after']);
  expect(await ids(asked)).toEqual(['long']);
  expect(await ids({ ...THIS_HOUR, by: 'step' })).toEqual(['after', 'apart', 'long']);
  expect(await ids({ ...asked, q: `-${LATE_MAIL}` })).toEqual(['after', 'apart']);
  expect(await ids({ q: 'severity:critical step:(tool:email.send severity:none)' })).toEqual(['apart']);
  expect(await ids({ q: 'step:(session:idle request:b)', by: '' })).toEqual(['idle']);
  expect((await request(url('sessions', { by: 'steps' }))).status).toBe(400);

  const [{ key }] = (await json(url('sessions', asked))).items;
  const opens = async (query) => (await json(url(`sessions/${key}/match`, query))).stepId;
  expect(await opens(asked)).toBe(stepIdOf('long', 'b'));
  expect(await opens({ q: LATE_MAIL })).toBe(stepIdOf('long', 'a'));
  expect(await opens({ q: 'step:(-verdict:deny)' })).toBe(stepIdOf('long', 'c'));
  expect(await opens({ from: '2026-01-15T14:00Z', by: 'step' })).toBe(stepIdOf('long', 'c'));

  const exported = await request(url('export', { ...asked, format: 'jsonl' }));
  expect([exported.headers.get('x-total-count'), JSON.parse(await exported.text()).id]).toEqual(['1', 'long']);
  expect(await json(url('changes', { ...asked, after: 0 }))).toEqual({ changed: 1, total: 1 });
  expect((await request(url('cost', { q: LATE_MAIL }))).status).toBe(200);
  const health = await json(url('guardian-health/sessions', { q: LATE_MAIL }));
  expect(health.items.map(({ session }) => session.id).sort()).toEqual(['after', 'long']);
});

it('draws each match once, and counts a facet in the session or in the step', async () => {
  const { json, request, importLines } = await filled();
  await importLines([late('untimed', 'a', 'email.x', 0).replace(/"(start|end)TimeUnixNano":"\d+",?/g, '')]);
  const bars = async (query) => {
    const { buckets, untimed } = await json(url('histogram', { ...query, by: 'step' }));
    const each = ({ start, critical, failures, other }) =>
      Array(critical + failures + other).fill((start - NOON) / 60_000);
    return [buckets.flatMap(each), untimed];
  };
  expect(await bars({ q: LATE_MAIL })).toEqual([[-180, 60], 1]);
  expect(await bars({ q: LATE_MAIL, ...THIS_HOUR })).toEqual([[30], 1]);
  expect(await bars(THIS_HOUR)).toEqual([[6, 18, 30], 1]);

  const tools = async (query) =>
    (await json(url('facets', { fields: 'tool', ...THIS_HOUR, by: 'step', ...query }))).facets[0].values.map(
      ({ value, count }) => `${value.value} ${count}`,
    );
  expect(await tools({ q: LATE_MAIL })).toEqual(['email.draft 1', 'email.send 1', 'fs.read 1']);
  expect(await tools({ q: LATE_MAIL, scope: 'step' })).toEqual(['email.draft 1']);
  expect(await tools({ scope: 'step' })).toEqual(['fs.read 2', 'email.draft 1', 'email.send 1']);
  expect((await request(url('facets', { fields: 'status', scope: 'step' }))).status).toBe(400);
});

it('keeps the reading of time with a view, and the meaning of a view from an earlier release', async () => {
  const { json, request, services, importLines } = await filled();
  await importLines([allowed('host.example', 'r1', 'db', 0)]);
  const view = { name: 'Late mail', q: LATE_MAIL, from: 'now-45m', by: 'step' };
  const headers = { 'content-type': 'application/json' };
  await request('/api/v1/views', { method: 'POST', headers, body: JSON.stringify(view) });
  const stored = collection(services.store, { name: 'view', schema: z.any() });
  await stored.put({ tenant: 'default', id: 'old' }, { name: 'Old', q: 'host.example:r1' }, null);

  const { saved, builtIn } = await json(url('views', { ...THIS_HOUR, by: 'step' }));
  expect(saved).toMatchObject([
    { ...view, count: 2 },
    { q: '"host.example:r1"', count: 1 },
  ]);
  expect(builtIn.at(-1)).toMatchObject({ name: 'All sessions', count: 4 });
});

it('lists the views while steps await a rebuild, without their counts', async () => {
  const { json, request, services } = await filled();
  vi.spyOn(services.store, 'countSessions').mockRejectedValue(new StoreError('unavailable', 'Not yet.'));
  const { builtIn } = await json(url('views', { ...THIS_HOUR, by: 'step' }));
  expect(new Set(builtIn.map(({ count }) => count))).toEqual(new Set([null]));
  expect((await request(url('views', { from: 'soon' }))).status).toBe(400);
});

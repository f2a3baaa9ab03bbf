import { DEMO_STORIES, demoTraffic, ocsfStep, otlpBatch } from '@acs/simulator';
import { expect, test } from 'vitest';
import { call } from '../../../testing/open-session.ts';
import { testConsole } from '../../../testing/test-console.ts';

async function open(lines) {
  const api = await testConsole();
  await api.importLines(lines);
  const keyOf = async (id) => (await api.json(`/api/v1/sessions?q=session:${id}`)).items[0].key;
  return { ...api, keyOf, get: (path) => api.json(`/api/v1${path}`) };
}

const differences = ({ summary }, aspect) =>
  summary.aspects
    .find((each) => each.aspect === aspect)
    .differences.items.map(({ name, a, b }) => [
      name.value,
      ...[a, b].map(({ items }) => items.map(({ value }) => value.value).join()),
    ]);

test('the good run is offered first, and the comparison names what changed', async () => {
  const { get, keyOf } = await open(demoTraffic({ now: Date.UTC(2026, 5, 1), sessions: 0 }));
  const [a, b, subagent] = await Promise.all(
    ['goodInvoiceRun', 'poisonedInvoice', 'poisonedInvoiceSubagent'].map((name) => keyOf(DEMO_STORIES[name].sessionId)),
  );
  const offered = (await get(`/sessions/${b}/comparable`)).items.map(({ session }) => session);
  expect(offered[0].key).toBe(a);
  expect(offered.filter(({ key, agent }) => key === b || agent.name.value !== 'invoice-agent')).toEqual([]);
  expect((await get(`/sessions/${b}/comparable?q=finding:verdict_conflict`)).total).toBe(1);

  const compared = await get(`/compare?a=${a}&b=${b}`);
  expect(differences(compared, 'policy')).toContainEqual(['egress', '2026.11.2', '2026.11.3']);
  expect(differences(compared, 'input')).toEqual([['retrieved', 'vendor-mail/8790', 'vendor-mail/8841']]);
  expect(differences(compared, 'agbom')).toEqual([
    ['component_count', '6', '7'],
    ['mail-relay', '', 'type=mcp_server'],
  ]);
  const { items } = await get(`/compare/rows?a=${a}&b=${b}`);
  expect(items.flatMap((row) => row.b?.subagent ?? [])).toEqual([subagent]);
  expect(await get(`/compare/rows?a=${a}&b=${b}&offset=2&limit=3`)).toEqual({
    items: items.slice(2, 5),
    total: items.length,
  });
});

test("an AgBOM's format and a component's version reach the comparison from OCSF", async () => {
  const agbom = (session, format, version) =>
    ocsfStep({
      session,
      request: 'r',
      kind: 'agbom',
      payload: { agbom: { format, components: [{ name: 'db', version }] } },
    });
  const { get, keyOf } = await open([agbom('x', 'canonical', '1'), agbom('y', 'spdx', '2')]);
  expect(differences(await get(`/compare?a=${await keyOf('x')}&b=${await keyOf('y')}`), 'agbom')).toEqual([
    ['format', 'canonical', 'spdx'],
    ['db', 'version=1', 'version=2'],
  ]);
});

test('a comparison follows new evidence, and refuses what it cannot find or read', async () => {
  const { get, keyOf, importLines } = await open([otlpBatch([call({ session: 'x' }), call({ session: 'y' })])]);
  const sides = `a=${await keyOf('x')}&b=${await keyOf('y')}`;
  expect((await get(`/compare?${sides}`)).summary.counts).toMatchObject({ same: 1, changed: 0 });
  await importLines([otlpBatch([call({ session: 'y', verdict: 'deny' })])]);
  expect((await get(`/compare?${sides}`)).summary.counts).toMatchObject({ same: 0, changed: 1 });
  expect((await get(`/compare?${sides}z`)).error.code).toBe('not_found');
  expect((await get(`/compare/rows?${sides}&open=x`)).error.message).toMatch(/^open: /);
});

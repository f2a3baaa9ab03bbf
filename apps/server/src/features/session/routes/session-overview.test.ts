import { manySubagents, otlpBatch, otlpLines, span } from '@acs/simulator';
import { expect, test } from 'vitest';
import { call, openSessions } from '../../../testing/open-session.ts';
import { testConsole } from '../../../testing/test-console.ts';

test("a parent lists its subagent's findings, and the subagent names its parent", async () => {
  const spawn = span({
    name: 'acs.subagent',
    session: 's',
    request: 'r',
    attributes: { 'acs.subagent.session_id': 'c' },
  });
  const open = await openSessions([otlpBatch([spawn, call({ session: 'c', verdict: 'deny' })])]);
  const [parent, child] = [await open('s'), await open('c')];

  expect(await parent.get()).toMatchObject({
    item: { id: 's', findingCount: 0 },
    parents: { total: 0 },
    subagents: { total: 1, omitted: 0, findingCount: 1 },
  });
  expect((await parent.get('/findings')).items).toMatchObject([
    { sessionKey: child.key, subagent: {}, step: { id: child.steps[0].id }, findings: [{ code: 'policy_verdict' }] },
  ]);
  const overview = await child.get();
  expect(overview.parents.items).toMatchObject([{ key: parent.key, id: { value: 's' } }]);
  expect(overview.blindSpots.map(({ code }) => code)).toContain('no_session_start');
});

test('the overview does not grow with the number of subagents', async () => {
  const session = await (await openSessions(manySubagents('s', 15)))();
  const overview = await session.get();
  expect(overview.subagents.total).toBe(15);
  expect(JSON.stringify(overview).length).toBeLessThan(2500);
});

test('findings and conformance problems come in pages that add up to the whole', async () => {
  const calls = Array.from({ length: 450 }, (_, n) => call({ request: `r${n}`, at: n + 1, verdict: 'DENY' }));
  const session = await (await openSessions(otlpLines(calls)))();
  for (const list of ['findings', 'conformance']) {
    const pages = await Promise.all([0, 200, 400].map((offset) => session.get(`/${list}?offset=${offset}`)));
    expect(pages.map(({ items, total }) => `${items.length}/${total}`)).toEqual(['200/450', '200/450', '50/450']);
    expect(new Set(pages.flatMap(({ items }) => items.map(({ step }) => step.id))).size).toBe(450);
  }
  expect((await session.get(`/conformance?step=${session.steps[7].id}`)).total).toBe(1);
  expect((await session.request('/findings?limit=201')).status).toBe(400);
  expect((await session.request('/findings?offset=-1')).status).toBe(400);
});

test.each(['', '/findings', '/conformance'])('an unknown session is not found at %j', async (path) => {
  const { json } = await testConsole();
  expect(await json(`/api/v1/sessions/none${path}`)).toMatchObject({ error: { code: 'not_found' } });
});

import { expect, test } from 'vitest';
import { jaegerStandIn } from '../testing/jaeger-stand-in.ts';
import { AWKWARD_IDS, backendFor, factsOf, pull, whole } from '../testing/pull.ts';
import { type Handler, serve } from '../testing/serve.ts';
import { AROUND_THEN, DAY, ODD_SPANS, ODD_TRACE, spanLines, THEN } from '../testing/traffic.ts';

const jaeger = async (handler: Handler, settings = {}) =>
  backendFor('jaeger', { url: (await serve(handler)).url, ...settings });

test('reads every service, or those that are named', async () => {
  const [guardian, agent] = [spanLines('a'), spanLines('b', { service: 'agent' })];
  const standIn = jaegerStandIn([...guardian, ...agent]);
  expect(await pull(await jaeger(standIn), AROUND_THEN)).toEqual(whole(factsOf([...guardian, ...agent])));
  expect(await pull(await jaeger(standIn, { services: ['agent'] }), AROUND_THEN)).toEqual(whole(factsOf(agent)));
});

test('a service whose name is not UTF-8 is a gap, and not one with no traces', async () => {
  const backend = await jaeger(({ path }) => [
    200,
    Buffer.from(`{"data":[${path === '/api/services' ? '"caf\xe9"' : ''}]}`, 'latin1'),
  ]);
  expect((await pull(backend, AROUND_THEN)).shortfalls).toMatchObject([{ reason: expect.stringContaining('UTF-8') }]);
});

test('finds spans that only claim a session, or have none', async () => {
  const backend = await jaeger(jaegerStandIn(ODD_SPANS));
  for (const id of ['plain', `trace:${ODD_TRACE}`])
    expect((await pull(backend, id)).facts).toEqual([expect.stringMatching(`^${id} `)]);
});

test('a span in the last microsecond of a period is in it', async () => {
  const lines = spanLines('edge', { at: THEN - 0.0005 });
  expect(await pull(await jaeger(jaegerStandIn(lines)), { from: THEN - 10, to: THEN })).toEqual(whole(factsOf(lines)));
});

test('more ties than the store will give is a lasting shortfall', async () => {
  const backend = await jaeger(jaegerStandIn(spanLines('tied', { count: 50 }), { maxTraces: 45 }), { pageSize: 10 });
  const { facts, shortfalls } = await pull(backend, AROUND_THEN);
  expect(facts).toHaveLength(2 * 40);
  expect(shortfalls).toMatchObject([{ reason: expect.stringContaining('than the 40'), lasting: true }]);
});

test('a trace that Jaeger cut names its session and no other', async () => {
  const standIn = jaegerStandIn([...spanLines('big', { count: 5, traceId: ODD_TRACE }), ...spanLines('small')], {
    maxTraceSize: 3,
  });
  const { shortfalls } = await pull(await jaeger(standIn), AROUND_THEN);
  expect(shortfalls).toMatchObject([{ sessionIds: ['big'], lasting: true }]);
});

test('on Elasticsearch storage an id is not read as a pattern, and an old session is still found', async () => {
  const lines = AWKWARD_IDS.flatMap((id, at) => spanLines(id, { at: THEN - at * 20 * DAY }));
  const backend = await jaeger(jaegerStandIn(lines, { elasticsearch: true }));
  for (const id of AWKWARD_IDS) expect(await pull(backend, id), id).toEqual(whole(factsOf(lines, id)));
});

test('errors beside v1 data are a shortfall', async () => {
  const backend = await jaeger(({ path }) =>
    path === '/api/services' ? [200, { data: ['guardian'] }] : [200, { data: [], errors: [{ msg: 'shard down' }] }],
  );
  expect((await pull(backend, AROUND_THEN)).shortfalls).toMatchObject([{ lasting: false }]);
});

test('a 404 that is not "No traces found" is an error', async () => {
  const backend = await jaeger(({ path }) =>
    path === '/api/v3/services' ? [200, { services: ['a'] }] : [404, 'no route'],
  );
  await expect(pull(backend, AROUND_THEN)).rejects.toThrow('HTTP 404');
});

import { beforeAll, describe, expect, test } from 'vitest';
import { expectLookups, FRAMEWORK_TRAFFIC } from '../../packages/sources/src/testing/frameworks.ts';
import { AWKWARD_IDS, backendFor, factsOf, pull, whole } from '../../packages/sources/src/testing/pull.ts';
import { AROUND_THEN, DAY, ODD_SPANS, ODD_TRACE, spanLines, THEN } from '../../packages/sources/src/testing/traffic.ts';
import { keep } from '../harness/cleanup.ts';
import { startJaeger } from '../harness/jaeger.ts';
import { startRelay } from '../harness/relay.ts';

describe.each([
  ['Jaeger', 'memory'],
  ['endurance: Jaeger', 'badger'],
] as const)('%s with %s storage', (_, storage) => {
  const recent = [
    ...spanLines('spread', { count: 1000, stepMs: 7 }),
    ...spanLines('tied', { count: 300, service: 'invoice-agent' }),
    ...AWKWARD_IDS.flatMap((id) => spanLines(id)),
    ...ODD_SPANS,
    ...FRAMEWORK_TRAFFIC,
  ];
  const all = [...recent, ...spanLines('plain', { at: THEN - 400 * DAY })];
  let jaeger: Awaited<ReturnType<typeof startJaeger>>;
  const backend = (settings = {}) => backendFor('jaeger', { url: jaeger.url, pageSize: 100, ...settings });

  beforeAll(() =>
    keep(async () => {
      jaeger = await startJaeger(storage);
      await jaeger.load(all);
    }),
  );

  test('a period is read whole, past the limit and through ties', async () => {
    expect(await pull(backend(), AROUND_THEN)).toEqual(whole(factsOf(recent)));
  });

  test('the v3 API gives the same', async () => {
    const relay = await startRelay(jaeger.url, async (path) => !path.includes('/api/services'));
    const v3 = backend({ url: relay.url });
    expect(await v3.check(new AbortController().signal)).toMatch('v3 API');
    expect(await pull(v3, AROUND_THEN)).toEqual(whole(factsOf(recent)));
  });

  test('a lookup gives exactly its session, however old', async () => {
    for (const id of [...AWKWARD_IDS, 'spread', 'tied', `trace:${ODD_TRACE}`])
      expect(await pull(backend(), id), id).toEqual(whole(factsOf(all, id)));
    expect(await pull(backend(), `trace:${'7'.repeat(32)}`)).toEqual(whole([]));
  });

  test('framework traces are looked up by session, conversation and trace', () => expectLookups(backend()));

  test('a wrong base path or service is an error, not an empty store', async () => {
    await expect(pull(backend({ url: `${jaeger.url}/wrong` }), AROUND_THEN)).rejects.toThrow('not what Jaeger sends');
    await expect(backend({ services: ['typo'] }).check(new AbortController().signal)).rejects.toThrow('typo');
  });
});

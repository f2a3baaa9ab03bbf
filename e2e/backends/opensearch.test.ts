import { beforeAll, describe, expect, test } from 'vitest';
import { elasticEvents } from '../../packages/sources/src/testing/layouts.ts';
import { AWKWARD_IDS, backendFor, factsOf, pull, whole } from '../../packages/sources/src/testing/pull.ts';
import { flatSpans } from '../../packages/sources/src/testing/spans.ts';
import {
  AROUND_THEN,
  DAY,
  HOUR,
  ODD_SPANS,
  ODD_TRACE,
  ocsfLines,
  spanLines,
  THEN,
} from '../../packages/sources/src/testing/traffic.ts';
import { sharedOpenSearch } from '../harness/opensearch.ts';
import { startRelay } from '../harness/relay.ts';
import { ELASTIC_MAPPING, OCSF_MAPPINGS, SPAN_LAYOUTS } from './support/mappings.ts';

const server = await sharedOpenSearch();
const backend = (index: string, settings = {}) => backendFor('opensearch', { url: server.url, index, ...settings });
const NEXT_POLL = { from: AROUND_THEN.to, to: AROUND_THEN.to + 1000 };

describe('OCSF', () => {
  const linesOf = (at: number) => AWKWARD_IDS.flatMap((id) => ocsfLines(id, { at, count: 2 }));
  const indices = Object.entries(OCSF_MAPPINGS).map(([name, mapping], at) => ({
    name,
    mapping,
    lines: linesOf(THEN + at),
  }));

  beforeAll(async () => {
    for (const { name, mapping, lines } of indices) {
      await server.create(`mapped-${name}`, mapping);
      await server.load(`mapped-${name}`, lines);
    }
  });

  test.each([...indices, { name: '*', lines: indices.flatMap(({ lines }) => lines) }])(
    'is polled and looked up under the mapping $name',
    async ({ name, lines }) => {
      const source = backend(`mapped-${name}`, { pageSize: 25 });
      expect(await pull(source, AROUND_THEN)).toEqual(whole(factsOf(lines)));
      expect(await pull(source, NEXT_POLL)).toEqual(whole([]));
      for (const id of AWKWARD_IDS) expect(await pull(source, id), id).toEqual(whole(factsOf(lines, id)));
    },
  );

  test('a document indexed long after its time is found by the next poll', async () => {
    const late = ocsfLines('late', { at: THEN - HOUR / 2 });
    await server.load('late', ocsfLines('on time'));
    const source = backend('late');
    await pull(source, AROUND_THEN);
    await server.load('late', late);
    expect((await pull(source, NEXT_POLL)).facts).toEqual(expect.arrayContaining(factsOf(late)));
  });

  test('`timeField` polls by arrival, and `filter` narrows', async () => {
    const [wanted, other] = [ocsfLines('wanted', { at: THEN - 90 * DAY }), ocsfLines('other')];
    const stamp = (lines: string[], team: string) =>
      lines.map((line) => ({ ...JSON.parse(line), team, event: { ingested: new Date(THEN).toISOString() } }));
    await server.load('stamped', [...stamp(wanted, 'red'), ...stamp(other, 'blue')]);
    const source = backend('stamped', { timeField: 'event.ingested', filter: 'team:red' });
    expect(await pull(source, AROUND_THEN)).toEqual(whole(factsOf(wanted)));
  });

  test('a scroll that expires is started again, and none is left open', async () => {
    let scrolls = 0;
    const relay = await startRelay(server.url, async (path) => {
      if (path === '/_search/scroll' && ++scrolls === 2) await server.send('DELETE', '/_search/scroll/_all');
      return true;
    });
    const source = backend('mapped-dynamic', { url: relay.url, pageSize: 7 });
    expect(await pull(source, AROUND_THEN)).toEqual(whole(factsOf(linesOf(THEN))));
    const { nodes } = await server.send('GET', '/_nodes/stats/indices/search');
    expect(Object.values(nodes)).toMatchObject([{ indices: { search: { scroll_current: 0 } } }]);
  });

  test('a failed shard is a shortfall, and a pattern that matches nothing an error', async () => {
    const { shortfalls } = await pull(backend('mapped-dynamic,mapped-timeless', { filter: 'time:word' }), AROUND_THEN);
    expect(shortfalls).toMatchObject([{ reason: expect.stringContaining('some shards'), lasting: false }]);
    await expect(pull(backend('absent-*'), AROUND_THEN)).rejects.toThrow('no index that matches absent-*');
  });
});

describe('spans', () => {
  const recent = [...AWKWARD_IDS.flatMap((id) => spanLines(id, { count: 2 })), ...ODD_SPANS];
  const all = [...recent, ...spanLines('plain', { at: THEN - 400 * DAY })];

  test.each(SPAN_LAYOUTS)('are polled and looked up in the layout %s', async (index, write, mapping) => {
    await server.create(index, mapping);
    await server.load(index, flatSpans(all).map(write));
    const source = backend(index, { pageSize: 25 });
    if (index === 'elastic') {
      expect((await pull(source, AROUND_THEN)).shortfalls).toMatchObject([
        { reason: expect.stringContaining('Decisions are missing') },
      ]);
      await server.create('logs-generic.otel-default', ELASTIC_MAPPING);
      await server.load('logs-generic.otel-default', flatSpans(all).flatMap(elasticEvents));
    }
    expect(await pull(source, AROUND_THEN)).toEqual(whole(factsOf(recent)));
    expect(await pull(source, NEXT_POLL)).toEqual(whole([]));
    for (const id of [...AWKWARD_IDS, `trace:${ODD_TRACE}`])
      expect(await pull(source, id), id).toEqual(whole(factsOf(all, id)));
  });
});

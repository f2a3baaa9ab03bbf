import { expect, onTestFinished, test } from 'vitest';
import { LAYOUT } from '../../packages/store/src/opensearch/layout.ts';
import { openOpenSearchStore } from '../../packages/store/src/opensearch/opensearch-store.ts';
import { is } from '../../packages/store/src/opensearch/search.ts';
import { changeAll } from '../../packages/store/src/opensearch/upgrade.ts';
import {
  analyses,
  append,
  dirty,
  entry,
  ids,
  indexed,
  matches,
  record,
  term,
} from '../../packages/store/src/testing/fixtures.ts';
import { sharedOpenSearch } from '../harness/opensearch.ts';
import { startRelay } from '../harness/relay.ts';

// Earlier and later releases are played by this one, with another layout.

const cluster = await sharedOpenSearch();

async function open(prefix, layout = LAYOUT, url = cluster.url) {
  const store = await openOpenSearchStore({ url: [url], prefix, shards: 1, replicas: 0 }, layout);
  onTestFinished(() => store.close());
  return store;
}

test('a search field that a release adds finds the sessions from before, also after an upgrade cut short', async () => {
  const { tool, ...properties } = LAYOUT.fields.queue.terms.properties;
  const queue = { ...LAYOUT.fields.queue, terms: { properties } };
  const earlier = await open('field', { ...LAYOUT, fields: { ...LAYOUT.fields, queue } });
  await indexed(earlier, 'a', analyses({ s: { terms: [{ field: 'tool', value: 'mail' }] }, other: {} }));
  expect(await matches(earlier, term('tool', 'mail'))).toEqual([]);

  // After the field is mapped, and before any document is indexed again.
  const relay = await startRelay(cluster.url, async (path) => !path.startsWith('/field-queue/_mget'));
  await expect(open('field', LAYOUT, relay.url)).rejects.toMatchObject({ fault: 'unavailable' });
  expect(await cluster.send('GET', '/field-queue/_mapping')).toHaveProperty(
    ['field-queue-1', 'mappings', 'properties', 'terms', 'properties', 'tool'],
    tool,
  );

  expect(await matches(await open('field'), term('tool', 'mail'))).toEqual(['s']);
});

test('a migration runs again if cut short, once for consoles that start together, and shuts out the release before', async () => {
  const earlier = await open('format');
  const address = { tenant: 'a', kind: 'view', id: 'v' };
  const version = await earlier.putWork(address, 'old', null);
  await append(earlier, 'a', [record('s', 'x')]);

  let runs = 0;
  async function migration(at) {
    if (++runs === 1) throw new Error('cut short');
    await changeAll(at, 'work', is('kind', 'view'), (work) => ({ ...work, value: '"new"' }));
  }
  const later = { ...LAYOUT, migrations: [...LAYOUT.migrations, migration] };
  await expect(open('format', later)).rejects.toThrow('cut short');
  await expect(open('format')).rejects.toMatchObject({ fault: 'too_new' });
  await expect(earlier.revision()).rejects.toMatchObject({ fault: 'too_new' });
  await expect(earlier.putWork(address, 'older', version)).rejects.toMatchObject({ fault: 'unavailable' });
  await expect(append(earlier, 'a', [record('s', 'y')])).rejects.toMatchObject({ fault: 'unavailable' });

  const stores = await Promise.all([0, 1, 2].map(() => open('format', later)));
  expect(runs).toBe(2);
  for (const store of stores) {
    expect(await store.getWork(address)).toMatchObject({ value: 'new', version });
    expect(await dirty(store)).toMatchObject([{ id: 's', recordCount: 1 }]);
  }
  expect(await append(stores[0], 'a', [record('s', 'x'), record('s', 'y')])).toBe(1);
});

test('what a replica analyses by earlier rules is analysed again, and never the other way round', async () => {
  const [earlier, later] = [await open('rules'), await open('rules')];
  await earlier.requireRules('v1');
  await later.requireRules('v2');
  // The first look only marks them.
  const due = async (store) => (await dirty(store)) && dirty(store);

  await indexed(earlier, 'a', analyses({ s: {} }));
  expect(await due(earlier)).toEqual([]);
  const stale = await due(later);
  expect(ids(stale)).toEqual(['s']);

  await later.writeIndex('v2', [entry(stale[0])]);
  expect([await due(earlier), await due(later)]).toEqual([[], []]);
});

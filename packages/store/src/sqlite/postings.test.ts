import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { sessionKey } from '../session-key.ts';
import { append, entry, ids, record, term } from '../testing/fixtures.ts';
import { CHUNK } from './postings.ts';
import { openSqliteStore } from './sqlite-store.ts';

it('counts and pages truly across chunks, as values turn from rare to common and back', async () => {
  const directory = mkdtempSync(join(tmpdir(), 'acs-store-'));
  const store = await openSqliteStore(directory);
  onTestFinished(async () => {
    await store.close();
    rmSync(directory, { recursive: true });
  });
  const numbers = [...Array(CHUNK + 700).keys()];
  const toolsOf = new Map();

  async function analyse(some, tools) {
    const round = String(await store.revision());
    await append(
      store,
      'a',
      some.map((n) => record(String(n), round)),
    );
    for (const n of some) toolsOf.set(n, tools(n));
    const dirty = await store.dirtySessions({ dirtyAt: await store.revision(), limit: numbers.length });
    const entries = dirty.map((session) =>
      entry(session, {
        startTimeUnixNano: `${Number(session.id) + 1}000000000`,
        terms: [
          { field: 'source', value: `mail ${session.id}` },
          ...toolsOf.get(Number(session.id)).map((value) => ({ field: 'tool', value })),
        ],
      }),
    );
    await store.writeIndex('v1', entries);
  }

  async function check() {
    for (const tool of ['even', 'oldest', 'rare', 'edge']) {
      const filter = term('tool', tool);
      const expected = numbers.filter((n) => toolsOf.get(n)?.includes(tool)).reverse();
      const first = await store.listSessions(['a'], { filter, limit: 3 });
      const next = await store.listSessions(['a'], { filter, limit: 3, cursor: first.nextCursor });
      expect([first.total, ...ids(first.items), ...ids(next.items)].map(Number)).toEqual([
        expected.length,
        ...expected.slice(0, 6),
      ]);
      const [tools] = await store.countValues(['a'], { filter, fields: ['tool'], limit: 9 });
      expect(tools.values.flatMap(({ value, count }) => Array(count).fill(value)).sort()).toEqual(
        expected.flatMap((n) => toolsOf.get(n)).sort(),
      );
      const [sources] = await store.countValues(['a'], { filter, fields: ['source'], limit: 1 });
      expect(sources).toMatchObject({ values: [{ count: 1 }], more: expected.length - 1 });
      expect(await store.startSpan(['a'], filter)).toEqual({
        first: 1000 * (expected.at(-1) + 1),
        last: 1000 * (expected[0] + 1),
      });
      const buckets = await store.countStarts(['a'], 1000, filter);
      expect(buckets.map(({ start }) => start / 1000 - 1)).toEqual(expected.toReversed());
    }
  }

  const usual = (n) =>
    Object.entries({ even: n % 2 === 0, oldest: n < 255, rare: n % 500 === 1, edge: Math.abs(n - CHUNK) < 9 }).flatMap(
      ([tool, holds]) => (holds ? tool : []),
    );
  await analyse(numbers, usual);
  await check();
  await analyse([255], () => ['oldest']);
  await analyse(numbers.slice(-600), () => ['rare']);
  await check();

  const gone = numbers.filter((n) => n < 10 || n > CHUNK + 150);
  const keys = gone.map((n) => sessionKey('a', String(n)));
  await store.removeSessions({ tenant: 'a', keys, at: 5000, maxAgeMs: 1 });
  for (const n of gone) toolsOf.delete(n);
  await check();
}, 60_000);

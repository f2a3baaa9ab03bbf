import { describe, expect, it } from 'vitest';
import { analyses, ids, indexed, matches, term } from './fixtures.ts';

export function describeQueue(open) {
  describe('the queue', () => {
    it('runs worst first, then newest first, untimed last', async () => {
      const store = await open();
      const at = (severity, second) => ({ severity, startTimeUnixNano: second === null ? null : `${second}000000000` });
      await indexed(
        store,
        'a',
        analyses({
          f: at(null, 9),
          d: at('high', null),
          b: at('high', 5),
          a: at('critical', 1),
          e: at('low', 7),
          c: at('high', 2),
        }),
      );
      expect(ids((await store.listSessions('all', { limit: 10 })).items).join('')).toBe('abcdef');
    });

    it('pages through ties once each, with a true total', async () => {
      const store = await open();
      await indexed(
        store,
        'a',
        new Map(Array.from({ length: 300 }, (_, n) => [`s${n}`, { startTimeUnixNano: n % 2 ? '1' : null }])),
      );
      const pages = [];
      for (let cursor: string | undefined; cursor !== null; cursor = pages.at(-1).nextCursor)
        pages.push(await store.listSessions('all', { limit: 100, cursor }));
      expect(pages.map(({ total }) => total)).toEqual([300, 300, 300]);
      expect(pages.flatMap(({ items }) => ids(items))).toEqual(
        ids((await store.listSessions('all', { limit: 300 })).items),
      );
      await expect(store.listSessions('all', { limit: 1, cursor: 'nonsense' })).rejects.toMatchObject({
        fault: 'bad_cursor',
      });
    });

    it('filters by a tree', async () => {
      const store = await open();
      const tool = (value) => [{ field: 'tool', value }];
      await indexed(
        store,
        'a',
        analyses({
          a: { severity: 'high', terms: tool('x') },
          b: { severity: 'low', terms: tool('x') },
          c: { terms: tool('y') },
        }),
      );
      const severe = { op: 'severity', min: 3, max: 4 };
      expect(await matches(store, { op: 'and', of: [term('tool', 'x'), { op: 'not', of: severe }] })).toEqual(['b']);
      expect(await matches(store, { op: 'or', of: [severe, term('tool', 'y')] })).toEqual(['a', 'c']);
      expect(await matches(store, { op: 'and', of: [] })).toEqual(['a', 'b', 'c']);
      expect(await matches(store, { op: 'or', of: [] })).toEqual([]);
    });
  });
}

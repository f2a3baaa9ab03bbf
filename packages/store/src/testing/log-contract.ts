import { describe, expect, it } from 'vitest';

const row = (seq, rest) => ({
  seq,
  text: `{"n":${seq}}`,
  signature: 'c2ln',
  at: seq * 10,
  actor: 'p',
  action: 'view',
  tenants: ['a'],
  sessions: [],
  ...rest,
});

export function describeLog(open) {
  const numbers = async (store, tenants, query) =>
    (await store.readLog(tenants, { order: 'oldest', limit: 100, ...query })).map(({ seq }) => seq);

  describe('the access log', () => {
    it('never overwrites a row, and stops at the first number that is taken', async () => {
      const store = await open();
      const third = row(3, { actor: 'x\u0000\ud83d"', tenants: 'all', sessions: ['k1', 'k2'] });
      expect(await store.appendLog([row(1), third])).toBe(2);
      expect(await store.appendLog([row(2), row(3, { sessions: ['k3'] }), row(4)])).toBe(1);
      expect(await store.readLog('all', { order: 'newest', limit: 9 })).toEqual([third, row(2), row(1)]);
    });

    it('shows a row only to someone who holds all its tenants', async () => {
      const store = await open();
      await store.appendLog([['a'], ['b'], ['a', 'b'], 'all', ['all']].map((tenants, n) => row(n + 1, { tenants })));
      const seen = await Promise.all([[], ['a'], ['b', 'a'], ['all'], 'all'].map((tenants) => numbers(store, tenants)));
      expect(seen).toEqual([[], [1], [1, 2, 3], [5], [1, 2, 3, 4, 5]]);
    });

    it('filters and pages in both directions', async () => {
      const store = await open();
      await store.appendLog([
        row(1),
        row(2, { actor: 'q' }),
        row(3, { action: 'export', sessions: ['k', 'l'] }),
        row(4, { sessions: ['m'] }),
      ]);
      const queries = [
        { actor: 'q' },
        { action: 'export' },
        { sessions: ['k'] },
        { sessions: ['k', 'l', 'm', 'n'] },
        { sessions: [] },
        { from: 20, to: 40 },
        { past: 1, limit: 2 },
        { order: 'newest', past: 3 },
      ];
      const found = await Promise.all(queries.map((query) => numbers(store, 'all', query)));
      expect(found).toEqual([[2], [3], [3], [3, 4], [], [2, 3], [2, 3], [2, 1]]);
    });

    it('changes no revision, and outlasts its tenant', async () => {
      const store = await open();
      const revision = await store.revision();
      await store.appendLog([row(1)]);
      expect(await store.revision()).toBe(revision);
      await store.removeTenant('a');
      expect(await numbers(store, ['a'])).toEqual([1]);
    });
  });
}

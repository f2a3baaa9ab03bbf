import { describe, expect, it } from 'vitest';
import { sessionKey } from '../session-key.ts';
import { analyses, indexed, term } from './fixtures.ts';

const UNTIMED = { of: [0], stepIds: 'u' };
const audit = (start, length = 0, ...more) => ({
  paths: [JSON.stringify(['rule', '\u0000\ud83d"'])],
  start,
  records: 1,
  groups: [{ of: [0], stepIds: 'a b', after: [length, 0] }, ...more],
});

async function read(store, tenants, query = {}) {
  const all = [];
  const asOf = await store.auditRevision(tenants);
  for await (const batch of store.readAudit(tenants, { asOf, ...query })) all.push(...batch);
  return all;
}

const sorted = (list) => list.map(({ key }) => key).sort();
const keysOf = (...ids) => ids.map((id) => sessionKey('a', id)).sort();

export function describeAudit(open) {
  describe('audit rollups', () => {
    it('come back exactly, are replaced by the next analysis, and go with their tenant', async () => {
      const store = await open();
      await indexed(store, 'a', analyses({ s: { audit: audit(1) }, t: { audit: audit(1) } }));
      await indexed(store, 'a', analyses({ s: { audit: audit(5, 2) }, t: {} }));
      await indexed(store, 'b', analyses({ s: { audit: audit(9) } }));
      expect(await read(store, ['a'])).toEqual([{ key: sessionKey('a', 's'), audit: audit(5, 2) }]);
      expect(await read(store, [])).toEqual([]);
      await store.removeTenant('a');
      expect(sorted(await read(store, 'all'))).toEqual([sessionKey('b', 's')]);
    });

    it('tell how each session stood at an earlier revision, whatever has been analysed since', async () => {
      const store = await open();
      const of = (records, start) => ({ audit: { ...audit(start), records } });
      await indexed(store, 'a', analyses({ same: of(1, 10), moved: of(1, 99) }));
      await indexed(store, 'a', analyses({ moved: of(2, 10), elsewhere: of(1, 99) }));
      const query = { from: 10, to: 11, asOf: await store.auditRevision(['a']) };
      expect([await store.listGrown(['a'], query), await store.countNewer(['a'], query)]).toEqual([[], 0]);
      // `same` is analysed again from the same records, as in a rebuild.
      await indexed(
        store,
        'a',
        analyses({ same: of(1, 10), moved: of(3, 50), elsewhere: of(2, 10), fresh: of(1, 10) }),
      );
      await indexed(store, 'a', analyses({ moved: of(4, 50) }));

      expect(sorted(await read(store, ['a'], query))).toEqual(keysOf('same'));
      expect(await store.listGrown(['a'], query)).toEqual([
        { key: sessionKey('a', 'moved'), tenant: 'a', revision: query.asOf, records: 2 },
      ]);
      expect(await store.countNewer(['a'], query)).toBe(2);
      expect([await store.listGrown(['b'], query), await store.countNewer(['b'], query)]).toEqual([[], 0]);
    });

    it('have cost rollups beside them, found by the start of the session', async () => {
      const store = await open();
      const cost = { actions: { actions: 2, verified: 1 } };
      await indexed(store, 'a', analyses({ timed: { cost, startTimeUnixNano: '10000000' }, untimed: { cost: {} } }));
      const costs = async (tenants, query) => {
        const all = [];
        for await (const batch of store.readCost(tenants, query)) all.push(...batch);
        return all;
      };
      expect(sorted(await costs(['a'], {}))).toEqual(keysOf('timed', 'untimed'));
      for (const period of [{ from: 10 }, { to: 11 }])
        expect(await costs(['a'], period)).toEqual([{ key: sessionKey('a', 'timed'), cost }]);
      expect([await costs(['a'], { to: 10 }), await costs(['b'], {})]).toEqual([[], []]);
    });

    it('are selected by filter and period, and once removed are still counted in that period', async () => {
      const store = await open();
      const sessions = {
        early: { audit: audit(10), terms: [{ field: 'agent', value: 'x' }] },
        long: { audit: audit(5, 35) },
        late: { audit: audit(30) },
        untimed: { audit: audit(900, 0, UNTIMED) },
      };
      await indexed(store, 'a', analyses(sessions));
      const periods = [
        [{ from: 10, to: 30 }, keysOf('early', 'long', 'untimed')],
        [{ from: 11 }, keysOf('long', 'late', 'untimed')],
        [{ to: 10 }, keysOf('long', 'untimed')],
      ];
      expect(sorted(await read(store, 'all', { filter: term('agent', 'x') }))).toEqual(keysOf('early'));
      for (const [period, keys] of periods) expect(sorted(await read(store, 'all', period))).toEqual(keys);

      await store.removeSessions({
        tenant: 'a',
        keys: keysOf(...Object.keys(sessions)),
        at: 9000,
        maxAgeMs: 1,
      });
      expect(await read(store, 'all')).toEqual([]);
      for (const [period, keys] of periods)
        expect(sorted((await store.listRemoved(['a'], { ...period, offset: 0, limit: 9 })).items)).toEqual(keys);
      expect(await store.listRemoved('all', { offset: 3, limit: 2 })).toMatchObject({
        total: 4,
        items: [{ tenant: 'a', removedAt: 9000, records: 1 }],
      });
      expect(await store.listRemoved(['b'], { offset: 0, limit: 9 })).toEqual({ items: [], total: 0, runtime: 0 });
    });
  });
}

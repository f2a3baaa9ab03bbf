import { describe, expect, it } from 'vitest';
import { sessionKey } from '../session-key.ts';
import { analyses, indexed, term } from './fixtures.ts';

const health = (...times) => ({ slotMs: 60_000, cells: times.map((at) => ({ count: 1, stepId: 'step', at })) });

async function read(store, tenants, query = {}, limit = 10_000) {
  const all = [];
  for await (const batch of store.readHealth(tenants, query, limit)) all.push(...batch);
  return all;
}

const keys = async (...asked) => (await read(...asked)).map(({ key }) => key).sort();
const keysOf = (...ids) => ids.map((id) => sessionKey('a', id)).sort();

export function describeHealth(open) {
  describe('health rollups', () => {
    it('come back exactly, are replaced by the next analysis, and go with their tenant', async () => {
      const store = await open();
      const failure = { classes: ['\u0000\ud83d"', null], posture: 'fail_open' };
      const rollup = { slotMs: 60_000, cells: [{ count: 2, stepId: 'step', at: 5, elapsedMs: 0.25, failure }] };
      await indexed(store, 'a', analyses({ s: { health: health(1) }, t: { health: health(1) } }));
      await indexed(store, 'a', analyses({ s: { health: rollup }, t: { health: health() } }));
      await indexed(store, 'b', analyses({ s: { health: health(9) } }));
      expect(await read(store, ['a'])).toEqual([{ key: sessionKey('a', 's'), health: rollup }]);
      expect(await store.healthSpan(['a'], {})).toEqual({ sessions: 1, times: { first: 5, last: 5 } });
      expect(await read(store, [])).toEqual([]);

      await store.removeTenant('a');
      expect(await store.healthSpan('all', {})).toEqual({ sessions: 1, times: { first: 9, last: 9 } });
    });

    it('are selected by filter and by overlap with a period, which holds no untimed session', async () => {
      const store = await open();
      const terms = [{ field: 'agent', value: 'x' }];
      const sessions = {
        early: { health: health(10), terms },
        long: { health: health(40, 5) },
        late: { health: health(30) },
      };
      await indexed(store, 'a', analyses({ ...sessions, untimed: { health: health(undefined), terms } }));
      expect(await keys(store, 'all', { filter: term('agent', 'x') })).toEqual(keysOf('early', 'untimed'));
      expect(await keys(store, 'all', { from: 10, to: 30 })).toEqual(keysOf('early', 'long'));
      expect(await keys(store, 'all', { from: 11 })).toEqual(keysOf('long', 'late'));
      expect(await keys(store, 'all', { to: 10 })).toEqual(keysOf('long'));
      expect(await store.healthSpan('all', {})).toEqual({ sessions: 4, times: { first: 5, last: 40 } });
      expect(await store.healthSpan('all', { filter: term('session', 'untimed') })).toEqual({
        sessions: 1,
        times: null,
      });
    });

    it('are cut at the limit from the oldest end, across batches', async () => {
      const store = await open();
      const ids = Array.from({ length: 600 }, (_, n) => `s${n}`);
      await indexed(store, 'a', new Map(ids.map((id, n) => [id, { health: health(n) }])));
      expect(await keys(store, 'all', {}, 550)).toEqual(keysOf(...ids.slice(50)));
    });
  });
}

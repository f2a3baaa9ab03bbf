import { describe, expect, it } from 'vitest';
import { shortHash } from '../members/record-list.ts';
import { sessionKey } from '../session-key.ts';
import { append, dirty, entry, evidenceOf, ids, matches, record } from './fixtures.ts';

const key = (id, tenant = 'a') => sessionKey(tenant, id);
const NO_TIES = { shares: [], former: [], saw: [], conversations: [], subagents: [] };
const tie = (session, ties, tags = []) => ({ session, ties: { ...NO_TIES, ...ties }, tags });
const list = (...records) => records.map(({ sha256 }) => shortHash(sha256)).join('');

export function describeMembers(open) {
  describe('holders', () => {
    it('are found by their latest tags, in their own tenant', async () => {
      const store = await open();
      for (const tenant of ['a', 'b']) await append(store, tenant, [record('s\u0000\ud800', 'x')]);
      const first = await dirty(store);
      await store.writeTies(first.map((session) => tie(session, {}, ['old', '"\ud800 OR *'])));
      const found = async (tag) => (await store.findHolders('a', [tag])).get(tag).map(({ id, tenant }) => [tenant, id]);
      expect(await found('"\ud800 OR *')).toEqual([['a', 's\u0000\ud800']]);
      const [again] = await store.touch('a', ['s\u0000\ud800']);
      expect(again).toMatchObject({ recordCount: 1, was: first.find(({ tenant }) => tenant === 'a').changedAt });
      await store.writeTies([tie(again, { subagents: ['new'] }, ['new'])]);
      await store.writeTies([...first, again].map((session) => tie(session, {}, ['stale'])));
      expect([await found('old'), await found('stale')]).toEqual([[], []]);
      expect(await store.readHolders(['a'], [again.key])).toMatchObject([
        { isDirty: true, receivedAt: expect.any(Number), ties: { subagents: ['new'] } },
      ]);
      expect(await store.readHolders(['b'], [again.key])).toEqual([]);
    });

    it('give their records to a session with none of its own, and leave the queue', async () => {
      const store = await open();
      const [x, y, z] = [record('t', 'x'), record('t', 'y'), record('u', 'z')];
      await append(store, 'a', [x, y, z]);
      await store.writeIndex(
        'v1',
        (await dirty(store)).map((session) => entry(session)),
      );
      const [c, t, u] = await store.touch('a', ['c', 't', 'u']);
      expect(c).toMatchObject({ was: null, recordCount: 0 });
      await store.writeTies([t, u].map((session) => tie(session, { shares: [{ to: 'c' }] })));
      expect(
        (await store.giversTo('a', ['c']))
          .get('c')
          .map(({ holder }) => holder.id)
          .sort(),
      ).toEqual(['t', 'u']);

      const members = {
        runs: [
          [t.key, list(x)],
          [u.key, list(z)],
          [t.key, list(y)],
        ],
        absorbed: [t.key, u.key],
      };
      const whole = entry(c);
      await store.writeIndex('v1', [
        { ...whole, analysis: { ...whole.analysis, members } },
        { session: t, movedTo: c.key, notBefore: 0 },
        { session: u, movedTo: t.key, notBefore: 0 },
      ]);
      expect(await store.readHolders('all', [c.key])).toMatchObject([{ isDirty: false }]);
      expect(await matches(store, undefined)).toEqual(['c']);
      expect((await evidenceOf(store, ['a'], c.key)).map(({ body }) => body)).toEqual([x.body, z.body, y.body]);
      expect(await store.readRecords(['a'], c.key, [z.sha256])).toMatchObject([{ body: z.body }]);
      expect(await store.follow(['a'], [u.key, c.key, key('absent')])).toEqual(new Map([[u.key, c.key]]));
      expect([await evidenceOf(store, ['b'], c.key), await store.readRecords(['b'], c.key, [z.sha256])]).toEqual([
        [],
        [],
      ]);

      await store.requireRules('v1');
      expect(await dirty(store)).toEqual([]);
      await store.requireRules('v2');
      expect(ids(await dirty(store)).sort()).toEqual(['c', 't', 'u']);
      await store.writeIndex(
        'v2',
        (await dirty(store)).map((session) => entry(session)),
      );
      expect(await matches(store, undefined)).toEqual(['c', 't', 'u']);
      expect([await store.follow('all', [u.key]), await store.membersOf('all', [c.key])]).toEqual([
        new Map(),
        new Map(),
      ]);

      await store.removeTenant('a');
      expect(await store.readHolders('all', [c.key, t.key])).toEqual([]);
      expect(await store.giversTo('a', ['c'])).toEqual(new Map([['c', []]]));
    });
  });
}

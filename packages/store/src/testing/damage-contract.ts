import { hash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { compress } from '../codec.ts';
import { sessionKey } from '../session-key.ts';
import { append, dirty, entry, evidenceOf, ids, ORIGIN, record } from './fixtures.ts';

const key = sessionKey('a', 's');
const [first, x, y, last] = ['first', 'x', 'y', 'last'].map((text, at) => record('s', text, at + 1));
const DAMAGED = { fault: 'damaged', message: expect.stringContaining('damaged') };
const ALTERED = { bodies: compress(`${x.body}\n${record('s', 'forged').body}`) };

/** Each with what becomes of the block of `x` and `y`, and how many of the two that harms. */
const HARMS = [
  ['an altered record', ALTERED, 1],
  ['an altered hash', { sha256s: [x.sha256, 'f'.repeat(64)] }, 1],
  ['a hash that is gone', { sha256s: [x.sha256] }, 1],
  ['bytes that cannot be decompressed', { bodies: Buffer.from('ffff', 'hex') }, 2],
  ['a lost block', null, 2],
];

async function intactOf(store) {
  const [bodies, blocks] = [[], store.readIntact('all', key)];
  for (;;) {
    const { done, value } = await blocks.next();
    if (done) return { bodies, total: value };
    bodies.push(...value.map(({ body }) => body));
  }
}

/** `open` gives a store, and `harm(sha256, change)`, which edits or deletes the block that starts with that record. */
export function describeDamage(open) {
  async function harmed(change) {
    const { store, harm } = await open();
    for (const records of [[first], [x, y], [last]]) await append(store, 'a', records);
    const sound = await evidenceOf(store, 'all', key);
    await store.writeIndex(
      'v1',
      (await dirty(store)).map((session) => entry(session)),
    );
    return { sound, store: await harm(x.sha256, change) };
  }
  const again = (store, records, more) =>
    store.append({ tenant: 'a', origin: ORIGIN, receivedAt: 1000, records, ...more });

  describe('damage', () => {
    it.each(HARMS)(
      '%s is noticed, spoils no other record, and is repaired by the original',
      async (_, change, count) => {
        const { store, sound } = await harmed(change);
        await expect(evidenceOf(store, 'all', key)).rejects.toMatchObject(DAMAGED);
        const left = count === 1 ? [first, x, last] : [first, last];
        expect(await intactOf(store)).toEqual({ bodies: left.map(({ body }) => body), total: 4 });
        expect(
          await store.readRecords(
            'all',
            key,
            left.map(({ sha256 }) => sha256),
          ),
        ).toHaveLength(left.length);

        expect(await again(store, [first, last])).toEqual({ added: 0, turnedAway: 0, repaired: 0 });
        expect(await again(store, [first, x, y, last])).toEqual({ added: 0, turnedAway: 0, repaired: count });
        expect(await evidenceOf(store, 'all', key)).toEqual(sound);
        expect(await dirty(store)).toMatchObject([{ id: 's', recordCount: 4 }]);
      },
    );

    it('is repaired a record at a time, under the hash that each had, and the session gets no younger', async () => {
      const { store, sound } = await harmed({ bodies: Buffer.from('ffff', 'hex') });
      const salted = ({ body, ...rest }) => ({ ...rest, body: `${body} `, sha256: hash('sha256', `${body} `) });
      const later = { receivedAt: 9000, origin: { ...ORIGIN, file: 'again' }, formerBody: (body) => body.trim() };
      expect(await again(store, [salted(y), salted(last)], later)).toMatchObject({ repaired: 1 });
      await expect(store.readRecords('all', key, [x.sha256])).rejects.toMatchObject(DAMAGED);
      expect(await again(store, [salted(x)], later)).toMatchObject({ repaired: 1 });
      expect(await evidenceOf(store, 'all', key)).toEqual(sound);
      expect(ids(await store.listExpired('all', { before: 1001, limit: 9 }))).toEqual(['s']);
    });

    it('is not covered up by as many other records, and does not keep a session from being removed', async () => {
      const { store } = await harmed(null);
      await again(store, [record('s', 'v'), record('s', 'w')]).catch((error) => expect(error).toMatchObject(DAMAGED));
      await expect(evidenceOf(store, 'all', key)).rejects.toMatchObject(DAMAGED);
      await expect(store.readRecords('all', key, [x.sha256])).rejects.toMatchObject(DAMAGED);
      expect(await store.removeSessions({ tenant: 'a', keys: [key], at: 9000, maxAgeMs: 1 })).toEqual([key]);
    });
  });
}

import { describe, expect, it } from 'vitest';
import { indexSessions } from '../../engine/analysis/index-sessions.ts';
import { call } from '../../testing/traffic.ts';
import { DAY, keyOf, setUp, start } from './testing/aging-console.ts';

const FAMILY = [
  start('parent', 'child'),
  start('child', 'leaf'),
  call('leaf', 'r', 'deny'),
  call('other', 'r', 'deny'),
];

const failing = (ids) => (store, sessions, now, rules) =>
  sessions.some(({ id }) => ids.includes(id))
    ? Promise.reject(new Error('a bug'))
    : indexSessions(store, sessions, now, rules);

describe('retention of subagents', () => {
  it.each([[[]], [['parent']], [['parent', 'child']]])(
    'waits for a parent in use, with failed analyses %j',
    async (failed) => {
      const { importLines, clock, run, ids } = await setUp({ runIndex: failing(failed) });
      await importLines(FAMILY);
      await importLines([call('child', 'r', 'deny')], 'tenant=elsewhere');
      clock.now += 31 * DAY;
      await importLines([call('parent', 'more', 'deny')]);
      expect((await run()).sessions).toEqual({ removed: 2, held: 0, in_use: 2, in_doubt: 0 });
      expect(await ids('')).toEqual(['child', 'leaf', 'parent']);
      clock.now += 31 * DAY;
      expect((await run()).sessions).toMatchObject({ removed: 3 });
    },
  );

  it.each(['from the start', 'since its last good one'])(
    "follows a hold, if the parent's analysis has failed %s",
    async (when) => {
      const failed = when === 'from the start' ? ['parent'] : [];
      const { importLines, clock, run, ids, send } = await setUp({ runIndex: failing(failed) });
      await importLines([call('parent', 'r', 'deny')]);
      failed.push('parent', 'child');
      await importLines(FAMILY);
      const { number } = await send('POST', '/cases', { title: 'Held', add: [keyOf('parent')] });
      await send('PATCH', `/cases/default/${number}`, { hold: true });
      clock.now += 31 * DAY;
      expect((await run()).sessions).toMatchObject({ removed: 1, held: 3 });
      expect(await ids('')).toEqual(['child', 'leaf', 'parent']);
    },
  );

  it('spares those of a parent that wakes during the run', async () => {
    const { importLines, clock, run, ids, services, store } = await setUp();
    await importLines(FAMILY);
    clock.now += 31 * DAY;
    async function removeSessions(removal) {
      await importLines([call('parent', 'more', 'deny')]);
      return store.removeSessions(removal);
    }
    expect((await run({}, { ...services, store: { ...store, removeSessions } })).sessions).toMatchObject({ in_use: 2 });
    expect(await ids('')).toEqual(['child', 'leaf', 'parent']);
  });

  it.each(['in use', 'on hold', 'put on hold during the run'])(
    'keeps the whole family of a subagent that is %s',
    async (why) => {
      const { importLines, clock, run, ids, send, services, store } = await setUp();
      const kin = [start('parent', 'sibling'), call('sibling', 'r', 'deny'), start('other', 'never seen')];
      await importLines([...FAMILY, ...kin]);
      await send('POST', '/cases', { title: 'Held', add: [keyOf('leaf')] });
      const hold = (hold) => send('PATCH', '/cases/default/1', { hold });
      clock.now += 31 * DAY;
      if (why === 'in use') await importLines([call('leaf', 'more', 'deny')]);
      if (why === 'on hold') await hold(true);
      async function removeSessions(removal) {
        if (why === 'put on hold during the run') await hold(true);
        return store.removeSessions(removal);
      }
      const { sessions } = await run({}, { ...services, store: { ...store, removeSessions } });
      expect(sessions).toMatchObject({ removed: 1, in_use: 3 });
      expect(await ids('')).toEqual(['child', 'leaf', 'parent', 'sibling']);
      await hold(false);
      clock.now += 31 * DAY;
      expect((await run()).sessions).toMatchObject({ removed: 4 });
    },
  );

  it('is not put off by sessions that name each other, or themselves', async () => {
    const { importLines, clock, run } = await setUp();
    await importLines([start('a', 'b'), start('b', 'a'), start('b', 'c'), start('c', 'c')]);
    clock.now += 31 * DAY;
    expect((await run()).sessions).toMatchObject({ removed: 3 });
  });

  it('removes nothing of a tenant while unread records of a session that stays are damaged', async () => {
    const failed = ['parent'];
    const { importLines, clock, run, ids, harm } = await setUp({ runIndex: failing(failed) });
    await importLines(FAMILY.slice(1));
    clock.now += 31 * DAY;
    await importLines(FAMILY);
    await harm('parent');
    const causes = new Set();
    const result = await run({ onSession: ({ damaged }) => void causes.add(damaged.id) });
    expect([result.sessions, [...causes]]).toEqual([{ removed: 0, held: 0, in_use: 0, in_doubt: 3 }, ['parent']]);

    failed.pop();
    await importLines(FAMILY);
    await run();
    expect(await ids('')).toEqual(['child', 'leaf', 'parent']);
  });

  it('goes by the last good analysis where that has read all of a damaged session', async () => {
    const { importLines, clock, run, harm, store } = await setUp();
    await importLines(FAMILY.slice(1));
    clock.now += 31 * DAY;
    await importLines(FAMILY);
    await harm('parent');
    await store.requireRules('other rules');
    expect((await run()).sessions).toEqual({ removed: 1, held: 0, in_use: 2, in_doubt: 0 });
  });
});

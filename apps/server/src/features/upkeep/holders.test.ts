import { describe, expect, it } from 'vitest';
import { guarded, root, toolRun, traceSession } from '../../testing/loose-spans.ts';
import { by, DAY, keyOf, setUp, turn } from './testing/aging-console.ts';

const rows = async (store) => (await store.listExpired('all', { before: 9e15, limit: 99 })).map(({ id }) => id).sort();
const removed = async (store) =>
  Object.fromEntries((await store.listRemoved('all', { offset: 0, limit: 9 })).items.map((t) => [t.key, t.records]));

describe('retention of a session that takes records from traces', () => {
  it('goes by its newest trace, and removes it whole as one session', async () => {
    const { importLines, clock, run, ids, store, services, get } = await setUp();
    await importLines(turn(1, 'chat'));
    expect(await run()).toMatchObject({ sessions: { removed: 0 }, strayRecords: 0 });
    clock.now += 20 * DAY;
    await importLines(turn(2, 'chat'));
    clock.now += 20 * DAY;
    expect(await run()).toMatchObject({ sessions: { removed: 0 }, strayRecords: 0 });
    expect(await rows(store)).toEqual(['chat', traceSession(1), traceSession(2)]);

    clock.now += 11 * DAY;
    const listed = [];
    await run({ dryRun: true, onSession: ({ session }) => void listed.push([session.id, session.recordCount]) });
    expect(listed).toEqual([['chat', 4]]);
    expect(await run()).toMatchObject({ sessions: { removed: 1 }, records: 4, strayRecords: 0 });
    expect([await ids(''), await rows(store)]).toEqual([[], []]);
    expect(await removed(store)).toEqual({ [keyOf('chat')]: 4 });
    expect(await get('/resolve?session=chat')).toMatchObject({ removed: [{ lastReceivedAt: clock.now - 31 * DAY }] });
    expect(await get(`/sessions/${keyOf(traceSession(1))}/removal`)).toMatchObject({ removed: { key: keyOf('chat') } });
    const log = await services.accessLog.list('all', { actor: by.id, order: 'oldest', limit: 9 });
    expect(log.map(({ sessions }) => sessions)).toEqual([[keyOf('chat')], [keyOf('chat')]]);
    expect(await importLines(turn(1, 'chat'))).toMatchObject({ records: 0, skipped: 2 });
  });

  it('takes along the conversation that led to it', async () => {
    const { importLines, clock, run, store } = await setUp();
    await importLines([...turn(1, 'chat', 's'), ...turn(2, 'chat')]);
    clock.now += 31 * DAY;
    expect(await run()).toMatchObject({ sessions: { removed: 1 }, records: 5 });
    expect([await rows(store), await removed(store)]).toEqual([[], { [keyOf('s')]: 5 }]);
  });

  it.each([{}, { maxAgeMs: undefined, runtimeMaxAgeMs: DAY }])(
    'keeps no id of a conversation that its traces had left, under %j',
    async (limits) => {
      const { importLines, clock, run, store, get } = await setUp();
      await importLines(turn(1, 'chat'));
      await importLines([guarded({ trace: 1, id: 11, session: 'a' }), guarded({ trace: 1, id: 13, session: 'b' })]);
      clock.now += 31 * DAY;
      await run(limits);
      expect(await rows(store)).toEqual(limits.runtimeMaxAgeMs ? ['a', 'b'] : []);
      expect(await get(`/sessions/${keyOf('chat')}/removal`)).toMatchObject({ removed: { key: keyOf('a') } });
    },
  );

  it('removes a trace that is split only with all of its sessions', async () => {
    const { importLines, clock, run, ids, store } = await setUp();
    const side = (session, id) => [guarded({ trace: 1, id, session }), toolRun({ trace: 1, id: id + 1, parent: id })];
    await importLines([...side('a', 1), ...side('b', 3)]);
    clock.now += 31 * DAY;
    await importLines([guarded({ trace: 2, id: 9, session: 'b' })]);
    expect((await run()).sessions).toMatchObject({ removed: 0, in_use: 1 });
    expect(await ids('')).toEqual(['a', 'b']);
    clock.now += 31 * DAY;
    await run();
    expect([await rows(store), await removed(store)]).toEqual([[], { [keyOf('a')]: 2, [keyOf('b')]: 3 }]);
  });

  it('removes what formed no session at its own age, and counts no session for it', async () => {
    const { importLines, clock, run, store } = await setUp();
    await importLines([root({ trace: 1, id: 1 }), root({ trace: 2, id: 2, conversation: 'idle' })]);
    await run();
    expect(await rows(store)).toEqual(['idle', traceSession(1), traceSession(2)]);
    clock.now += 31 * DAY;
    expect(await run()).toMatchObject({ sessions: { removed: 0 }, records: 0, strayRecords: 2 });
    expect([await rows(store), await removed(store)]).toEqual([[], {}]);
  });

  it('spares it for a hold on an address that it has absorbed', async () => {
    const { importLines, clock, run, ids, send } = await setUp();
    await importLines([toolRun({ trace: 1, id: 12, parent: 10 })]);
    await send('POST', '/cases', { title: 'Held', add: [keyOf(traceSession(1))] });
    await send('PATCH', '/cases/default/1', { hold: true });
    await importLines([root({ trace: 1, id: 10, conversation: 'chat' }), ...turn(2, 'chat', 's')]);
    clock.now += 31 * DAY;
    expect(await run({ runtimeMaxAgeMs: DAY })).toMatchObject({
      sessions: { removed: 0, held: 1 },
      runtime: { records: 0, sessions: { held: 1 } },
    });
    expect(await ids('')).toEqual(['s']);
  });

  it('spares records that have left a held session for another', async () => {
    const { importLines, clock, run, send } = await setUp();
    await importLines([guarded({ trace: 1, id: 1, session: 'a' }), toolRun({ trace: 1, id: 4, parent: 3 })]);
    await send('POST', '/cases', { title: 'Held', add: [keyOf('a')] });
    await send('PATCH', '/cases/default/1', { hold: true });
    await importLines([guarded({ trace: 1, id: 3, session: 'b' })]);
    clock.now += 31 * DAY;
    expect((await run()).sessions).toMatchObject({ removed: 0, held: 2 });
  });

  it('spares it for a trace that comes during the run', async () => {
    const { importLines, clock, run, services, search, ingest } = await setUp();
    await importLines(turn(1, 'chat'));
    clock.now += 31 * DAY;
    const accessLog = { record: () => ingest(turn(2, 'chat')) };
    expect((await run({}, { ...services, accessLog })).sessions).toMatchObject({ removed: 0 });
    expect(await search('')).toMatchObject([{ id: 'chat', recordCount: 4 }]);
  });
});

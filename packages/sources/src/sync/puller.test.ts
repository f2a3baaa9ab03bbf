import { describe, expect, it } from 'vitest';
import { createWorld, DAY, down, HOUR, MINUTE, NEVER, SECOND } from './testing/world.ts';

const holds = (period, at) => period !== undefined && period !== null && period.from <= at && at < period.to;
const fail = (error) => () => {
  throw error;
};

describe('backfill', () => {
  it('reads the whole lookback and no more, newest first, and shows what is left meanwhile', async () => {
    const world = createWorld();
    const [tooOld, oldest, newest] = [7 * DAY + 1, 7 * DAY, MINUTE].map((age) => world.add(world.now - age));
    await world.start().step();
    expect([...world.stored]).toEqual([newest]);
    expect(world.status()).toMatchObject({
      state: 'backfilling',
      gaps: [{ kind: 'unread', period: { from: oldest.at } }],
    });
    await world.run();
    expect(world.missing()).toEqual([tooOld]);
    expect(world.status()).toMatchObject({ state: 'synced', gaps: [], records: 2 });
    expect(world.asked.every(({ period, when }) => period.to <= when - 5 * SECOND)).toBe(true);
  });

  it('carries on after a restart, and reads only what a longer lookback adds', async () => {
    const world = createWorld();
    const old = world.add(world.now - 10 * DAY);
    const first = world.now - 7 * DAY;
    await world.start().run();
    world.now += 3 * HOUR;
    const meanwhile = world.add(world.now - 2 * HOUR);
    world.asked = [];
    await world.start().run();
    expect([...world.stored]).toEqual([meanwhile]);
    expect(world.asked.filter(({ period }) => period?.from < world.now - 4 * HOUR)).toEqual([]);

    world.settings.lookback = 14 * DAY;
    world.asked = [];
    await world.start().run();
    expect(world.stored.has(old)).toBe(true);
    expect(world.asked.filter(({ period }) => holds(period, first + DAY))).toEqual([]);
    expect(world.status().records).toBe(2);
  });

  it.each([
    ['points elsewhere', (world) => Object.assign(world, { identity: 'b' })],
    ['has a damaged checkpoint', (world) => Object.assign(world, { saved: world.saved.replace('"owed"', '"x"') })],
  ])('starts afresh when the source %s', async (_, change) => {
    const world = createWorld();
    await world.start().run();
    world.add(world.now - 3 * DAY);
    await change(world).start().run();
    expect(world.missing()).toEqual([]);
  });

  it('goes on while every poll outlasts the interval', async () => {
    const world = createWorld();
    world.add(world.now - 6 * DAY);
    world.meddle = () => {
      world.now += MINUTE;
    };
    await world.start().run(HOUR);
    expect(world.missing()).toEqual([]);
  });
});

describe('failures', () => {
  it('backs off through an outage, shows it as one gap, and closes it afterwards', async () => {
    const world = createWorld();
    await world.start().run();
    const during = world.add(world.now + HOUR);
    world.meddle = fail(down());
    world.asked = [];
    await world.run(3 * HOUR);
    const waits = world.asked.slice(1).map(({ when }, index) => (when - world.asked[index].when) / SECOND);
    expect(waits.slice(0, 8)).toEqual([5, 10, 20, 40, 80, 160, 300, 300]);
    const { gaps, ...status } = world.status();
    expect(status).toMatchObject({ state: 'failing', lastError: { message: 'It is down.', cure: 'Start it.' } });
    expect(gaps.filter(({ kind }) => kind === 'owed').map(({ period }) => holds(period, during.at))).toEqual([true]);

    world.meddle = () => {};
    await world.run(10 * MINUTE);
    expect(world.missing()).toEqual([]);
    expect(world.status()).toMatchObject({ state: 'synced', gaps: [] });
  });

  it('stays away for as long as it is asked, through a restart, a retry and a lookup', async () => {
    const world = createWorld();
    const start = world.now;
    world.meddle = fail(down(HOUR));
    await world.start().run(MINUTE);
    world.meddle = () => {};
    world.start().source.retry();
    await expect(world.source.readSession('s', NEVER)).rejects.toThrow('another 3540 s');
    await world.run(HOUR);
    expect(world.asked.slice(0, 2).map(({ when }) => when - start)).toEqual([0, HOUR]);
  });

  it('narrows a window that always fails to a minute, while the rest flows', async () => {
    const world = createWorld();
    const bad = world.add(world.now - 3 * DAY);
    for (const distance of [-DAY, -2 * MINUTE, 2 * MINUTE, 3 * DAY + HOUR]) world.add(bad.at + distance);
    world.meddle = ({ period }) => holds(period, bad.at) && fail(down())();
    await world.start().run(6 * HOUR);
    expect(world.missing()).toEqual([bad]);
    const { state, gaps } = world.status();
    expect([
      state,
      gaps.map(({ kind, period }) => [kind, holds(period, bad.at), period.to - period.from <= MINUTE]),
    ]).toEqual(['incomplete', [['owed', true, true]]]);
  });

  it('keeps a lasting shortfall as a gap, and asks again only when told to', async () => {
    const world = createWorld();
    const period = { from: world.now - DAY, to: world.now - DAY + SECOND };
    const shortfalls = [
      { reason: 'Cut.', lasting: true, period },
      { reason: 'Too large.', lasting: true, sessionIds: ['big'] },
    ];
    world.add(period.from, { sessionId: 'big' });
    world.meddle = (asked) => holds(asked.period, period.from) && { shortfalls, hide: () => true };
    await world.start().run(HOUR);
    world.meddle = () => {};
    await world.start().run(HOUR);
    expect(world.status().gaps).toMatchObject([
      { kind: 'lost', period, reason: 'Cut.' },
      { kind: 'lost', sessionId: 'big', reason: 'Too large.' },
    ]);
    world.source.retry();
    await world.run(MINUTE);
    expect([world.status().gaps, world.missing()]).toEqual([[], []]);
  });

  it('tells a lookup of a shortfall before the lookback, but makes no gap of it', async () => {
    const world = createWorld();
    await world.start().run();
    const shortfalls = [{ reason: 'Only 60 days.', lasting: true, period: { from: 0, to: world.now - 60 * DAY } }];
    world.meddle = () => ({ shortfalls });
    expect(await world.source.readSession('s', NEVER)).toMatchObject({ shortfalls });
    expect(world.status().gaps).toEqual([]);
  });

  it('does not show the message of an unforeseen error', async () => {
    const world = createWorld();
    world.meddle = fail(new TypeError('Invalid URL http://user:marker@host'));
    await world.start().run();
    expect(world.status().state).toBe('failing');
    expect(JSON.stringify([world.status(), world.saved])).not.toContain('marker');
  });

  it('calls a hanging source behind, and stops without it', async () => {
    const world = createWorld();
    await world.start().run();
    world.meddle = () => new Promise(() => {});
    world.now += MINUTE;
    const life = new AbortController();
    const running = world.source.run(life.signal);
    world.now += 10 * MINUTE;
    expect(world.status()).toMatchObject({ state: 'behind', gaps: [{ kind: 'unread', period: { to: world.now } }] });
    life.abort();
    await running;
  });

  it('reads on after the clock was set back', async () => {
    const world = createWorld();
    await world.start().run();
    world.now -= 2 * HOUR;
    world.dueAt = 0;
    world.add(world.now + MINUTE);
    await world.run(5 * MINUTE);
    expect(world.missing()).toEqual([]);
  });
});

describe('late arrivals', () => {
  it('finds them by the overlap and the rechecks, up to the oldest recheck', async () => {
    const world = createWorld({ recheck: [15 * MINUTE, 2 * HOUR] });
    const late = [MINUTE, 14 * MINUTE, 119 * MINUTE, 3 * HOUR];
    const records = late.map((delay) => world.add(world.now + MINUTE, { arrives: world.now + MINUTE + delay }));
    await world.start().run(HOUR);
    expect(world.missing()).toEqual(records.slice(2));
    await world.start().run(3 * HOUR);
    expect(world.missing()).toEqual(records.slice(3));
  });

  it('fetches an open session again across a restart, and gives up on one that never ends', async () => {
    const world = createWorld({ interval: 5 * MINUTE });
    world.add(world.now - MINUTE, { sessionId: 'never' });
    world.add(world.now - MINUTE, { sessionId: 'long' });
    world.add(world.now - 2 * MINUTE, { sessionId: 'long', arrives: world.now + 3 * HOUR });
    await world.start().run(HOUR);
    expect(world.status().following).toBe(2);
    await world.start().run(3 * DAY);
    expect(world.missing()).toEqual([]);
    expect(world.asked.filter(({ id }) => id === 'never')).toHaveLength(5);
    expect(world.status().following).toBe(0);
  });

  it('spends one request on a long session that has ended, and none on a short one', async () => {
    const world = createWorld();
    for (const [sessionId, durationMs] of Object.entries({ short: SECOND, long: HOUR })) {
      world.add(world.now - MINUTE, { sessionId });
      world.known.set(sessionId, { ended: true, durationMs });
    }
    await world.start().run(2 * HOUR);
    expect(world.asked.flatMap(({ id }) => id ?? [])).toEqual(['long']);
  });

  it('bounds the sessions it watches and the requests for them', async () => {
    const world = createWorld({ lookback: HOUR });
    for (let n = 0; n < 2100; n++) world.add(world.now - MINUTE);
    await world.start().run(2 * MINUTE);
    expect([world.status().following, world.asked.filter(({ id }) => id).length]).toEqual([2000, 20]);
  });
});

describe('traces that name no session', () => {
  const traceOf = (n) => String(n + 1).padStart(32, '0');
  const refetched = (world) => world.asked.flatMap(({ traceIds }) => traceIds ?? []);

  it('fetches a root that started long before the polls reach, and then leaves the trace alone', async () => {
    const world = createWorld();
    const traceId = traceOf(0);
    world.add(world.now - MINUTE, { traceId });
    world.add(world.now - HOUR, { traceId, isRoot: true, arrives: world.now + 10 * MINUTE });
    await world.start().run(5 * MINUTE);
    await world.start().run(3 * HOUR);
    expect([world.missing(), refetched(world), world.status().following]).toEqual([[], [traceId, traceId], 0]);
  });

  it('spends nothing on traces whose root has come, and gives up on one that has none', async () => {
    const world = createWorld({ interval: 5 * MINUTE });
    for (let n = 0; n < 300; n++) {
      world.add(world.now - MINUTE, { traceId: traceOf(n) });
      if (n > 0) world.add(world.now - MINUTE, { traceId: traceOf(n), isRoot: true });
    }
    await world.start().run(3 * DAY);
    expect([refetched(world), world.status().following]).toEqual([Array(5).fill(traceOf(0)), 0]);
  });

  it('lets no number of open traces push a session out, or hold it back', async () => {
    const world = createWorld({ lookback: HOUR });
    world.add(world.now - MINUTE, { sessionId: 'open' });
    for (let n = 0; n < 2100; n++) world.add(world.now - MINUTE, { traceId: traceOf(n) });
    await world.start().run(2 * MINUTE);
    expect([world.asked.flatMap(({ id }) => id ?? []), refetched(world).length]).toEqual([['open'], 20]);
  });

  it("gives a cut trace's gap the time of its records, and closes it once the trace is whole", async () => {
    const world = createWorld();
    const { at, sessionId } = world.add(world.now - 3 * DAY, { traceId: traceOf(0), isRoot: true });
    const shortfalls = [{ reason: 'Cut.', lasting: true, sessionIds: [sessionId] }];
    world.meddle = ({ period }) => holds(period, at) && { shortfalls };
    await world.start().run();
    expect(world.start().status().gaps).toMatchObject([{ kind: 'lost', sessionId, period: { from: at, to: at + 6 } }]);
    world.source.retry();
    await world.run(MINUTE);
    expect(world.status().gaps).toEqual([]);
  });
});

it.each([
  ['an earlier release', (world) => Object.assign(world, { saved: world.saved.replace('"scope":"a",', '') })],
  ['other settings', (world) => Object.assign(world, { scope: 'b' })],
])('reads the lookback again after %s asked for less, claims no more, and keeps its gaps', async (_, change) => {
  const world = createWorld({ interval: HOUR });
  const period = { from: world.now - 6 * DAY, to: world.now - 6 * DAY + SECOND };
  world.meddle = (asked) =>
    holds(asked.period, period.from) && { shortfalls: [{ reason: 'Cut.', lasting: true, period }] };
  await world.start().run(3 * DAY);
  const passedOver = world.add(world.now - 5 * DAY);
  const from = world.now - 7 * DAY;
  const lost = { kind: 'lost', period };
  expect(change(world).start().status()).toMatchObject({
    covers: { from },
    gaps: [{ kind: 'unread', period: { from } }, lost],
  });
  await world.step();
  await world.start().run();
  expect([world.stored.has(passedOver), world.status().gaps]).toMatchObject([true, [lost]]);
  expect(world.start().status().gaps).toMatchObject([lost]);
});

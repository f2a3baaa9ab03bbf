import { sessionKey } from '@acs/store';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runs } from '../../../../../packages/model/src/testing/fuzz.ts';
import { arrange, pathOf } from './arrange.ts';
import { pictureOf } from './picture.ts';
import { findSpread, SPREAD_LIMITS } from './spread.ts';
import { expected, msOf, poison, read, start, worlds, write } from './testing/world.ts';

const tenantOf = (id) => (id === 'abroad' ? 'u' : 't');

/** Its index rules out nothing but by key. */
function spreadIn(world, limits = {}) {
  const trails = Object.entries(world).map(([id, steps]) => ({
    ...{ id, key: sessionKey(tenantOf(id), id), tenant: tenantOf(id), firstMs: msOf(steps[0].second) },
    steps: steps.map(({ kind, name, second, verdict }) => ({
      ...{ kind, name, time: second === null ? null : BigInt(msOf(second)) * 1_000_000n },
      ...{ denied: verdict === 'deny', severity: 0 },
    })),
    matches: steps.flatMap(({ isSource }, at) => (isSource ? at : [])),
  }));
  const holds = (filter) => (trail) =>
    filter.op === 'keys' ? filter.keys.includes(trail.key) : filter.op !== 'step' || trail.matches.length > 0;
  const store = {
    dirtySessions: async () => [],
    countSessions: async () => 0,
    listCandidates: async (tenants, filter) =>
      trails.filter(holds(filter)).filter(({ tenant }) => tenants === 'all' || tenants.includes(tenant)),
    readTrails: async (wanted) => wanted,
  };
  return findSpread(store, 'all', { where: { op: 'and', of: [] } }, { ...SPREAD_LIMITS, ...limits });
}

const hopsOf = ({ exposed }) =>
  Object.fromEntries(exposed.map(({ nearest, uncertain }) => [nearest.trail.id, [nearest.hop, uncertain]]));

it('agrees with the rules tried on every pair of steps, and draws each session once', async () => {
  const property = fc.asyncProperty(worlds, async (world) => {
    const spread = await spreadIn(world);
    expect(hopsOf(spread)).toEqual(expected(world));
    const arranged = arrange(spread.exposed);
    for (const { nearest } of spread.exposed) {
      const path = pathOf(arranged, nearest).map((index) => arranged.list[index].nearest.hop);
      expect(path).toHaveLength(nearest.hop);
      expect(path.every((hop, at) => hop <= at)).toBe(true);
    }
    const picture = await pictureOf(arranged, spread.carriers, async () => new Map());
    const drawn = picture.flatMap(({ nodes }) =>
      nodes.flatMap(({ index, count }) => Array.from({ length: count }, (_, n) => index + n)),
    );
    expect(drawn).toEqual([...arranged.list.keys()]);
    for (const { route, from } of picture) expect(from.length > 0).toBe(route !== 'match');
  });
  await fc.assert(property, runs(900));
});

const chain = (length) =>
  Object.fromEntries(
    Array.from({ length }, (_, n) => [`s${n}`, [...(n ? [] : [poison(0)]), start(n + 1, `s${n + 1}`)]]),
  );

it('says what the limit on hops leaves out, and only if it does', async () => {
  const cut = await spreadIn(chain(6), { hops: 3 });
  expect([cut.exposed.length, cut.leftOut.nextHop]).toEqual([4, 1]);
  const whole = await spreadIn(chain(4), { hops: 3 });
  expect([whole.exposed.length, whole.leftOut]).toMatchObject([4, { nextHop: null, absentSubagents: 1 }]);
});

it('keeps the earliest sessions within the limits, and counts the rest', async () => {
  const readers = Array.from({ length: 600 }, (_, n) => [`r${n}`, [read(700 - n, 'x')]]);
  const world = { a: [poison(0), write(1, 'x')], ...Object.fromEntries(readers) };
  const few = await spreadIn(world, { sessions: 3 });
  expect([Object.keys(hopsOf(few)), few.leftOut.unreadSessions]).toEqual([['a', 'r599', 'r598'], 598]);
  const both = await spreadIn({ ...world, abroad: [poison(0)] }, { sessions: 3 });
  expect(Object.keys(hopsOf(both))).toEqual(['a', 'r599', 'abroad']);
  const { exposed, leftOut } = await spreadIn(world, { steps: 10 });
  expect(leftOut.unreadSessions).toBeGreaterThan(0);
  expect(exposed.length + leftOut.unreadSessions).toBe(601);
});

import { DEFAULT_TIME, decisionEvent, otlpBatch, span } from '@acs/simulator';
import fc from 'fast-check';

// A world is `{ session: [step, …] }`, with its steps in their order. `second: null` is a step with no time.
const step =
  (kind) =>
  (second, name, more = {}) => ({ kind, second, name, ...more });
export const [write, read, start, call] = [
  'memoryStore',
  'memoryContextRetrieval',
  'subagentStart',
  'toolCallRequest',
].map(step);
export const poison = (second) => call(second, 'fetch', { isSource: true });
export const SOURCE = 'source:kb/77';
export const msOf = (second) => (second === null ? null : DEFAULT_TIME + 1000 * second);

const SPANS = {
  memoryStore: ['acs.memory.store', 'acs.memory_store.name'],
  memoryContextRetrieval: ['acs.memory.retrieval', 'acs.memory_store.name'],
  subagentStart: ['acs.subagent', 'acs.subagent.session_id'],
  toolCallRequest: ['gen_ai.tool.call', 'gen_ai.tool.name'],
};

export const linesOf = (world) =>
  Object.entries(world).map(([session, steps]) =>
    otlpBatch(
      steps.map(({ kind, second, name, isSource, verdict = 'allow', ...more }, at) =>
        span({
          ...{ name: SPANS[kind][0], session, request: `r${String(at).padStart(5, '0')}` },
          ...(second === null ? { at: 0, durationMs: 0 } : { at: msOf(second) }),
          attributes: {
            [SPANS[kind][1]]: name,
            ...(isSource && { 'acs.provenance.origin': ['retrieved'], 'acs.provenance.source_id': ['kb/77'] }),
          },
          events: [decisionEvent({ verdict })],
          ...more,
        }),
      ),
    ),
  );

const IDS = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];
const second = fc.oneof({ arbitrary: fc.nat(14), weight: 14 }, { arbitrary: fc.constant(null), weight: 1 });
const more = fc.record({
  isSource: fc.nat(11).map((n) => n === 5),
  verdict: fc.constantFrom('allow', 'allow', 'deny'),
});
const any = (make, names) => fc.tuple(second, fc.constantFrom(...names), more).map((given) => make(...given));
const STORES = ['x', 'y', 'z', 'w'];
const steps = fc
  .array(fc.oneof(any(write, STORES), any(read, STORES), any(write, STORES), any(read, STORES), any(start, IDS)), {
    minLength: 1,
    maxLength: 5,
  })
  .map((list) => list.toSorted((a, b) => (a.second ?? 99) - (b.second ?? 99)));
export const worlds = fc.record(Object.fromEntries(IDS.map((id) => [id, steps])));

/** The rules as they are worded, tried on every pair of steps. Gives each session's lowest hop. */
function hopsIn(world, takesDoubt) {
  const all = Object.entries(world).flatMap(([id, list]) => list.map((each, at) => ({ ...each, id, at })));
  const isUnordered = (a, b) => a.second === null || b.second === null || a.second === b.second;
  const onFrom = (entry) =>
    all
      .filter((each) => each.id === entry.id)
      .filter((each) => each === entry || (isUnordered(each, entry) ? takesDoubt : each.at > entry.at));
  const hops = {};
  let entries = all.filter(({ isSource }) => isSource).map((each) => [each.id, onFrom(each)]);
  for (let hop = 0; hop <= all.length; hop++) {
    for (const [id] of entries) hops[id] ??= hop;
    entries = [...new Set(entries.flatMap(([, exposed]) => exposed))].flatMap((by) => {
      const others = all.filter(({ id }) => id !== by.id);
      if (by.kind === 'subagentStart' && by.name !== by.id) {
        const isLater = ({ second }) => second === null || by.second === null || second >= by.second;
        return [[by.name, others.filter((each) => each.id === by.name && isLater(each))]];
      }
      return others
        .filter(({ kind, name }) => by.kind === 'memoryStore' && kind === 'memoryContextRetrieval' && name === by.name)
        .filter((each) => (isUnordered(each, by) ? takesDoubt : each.second > by.second))
        .map((each) => [each.id, onFrom(each)]);
    });
  }
  return hops;
}

/** By session: its hop, and whether it is uncertain. */
export function expected(world) {
  const sure = hopsIn(world, false);
  return Object.fromEntries(Object.entries(hopsIn(world, true)).map(([id, hop]) => [id, [hop, !(id in sure)]]));
}

export const answered = (items) => Object.fromEntries(items.map(({ id, hop, uncertain }) => [id, [hop, uncertain]]));

/** A few worlds, the same each time, in which it goes two hops or more. */
export const deepWorlds = (numRuns) =>
  fc.sample(
    worlds.filter((world) => Object.values(hopsIn(world, true)).includes(2)),
    { seed: 1, numRuns },
  );

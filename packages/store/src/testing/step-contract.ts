import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyses, append, dirty, ids, indexed, matches, record, term } from './fixtures.ts';

const SEVERITIES = [null, 'low', 'medium', 'high', 'critical'];
const and = (...of) => ({ op: 'and', of });
const not = (of) => ({ op: 'not', of });
const step = (where, interval = {}) => ({ op: 'step', where, ...interval });

/** From steps written as `{ ms, severity, tool, verdict }`. */
function analysisOf(written) {
  const terms = new Map();
  const termOf = (field, value) =>
    terms.get(field + value) ?? terms.set(field + value, { field, value }).get(field + value);
  const steps = written.map(({ ms = null, severity = 0, ...values }) => ({
    ...{ startMs: ms, severity },
    terms: Object.entries(values).map((entry) => termOf(...entry)),
  }));
  return { steps, terms: [...terms.values()], severity: SEVERITIES[Math.max(0, ...steps.map((s) => s.severity))] };
}

const within = (ms, { from, to }) =>
  (from === undefined && to === undefined) || (ms !== null && ms >= (from ?? -Infinity) && ms < (to ?? Infinity));

/** The meaning of a filter, for a list of steps. One step is a list of one. */
function holds(steps, filter) {
  const meaning = {
    and: () => filter.of.every((each) => holds(steps, each)),
    or: () => filter.of.some((each) => holds(steps, each)),
    not: () => !holds(steps, filter.of),
    term: () => steps.some((each) => each[filter.field] === filter.value),
    pattern: () => steps.some((each) => each[filter.field].startsWith(filter.pattern[0])),
    severity: () =>
      within(Math.max(0, ...steps.map((each) => each.severity)), { from: filter.min, to: filter.max + 1 }),
    step: () => steps.some((each) => within(each.ms, filter) && (!filter.where || holds([each], filter.where))),
  };
  return meaning[filter.op]();
}

const tools = fc.constantFrom('mail.a', 'mail.b', 'fs\ud83d');
const verdicts = fc.constantFrom('allow', 'deny');
const someIds = fc.constantFrom('1', '2', '3');
const leaves = fc.oneof(
  fc.tuple(fc.constantFrom('request', 'trace', 'value'), someIds).map((pair) => term(...pair)),
  tools.map((value) => term('tool', value)),
  verdicts.map((value) => term('verdict', value)),
  fc.constant({ op: 'pattern', field: 'tool', pattern: ['mail.', ''] }),
  fc.tuple(fc.nat(4), fc.nat(2)).map(([min, more]) => ({ op: 'severity', min, max: min + more })),
);
const combined = (leaf) => {
  const signed = (inner) => fc.oneof({ arbitrary: inner, weight: 2 }, { arbitrary: inner.map(not), weight: 1 });
  const pair = (inner) => fc.record({ op: fc.constantFrom('and', 'and', 'or'), of: fc.tuple(inner, inner) });
  return signed(pair(signed(fc.oneof(leaf, leaf, pair(signed(leaf))))));
};
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
const groups = fc
  .tuple(optional(combined(leaves)), optional(fc.nat(5)), optional(fc.integer({ min: 6, max: 9 })))
  .map(([where, from, to]) => step(where, { from, to }));

export function describeSteps(open) {
  describe('search by step', () => {
    it('finds what a reading of every step finds, within the tenants', async () => {
      const store = await open();
      const steps = fc.record({
        ms: fc.option(fc.nat(10)),
        severity: fc.nat(4),
        tool: tools,
        verdict: verdicts,
        request: someIds,
        trace: someIds,
        value: someIds,
      });
      const sessions = fc.sample(fc.array(steps, { maxLength: 4 }), { numRuns: 60, seed: 1 });
      await indexed(store, 'a', new Map(sessions.map((each, at) => [`s${at}`, analysisOf(each)])));
      await indexed(store, 'b', new Map(sessions.map((each, at) => [`t${at}`, analysisOf(each)])));

      const filters = fc.oneof(groups, combined(fc.oneof(groups, groups, leaves)));
      for (const filter of fc.sample(filters, { numRuns: 40, seed: 2 })) {
        const expected = sessions.flatMap((each, at) => (holds(each, filter) ? `s${at}` : [])).sort();
        expect(await matches(store, filter, ['a']), JSON.stringify(filter)).toEqual(expected);
      }
    });

    it('finds a session and a step by one of thousands of values', async () => {
      const store = await open();
      const terms = Array.from({ length: 5000 }, (_, at) => ({ field: 'value', value: `host-${at}` }));
      const mail = { field: 'tool', value: 'mail' };
      const steps = [terms, [mail, terms[7]]].map((own) => ({ startMs: 1, severity: 0, terms: own }));
      await indexed(store, 'a', analyses({ many: { steps, terms: [mail, ...terms] }, none: analysisOf([{}]) }));

      expect(await matches(store, term('value', 'host-4999'))).toEqual(['many']);
      expect(await matches(store, term('trace', 'host-4999'))).toEqual([]);
      expect(await matches(store, step(and(term('tool', 'mail'), term('value', 'host-7'))))).toEqual(['many']);
      expect(await matches(store, step(and(term('tool', 'mail'), term('value', 'host-8'))))).toEqual([]);
    });

    it('counts, lists and times the same matches, and follows a session that changes', async () => {
      const store = await open();
      const apart = [
        { ms: 1, tool: 'mail', verdict: 'allow' },
        { ms: 30, request: 'r', tool: 'fs', verdict: 'deny' },
      ];
      const together = [...apart, ...[50, 20, 5].map((ms) => ({ ms, tool: 'mail', verdict: 'deny', severity: 4 }))];
      const untimed = [...apart, { tool: 'mail', verdict: 'deny' }];
      await indexed(
        store,
        'a',
        analyses({ apart: analysisOf(apart), together: analysisOf(together), untimed: analysisOf(untimed) }),
      );
      const denied = and(term('tool', 'mail'), term('verdict', 'deny'));
      const filter = step(denied);

      const first = await store.listSessions(['a'], { filter, limit: 1 });
      const second = await store.listSessions(['a'], { filter, limit: 1, cursor: first.nextCursor });
      const items = [...first.items, ...second.items];
      expect([first.total, ids(items), second.nextCursor]).toEqual([2, ['together', 'untimed'], null]);
      expect(await store.listKeys(['a'], filter)).toEqual(items.map(({ key }) => key));
      expect(await store.countSessions(['b'], filter)).toBe(0);

      const query = { filter, fields: ['tool'], limit: 9 };
      const counted = ([{ values }]) => values.map(({ value, count }) => `${value} ${count}`);
      expect(counted(await store.countValues(['a'], query))).toEqual(['fs 2', 'mail 2']);
      expect(counted(await store.countStepValues(['a'], query, filter))).toEqual(['mail 2']);
      expect(counted(await store.countStepValues(['a'], query, step(term('request', 'r'))))).toEqual(['fs 2']);
      expect(counted(await store.countStepValues(['b'], query, filter))).toEqual([]);

      const times = async (asked) =>
        (await store.matchTimes(['a'], asked)).map(({ ms, heading }) => `${heading} ${ms}`).sort();
      expect(await times(filter)).toEqual(['critical 5']);
      expect(await times(step(denied, { from: 10 }))).toEqual(['critical 20']);
      expect(await times(step(undefined, { from: 10 }))).toEqual(['critical 20', 'other 30', 'other 30']);
      expect(await times(step(undefined, { to: 10 }))).toEqual(['critical 1', 'other 1', 'other 1']);

      await indexed(store, 'a', analyses({ apart: analysisOf(together), together: analysisOf(apart) }));
      expect(await matches(store, filter)).toEqual(['apart', 'untimed']);
      expect(await matches(store, and(filter, { op: 'changed', after: first.revision }))).toEqual(['apart']);

      await append(store, 'a', [record('apart', 'more'), record('never', 'analysed')]);
      await store.writeIndex(
        'v1',
        (await dirty(store)).map((session) => ({ session, notBefore: 0, error: 'No.' })),
      );
      expect(await matches(store, filter)).toEqual(['apart', 'untimed']);
      expect(await matches(store, not(step(not(denied))))).toEqual(['never']);
    });
  });
}

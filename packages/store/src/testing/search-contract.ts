import { severityRank } from '@acs/model';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runs } from '../../../model/src/testing/fuzz.ts';
import { sessionKey } from '../session-key.ts';
import { analyses, append, dirty, indexed, matches, record, term } from './fixtures.ts';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const tools = (...values) => ({ terms: values.map((value) => ({ field: 'tool', value })) });
const pattern = (field, ...pieces) => ({ op: 'pattern', field, pattern: pieces });

export function describeSearch(open) {
  describe('search', () => {
    it('matches wildcards against the text itself, and nothing else as one', async () => {
      const store = await open();
      const values = ['email.send', 'email', 'Email.x', 'a\n', 'a\\n', '%_[?*', 'x\u0000y', '😀z', '\ud83d', 'aba'];
      await indexed(store, 'a', new Map(values.map((value) => [value, tools(value)])));
      for (const field of ['tool', 'session']) {
        const found = (...pieces) => matches(store, pattern(field, ...pieces));
        expect(await found('email.', '')).toEqual(['email.send']);
        expect(await found('', 'n')).toEqual(['a\\n']);
        expect(await found('', '\n')).toEqual(['a\n']);
        expect(await found('%_[?', '')).toEqual(['%_[?*']);
        expect(await found('', '\u0000', '')).toEqual(['x\u0000y']);
        expect(await found('\ud83d', '')).toEqual(['\ud83d', '😀z']);
        expect(await found('ab', 'ba')).toEqual([]);
        expect(await found('', '')).toHaveLength(values.length);
      }
      expect(await matches(store, pattern('tenant', 'b', ''))).toEqual([]);
      expect(await matches(store, term('key', sessionKey('a', 'aba')))).toEqual(['aba']);
    });

    it('counts values within the tenants, and says how many it leaves out', async () => {
      const store = await open();
      await indexed(store, 'a', analyses({ s: tools('x', 'Y\n'), t: tools('x', 'z') }));
      await indexed(store, 'b', analyses({ s: tools('x', 'secret') }));
      const counted = async (tenants, query) =>
        (await store.countValues(tenants, { fields: ['tool'], limit: 9, ...query })).map(({ values, more }) => [
          ...values.map(({ value, count }) => `${value} ${count}`),
          more,
        ]);
      expect(await counted(['a'], { limit: 2 })).toEqual([['x 2', 'Y\n 1', 1]]);
      expect(await counted('all', { limit: 1 })).toEqual([['x 3', 3]]);
      expect(await counted(['a'], { filter: term('tool', 'z') })).toEqual([['x 1', 'z 1', 0]]);
      expect(await counted(['a'], { containing: 'y' })).toEqual([['Y\n 1', 0]]);
      expect(await counted(['a'], { containing: 'n' })).toEqual([[0]]);
      expect(await counted(['a'], { containing: 'secret' })).toEqual([[0]]);
      expect(await counted(['b'], { fields: ['tenant', 'agent', 'session'] })).toEqual([['b 1', 0], [0], ['s 1', 0]]);
      expect(await store.countSessions(['a'], term('tool', 'secret'))).toBe(0);
    });

    it('finds what changed since a page, and a failed analysis', async () => {
      const store = await open();
      await indexed(store, 'a', analyses({ s: {}, t: { severity: 'low' } }));
      const { revision } = await store.listSessions(['a'], { limit: 1 });
      await indexed(store, 'b', analyses({ u: {} }));
      expect((await store.listSessions(['a'], { limit: 1 })).revision).toBe(revision);
      await append(store, 'a', [record('t', 'more')]);
      await store.writeIndex('v1', [{ session: (await dirty(store))[0], notBefore: 0, error: 'No.' }]);
      expect(await matches(store, { op: 'changed', after: revision })).toEqual(['t', 'u']);
      expect(await matches(store, { op: 'analysis_failed' })).toEqual(['t']);
      expect(await store.countSessions('all', { op: 'analysis_failed' })).toBe(1);
      expect(await store.countSessions('all', { op: 'severity', min: 1, max: 1 })).toBe(1);
    });

    it('keeps every count true while sessions change and tenants go', async () => {
      const store = await open();
      const times = fc.oneof(
        fc.integer({ min: -DAY, max: 2 * DAY }),
        fc.integer({ min: -24, max: 48 }).map((hour) => hour * HOUR),
      );
      const states = fc.record({
        tenant: fc.constantFrom('a', 'b', 'c'),
        id: fc.nat(14).map(String),
        severity: fc.constantFrom(null, 'low', 'critical'),
        failedAttempts: fc.nat(1),
        ms: fc.option(times),
        used: fc.subarray(['x', 'y', 'z']),
      });
      const held = new Map();
      for (const state of fc.sample(states, runs(120))) {
        const { tenant, id, severity, failedAttempts, ms, used } = state;
        const startTimeUnixNano = ms === null ? null : String(BigInt(ms) * 1_000_000n);
        await indexed(
          store,
          tenant,
          new Map([[id, { severity, failedAttempts, startTimeUnixNano, ...tools(...used) }]]),
        );
        held.set(`${tenant} ${id}`, state);
      }
      await store.removeTenant('c');

      const between = (from, to) => [{ op: 'started', from, to }, ({ ms }) => ms !== null && ms >= from && ms < to];
      const cases = [
        [undefined, () => true],
        [term('tool', 'x'), ({ used }) => used.includes('x')],
        [term('tenant', 'b'), ({ tenant }) => tenant === 'b'],
        [{ op: 'severity', min: 1, max: 4 }, ({ severity }) => severityRank(severity) > 0],
        [{ op: 'not', of: { op: 'started' } }, ({ ms }) => ms === null],
        between(0, DAY),
        between(-5 * HOUR, 7 * HOUR),
        between(-HOUR - 1, DAY + 1234),
      ];
      for (const [filter, holds] of cases) {
        for (const tenants of ['all', ['b']]) {
          const visible = ({ tenant }) => (tenants === 'all' ? tenant !== 'c' : tenant === 'b');
          const expected = [...held.values()].filter(visible).filter(holds);
          const page = await store.listSessions(tenants, { filter, limit: 100 });
          expect(page.total).toBe(expected.length);
          expect(await store.countSessions(tenants, filter)).toBe(expected.length);
          expect(await store.listKeys(tenants, filter)).toEqual(page.items.map(({ key }) => key));

          const [{ values }] = await store.countValues(tenants, { filter, fields: ['tool'], limit: 9 });
          expect(values.flatMap(({ value, count }) => Array(count).fill(value)).sort()).toEqual(
            expected.flatMap(({ used }) => used).sort(),
          );

          const timed = expected.filter(({ ms }) => ms !== null).sort((a, b) => a.ms - b.ms);
          expect(await store.startSpan(tenants, filter)).toEqual(
            timed.length > 0 ? { first: timed[0].ms, last: timed.at(-1).ms } : null,
          );
          for (const width of [1000, 5 * MINUTE, 3 * HOUR, DAY]) {
            const buckets = new Map();
            for (const { ms, severity, failedAttempts } of timed) {
              const start = Math.floor(ms / width) * width;
              if (!buckets.has(start)) buckets.set(start, { start, critical: 0, failures: 0, other: 0 });
              buckets.get(start)[severity === 'critical' ? severity : failedAttempts ? 'failures' : 'other']++;
            }
            expect(await store.countStarts(tenants, width, filter)).toEqual([...buckets.values()]);
          }
        }
      }
    });
  });
}

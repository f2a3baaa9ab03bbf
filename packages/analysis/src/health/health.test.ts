import { expect, test } from 'vitest';
import { analyzeSession, healthOf } from '../index.ts';
import { AGENT, call, failure, ocsfDeny, span, verdict, witness } from '../testing/records.ts';

function health(records) {
  const witnesses = records.map((record) => witness(record));
  return healthOf(analyzeSession('s', witnesses), witnesses);
}

const lasting = (ms, record) => ({ ...record, endTime: record.time + BigInt(ms) * 1_000_000n });
const allowed = (request, ms, options = {}) => lasting(ms, call(request, [verdict('allow')], options));
const timeout = (reporter, elapsed) =>
  failure('timeout', 'fail_open', reporter, { 'acs.failure.elapsed_ms': elapsed, 'acs.failure.timeout_ms': 1500 });
const total = ({ cells }) => cells.reduce((sum, { count }) => sum + count, 0);

test("a request on time is measured by the Guardian's span, and like ones merge into the slowest", () => {
  const sized = (bytes) => ({ fields: { 'http.request.body.size': bytes } });
  const { cells } = health([allowed('r1', 6, sized(400)), allowed('r2', 9, sized(500)), call('r3')]);
  expect(cells).toEqual([
    { count: 2, stepId: expect.any(String), at: 1_797_000_000_002, elapsedMs: 9, payloadBytes: 500 },
  ]);
});

test('the agent can neither lower nor move what the Guardian measured', () => {
  const claim = call('r1', [timeout('observed_agent', 1)], { by: AGENT, at: -9_000_000 });
  expect(health([claim, allowed('r1', 2000)]).cells).toMatchObject([
    { count: 1, elapsedMs: 2000, at: 1_797_000_000_001 },
  ]);
  expect(health([claim, lasting(2100, call('r1', [timeout('guardian', 2070)]))]).cells).toMatchObject([
    { elapsedMs: 2070, reported: true, timeoutMs: 1500, failure: { classes: ['timeout'], posture: 'fail_open' } },
  ]);
});

test.each([
  ['an OCSF event', [ocsfDeny('r1')]],
  ["the agent's span", [allowed('r1', 8, { by: AGENT })]],
  ['a span of no length', [allowed('r1', 0)]],
  ['a negative report', [call('r1', [timeout('guardian', -5)])]],
  [
    'a span that holds other steps',
    [
      lasting(90_000, span('turnStart', 'r1', { events: [verdict('allow')], spanId: 'p' })),
      call('r2', [], { parentSpanId: 'p' }),
    ],
  ],
])('%s is counted, with no elapsed time', (_, records) => {
  expect(health(records).cells.map(({ count, elapsedMs }) => [count, elapsedMs])).toEqual([[1, undefined]]);
});

test('a long session gets wider slots, and loses no count and no outlier', () => {
  const records = Array.from({ length: 3000 }, (_, n) => allowed(`r${n}`, n === 1234 ? 1400 : 7, { at: n * 60_000 }));
  const rollup = health(records);
  expect([rollup.slotMs, rollup.cells.length, total(rollup)]).toEqual([600_000, 301, 3000]);
  expect(rollup.cells.filter(({ elapsedMs }) => elapsedMs > 7)).toMatchObject([{ count: 1, elapsedMs: 1400 }]);
});

test('made-up failure classes are pooled past a few, and never at the cost of a standard one', () => {
  const names = ['x'.repeat(100_000), '__proto__', ...Array.from({ length: 500 }, (_, n) => `a${n}`), 'unreachable'];
  const rollup = health(names.map((name, n) => call(`r${n}`, [failure(name, 'fail_open')])));
  expect(rollup.cells.map((cell) => cell.failure.classes[0])).toEqual([
    '',
    '__proto__',
    'a0',
    'a1',
    'a10',
    'unreachable',
  ]);
  expect(total(rollup)).toBe(names.length);
});

test('a time outside the calendar is no time', () => {
  expect(health([{ ...allowed('r1', 5), time: 10n ** 30n }]).cells[0].at).toBeUndefined();
});

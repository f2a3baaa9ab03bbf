import { expect, test } from 'vitest';
import { finding, session, step } from '../testing/sessions.ts';
import { compareSessions } from './comparison.ts';
import { compareRows } from './rows.ts';

const run = (side, fields, rest = {}) => ({
  key: side,
  session: session({
    id: side,
    steps: fields.map((each, n) => step(`${side}${n}`, { verdict: 'allow', ...each })),
    ...rest,
  }),
});
const compare = (a, b, rest = {}) => compareSessions([run('a', a)], [run('b', b, rest)]);
const plain = (count, fields = {}) => Array.from({ length: count }, () => fields);
const egress = (version) => ({ policies: [{ id: 'egress', version, ruleId: null }] });

const rows = (comparison, query = {}) =>
  compareRows(comparison, { show: 'folded', open: [], offset: 0, limit: 100, ...query }).items.map((row) =>
    row.type === 'fold' ? `fold ${row.count}/${row.repeats}` : `${row.a?.id ?? '-'} ${row.b?.id ?? '-'}`,
  );

const told = ({ summary }) =>
  summary.aspects.flatMap(({ aspect, differences }) =>
    differences.items.map(({ name, a, b }) => [
      aspect,
      name?.value,
      ...[a, b].map(({ items }) => items.map((each) => each.value.value).join()),
    ]),
  );

test('an added step stands alone, another tool stands across, and the rest folds', () => {
  const comparison = compare(
    [...plain(4), { tool: 'x' }],
    [{ kind: 'memoryStore', tool: null }, ...plain(4), { tool: 'y' }],
  );
  expect(rows(comparison)).toEqual(['- b0', 'fold 4/0', 'a4 b5']);
  expect(rows(comparison, { open: [1] })).toEqual(['- b0', 'a0 b1', 'a1 b2', 'a2 b3', 'a3 b4', 'a4 b5']);
  expect(rows(comparison, { show: 'differences' })).toEqual(['- b0', 'a4 b5']);
  expect(rows(comparison, { show: 'tool' })).toEqual(['a4 b5']);
  expect(comparison.summary.counts).toEqual({ same: 4, changed: 1, onlyA: 0, onlyB: 1 });
  expect(told(comparison)).toEqual([['tool', undefined, 'x', 'y']]);
});

test('a new policy version is shown once, while a changed verdict or a finding is never folded', () => {
  const after = plain(12, egress('2')).with(4, { ...egress('2'), verdict: 'deny' });
  const comparison = compare(plain(12, egress('1')), after, { findings: [finding('b8', 'orphan_result', 'medium')] });
  expect(rows(comparison)).toEqual(['a0 b0', 'fold 3/3', 'a4 b4', 'fold 3/3', 'a8 b8', 'fold 3/3']);
  expect(rows(comparison, { show: 'differences' })).toHaveLength(12);
  expect(told(comparison)).toEqual([
    ['finding', 'email.send', '', 'orphan_result (medium)'],
    ['verdict', 'email.send', '', 'deny'],
    ['policy', 'egress', '1', '2'],
  ]);
});

test('order and repeats within a step are no difference, while a lost verdict and a bare policy are', () => {
  const [x, y] = ['x', '__proto__'].map((sourceId) => ({ origin: 'retrieved', sourceId, provenanceId: null }));
  const { pairs } = compare(
    [{ provenance: [x, y] }, {}, {}],
    [{ provenance: [y, x, y] }, { verdict: null }, egress(null)],
  );
  expect(pairs.map(({ changes }) => changes)).toEqual([[], ['verdict'], ['unversioned']]);
});

test('the summary is bounded, and counts what it leaves out', () => {
  const inputs = Array.from({ length: 5000 }, (_, n) => ({
    provenance: [{ origin: `o${n % 50}`, sourceId: `${n}`.padEnd(999) }],
  }));
  const [{ differences }] = compare([], inputs).summary.aspects;
  expect([differences.items.length, differences.total]).toEqual([20, 50]);
  expect(differences.items[0].b).toMatchObject({
    items: { length: 5, 0: { value: { omitted: 743 }, stepId: 'b0' } },
    total: 100,
  });
});

test.each([
  ['execution', { execution: 'ran' }],
  ['late', { late: true }],
  ['mode', { shadow: true }],
  ['ask', { askEnding: { outcome: 'rejected' } }],
])('a step that differs in its %s alone is changed', (aspect, fields) => {
  const { pairs, summary } = compare([{}], [fields]);
  expect([pairs[0].changes, summary.aspects.map((each) => each.differences.total)]).toEqual([[aspect], [1]]);
});

test('findings are counted, and one about the whole session is weighed too', () => {
  const denies = (...ids) => ids.map((id) => finding(id, 'policy_verdict', 'high'));
  const findings = [...denies('b0', 'b1'), finding(null, 'missing_usage', 'low')];
  const a = run('a', plain(1), { findings: denies('a0') });
  expect(told(compareSessions([a], [run('b', plain(2), { findings })]))).toEqual([
    ['finding', 'email.send', 'policy_verdict (high)', 'policy_verdict (high) × 2,missing_usage (low)'],
  ]);
});

test('a muted finding does not pass for one that counts', () => {
  const findings = [{ ...finding('b0', 'policy_verdict', 'high'), mute: { id: 'known' } }];
  expect(told(compare(plain(1), plain(1), { findings }))[0][3]).toBe('policy_verdict (high, muted)');
});

test('a critical finding is not pushed off the summary by lesser ones', () => {
  const tools = Array.from({ length: 30 }, (_, n) => ({ tool: `t${n}` }));
  const findings = tools.map((_, n) => finding(`b${n}`, 'late_decision', n === 29 ? 'critical' : 'low'));
  expect(told(compare(tools, tools, { findings }))[0]).toEqual(['finding', 't29', '', 'late_decision (critical)']);
});

test('nor by earlier, lesser findings of the same tool', () => {
  const findings = plain(7).map((_, n) => finding(`b${n}`, `rule_${n}`, n === 6 ? 'critical' : 'low'));
  expect(told(compare(plain(7), plain(7), { findings }))[0][3]).toMatch(/^rule_6 \(critical\),rule_0/);
});

test('an allow is told against the same call without a verdict, but not against no such call', () => {
  expect(told(compare([{}], [{ verdict: null }]))).toEqual([['verdict', 'email.send', 'allow', '']]);
  expect(told(compare([{}], [])).map(([aspect]) => aspect)).not.toContain('verdict');
});

test("a result's verdict is not pooled with its call's", () => {
  const withResult = (onCall, onResult) => [{ verdict: onCall }, { kind: 'toolCallResult', verdict: onResult }];
  const comparison = compare(withResult('allow', 'deny'), withResult('deny', 'allow'));
  expect(told(comparison)).toEqual([
    ['verdict', 'email.send', 'allow', 'deny'],
    ['verdict', 'email.send', 'deny', 'allow'],
  ]);
  expect(comparison.summary.aspects[0].differences.items.map(({ kind }) => kind)).toEqual(['Tool call', 'Result']);
});

test('subagents are compared at any depth, each after its start, and never against the steps of another depth', () => {
  const start = (child) => ({ kind: 'subagentStart', tool: null, facts: { subagentSessionId: child } });
  const family = (side, verdict) => [
    run(side, [start(`${side}m`), {}]),
    run(`${side}m`, [start(`${side}l`)]),
    run(`${side}l`, [{ verdict }, start(side)]),
  ];
  const comparison = compareSessions(family('a', 'allow'), family('b', 'deny'));
  expect(rows(comparison, { show: 'all' })).toEqual(['a0 b0', 'am0 bm0', 'al0 bl0', 'al1 bl1', 'a1 b1']);
  expect(comparison.summary.aspects).toMatchObject([
    { aspect: 'verdict', differences: { items: [{ b: { items: [{ holder: { subagent: { value: 'bl' } } }] } }] } },
  ]);

  const unrecorded = compareSessions(family('a', 'allow').slice(0, 1), family('b', 'allow'));
  expect(rows(unrecorded)).toEqual(['a0 b0', '- bm0', '- bl0', '- bl1', 'a1 b1']);
  expect(told(unrecorded)).toEqual([['subagent', undefined, '(no records)', '(unnamed) × 3']]);
});

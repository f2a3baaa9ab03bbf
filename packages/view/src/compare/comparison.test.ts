import { expect, test } from 'vitest';
import { finding, session, step } from '../testing/sessions.ts';
import { compareSessions } from './comparison.ts';
import { compareRows } from './rows.ts';

const run = (side, fields, rest = {}) =>
  session({ steps: fields.map((each, n) => step(`${side}${n}`, { verdict: 'allow', ...each })), ...rest });
const compare = (a, b, rest = {}) => compareSessions(run('a', a), run('b', b, rest));
const plain = (count, fields = {}) => Array.from({ length: count }, () => fields);
const egress = (version) => ({ policies: [{ id: 'egress', version, ruleId: null }] });

const rows = (comparison, query = {}) =>
  compareRows(comparison, { show: 'folded', open: [], offset: 0, limit: 100, ...query }, () => undefined).items.map(
    (row) => (row.type === 'fold' ? `fold ${row.count}/${row.repeats}` : `${row.a?.id ?? '-'} ${row.b?.id ?? '-'}`),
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

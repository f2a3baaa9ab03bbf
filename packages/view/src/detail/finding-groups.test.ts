import { expect, test } from 'vitest';
import { finding, session, step } from '../testing/sessions.ts';
import { findingGroups } from './finding-groups.ts';

test("groups by step, worst first, with a subagent's findings in their place", () => {
  const root = session({
    steps: [step('a'), step('b')],
    findings: [
      finding('b', 'late_decision', 'critical'),
      finding('a', 'policy_verdict', 'high'),
      finding('b', 'policy_verdict', 'high'),
    ],
  });
  const child = session({
    id: 'child',
    steps: [step('c')],
    findings: [finding('c', 'executed_after_deny', 'critical')],
  });
  const page = findingGroups(
    [
      { key: 'R', session: root },
      { key: 'C', session: child },
    ],
    { offset: 0, limit: 9 },
  );
  expect(page.findingCount).toBe(4);
  expect(page.items.map((g) => [g.sessionKey, g.subagent, g.step.id, g.findings.map((f) => f.code)])).toEqual([
    ['C', { value: 'child' }, 'c', ['executed_after_deny']],
    ['R', null, 'b', ['late_decision', 'policy_verdict']],
    ['R', null, 'a', ['policy_verdict']],
  ]);
});

test('the last of 50,000 findings is reachable in a small page with true totals', () => {
  const steps = Array.from({ length: 50_000 }, (_, i) => step(`s${i}`));
  const records = steps.map(({ id }) => id);
  const findings = steps.map(({ id }) => finding(id, 'policy_verdict', 'high', records));
  const page = findingGroups([{ key: 'R', session: session({ steps, findings }) }], { offset: 49_999, limit: 50 });
  expect(page).toMatchObject({ total: 50_000, findingCount: 50_000, items: [{ step: { id: 's49999' } }] });
  const root = { key: 'R', session: session({ steps, findings }) };
  expect(findingGroups([root], { offset: 0, limit: 1, step: 's777' }).selectedIndex).toBe(777);
  expect(JSON.stringify(page).length).toBeLessThan(1000);
});

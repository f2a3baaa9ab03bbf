import { expect, test } from 'vitest';
import { edge, session, step } from '../testing/sessions.ts';
import { stepLinks } from './step-links.ts';

const all = { offset: 0, limit: 50 };
const alone = { parents: [], family: [] };

test('an edge between sessions is found from both ends, and kept when the other is not loaded', () => {
  const parent = { key: 'P', session: session({ steps: [step('start')], edges: [edge('start', 'first', 'spawns')] }) };
  const child = { key: 'C', session: session({ steps: [step('first')] }) };
  expect(stepLinks(parent, { parents: [], family: [parent, child] }, 'start', 'effects', all).items).toMatchObject([
    { role: 'spawns', other: { sessionKey: 'C', inParent: false, step: { id: 'first' } } },
  ]);
  expect(stepLinks(child, { parents: [parent], family: [child] }, 'first', 'causes', all).items).toMatchObject([
    { role: 'spawns', other: { sessionKey: 'P', inParent: true, step: { id: 'start' } } },
  ]);
  expect(stepLinks(parent, alone, 'start', 'effects', all).items).toMatchObject([{ role: 'spawns', other: null }]);
});

test('10,000 inferred edges do not push the recorded one off the first page', () => {
  const others = Array.from({ length: 10_000 }, (_, i) => step(`s${i}`));
  const edges = [...others.map(({ id }) => edge('a', id, 'same_source', 'inferred')), edge('a', 's9', 'result')];
  const home = { key: 'H', session: session({ steps: [step('a'), ...others], edges }) };
  const page = stepLinks(home, alone, 'a', 'effects', all);
  expect([page.total, page.items.length, page.items[0].role]).toEqual([10_001, 50, 'result']);
});

import { expect, it } from 'vitest';
import { linkSubagents, outlineOf } from './index.ts';
import { call, read, span } from './testing/records.ts';

const subagent =
  (kind) =>
  (session, request, child, at = 0) =>
    span(kind, request, { session, at, fields: { 'acs.subagent.session_id': child } });
const start = subagent('subagentStart');
const stop = subagent('subagentStop');

function link(...recordsBySession) {
  const sessions = recordsBySession.map((records) => read(records).session);
  const outlines = new Map(sessions.map((session) => [session.id, outlineOf(session)]));
  const requests = new Map(sessions.flatMap(({ steps }) => steps.map(({ id, requestId }) => [id, requestId])));
  return sessions.map((session) => {
    const linked = linkSubagents(session, outlines);
    return {
      edges: linked.edges.map(({ from, to, role }) => `${requests.get(from)} ${role} ${requests.get(to)}`),
      gaps: linked.gaps.map(({ role, reference }) => `${role} ${reference.value}`),
      problems: linked.conformance
        .slice(session.conformance.length)
        .map(({ stepId, field }) => `${requests.get(stepId)} ${field}`),
      missing: linked.blindSpots.some(({ code }) => code === 'missing_subagent'),
    };
  });
}

const child = ['c2', 'c3'].map((request) => call(request, [], { session: 'c' }));

it('lists the edges to and from a child in the parent', () => {
  expect(link([start('p', 'p1', 'c', 1), stop('p', 'p4', 'c', 4)], child)).toEqual([
    { edges: ['p1 ends p4', 'p1 spawns c2', 'c3 returns p4'], gaps: [], problems: [], missing: false },
    { edges: [], gaps: [], problems: [], missing: false },
  ]);
});

it('shows a missing child as a gap and a blind spot', () => {
  expect(link([start('p', 'p1', 'c')])).toEqual([{ edges: [], gaps: ['spawns c'], problems: [], missing: true }]);
});

it('reports skew across sessions', () => {
  const late = child.concat(call('c9', [], { session: 'c' }));
  expect(link([start('p', 'p1', 'c', 3), stop('p', 'p4', 'c', 4)], late)[0].problems).toEqual(['p1 time', 'p4 time']);
});

it('flags the sessions on a cycle and no others', () => {
  const family = link(
    [start('root', 'root', 'a')],
    [start('a', 'a1', 'b'), start('a', 'a2', 'c')],
    [start('b', 'b1', 'a')],
    child,
    [start('self', 'self', 'self')],
  );
  expect(family.map(({ problems }) => problems.map((problem) => problem.split(' ')[0]))).toEqual([
    [],
    ['a1'],
    ['b1'],
    [],
    ['self'],
  ]);
});

it('links a ring of 5,000 sessions', () => {
  const ring = Array.from({ length: 5000 }, (_, index) => [start(`s${index}`, 'r', `s${(index + 1) % 5000}`)]);
  expect(link(...ring).filter(({ problems }) => problems.length === 1)).toHaveLength(5000);
});

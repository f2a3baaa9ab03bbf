import { expect, test } from 'vitest';
import { at, link, member } from '../graph/testing/members.ts';
import { joinFamily } from './join.ts';

const start = (time, id) => at(time, id, { kind: 'subagentStart' });
const write = (time, id) => at(time, id, { kind: 'memoryStore', facts: { memoryStore: 'notes' } });
const recall = (time, id) => at(time, id, { kind: 'memoryContextRetrieval', facts: { memoryStore: 'notes' } });
const using = (time, id, kind = 'toolCallRequest', provenanceId = null) =>
  at(time, id, { kind, provenance: [{ origin: 'retrieved', sourceId: 'mail', provenanceId }] });
const added = (members) =>
  joinFamily(members).flatMap(({ session }, index) =>
    session.edges.slice(members[index].session.edges.length).map(({ from, role, to }) => `${from} ${role} ${to}`),
  );

test('a source leads from its first step and its latest reading, and never within one session', () => {
  const steps = [using(1, 'first'), start(2, 'start'), using(5, 'after'), using(6, 'again')];
  const child = member('c', [using(3, 'read', 'knowledgeRetrieval'), using(4, 'use')]);
  expect(added([member('p', steps, [link('start', 'spawns', 'read')]), child])).toEqual([
    'read same_source after',
    'read same_source again',
    'first same_source read',
    'first same_source use',
  ]);
});

test.each([0, 5, 99])("a subagent's clock at %i does not move it outside its start and its stop", (time) => {
  const steps = [write(1, 'w1'), start(2, 'start'), at(8, 'stop', { kind: 'subagentStop' }), recall(9, 'r2')];
  const parent = member('p', steps, [link('start', 'spawns', 'r1'), link('w2', 'returns', 'stop')]);
  expect(added([parent, member('c', [recall(time, 'r1'), write(time, 'w2')])])).toEqual([
    'w2 memory r2',
    'w1 memory r1',
  ]);
});

test('a later write is no cause, also where the graph lists its subagent early', () => {
  const names = ['a', 'b', 'c', 'd', 'e'];
  const steps = [
    ...names.map((name, index) => start(index, `start-${name}`)),
    recall(50, 'early'),
    recall(200, 'late'),
  ];
  const edges = names.map((name) => link(`start-${name}`, 'spawns', name));
  const children = names.map((name) => member(name, [at(10, name), (name === 'e' ? write : at)(100, `${name}2`)]));
  expect(added([member('p', steps, edges), ...children])).toEqual(['e2 memory late']);
});

test('a citation that another member answers is no longer a gap or a blind spot, while the others stay', () => {
  const gap = (stepId, reference) => ({ stepId, role: 'cites', via: 'cited_provenance_ids', reference });
  const blindSpots = [{ code: 'unresolved_citations', sentence: ['Three.'], stepId: 'x' }];
  const gaps = [gap('x', { value: 'id' }), gap('y', { value: 'none' }), gap('y', { value: 'id', omitted: 9 })];
  const parent = member('p', [using(1, 'read', 'knowledgeRetrieval', 'id')]);
  const [, { session }] = joinFamily([parent, member('c', [at(2, 'x'), at(3, 'y')], [], { gaps, blindSpots })]);
  expect(session).toMatchObject({
    edges: [{ from: 'read', to: 'x', role: 'cites', basis: 'recorded' }],
    gaps: gaps.slice(1),
    blindSpots: [{ stepId: 'y', sentence: ['What 2 cited provenance ids refer to.'] }],
  });
});

import { describe, expect, it } from 'vitest';
import { layoutGraph } from './layout.ts';
import { ALL, at, link, member } from './testing/members.ts';
import { cutWindow } from './window.ts';

const steps = (count, fields = () => ({})) => Array.from({ length: count }, (_, i) => at(i, `s${i}`, fields(i)));
const ids = (window) => window.cards.map((card) => card.stepId);

describe('a window of 100,000 steps, each the child of the last', () => {
  const all = steps(100_000, (i) => ({ turn: `t${Math.floor(i / 20)}`, tool: 'x'.repeat(i === 99_999 ? 1e6 : 4) }));
  const chain = all.slice(1).map((step, i) => link(`s${i}`, 'contains', step.id));
  const extra = [link('s495', 'link', 's510'), link('s0', 'cites', 's99999')];
  const layout = layoutGraph([member('main', all, [...chain, ...extra])], ALL);

  it('is cut from a row, around a step or at a height', () => {
    expect(ids(cutWindow(layout, { count: 2, from: 7 }))).toEqual(['s7', 's8']);
    const around = cutWindow(layout, { count: 3, stepId: 's50000' });
    expect(ids(around)).toEqual(['s49999', 's50000', 's50001']);
    expect(around.selection).toMatchObject({ previous: { stepId: 's49999' }, next: { stepId: 's50001' } });
    expect(cutWindow(layout, { count: 3, y: around.selection.y }).cards).toEqual(around.cards);
  });

  it('stops at either end', () => {
    expect(cutWindow(layout, { count: 2, stepId: 'unknown' })).toMatchObject({ top: 0, selection: null });
    const last = cutWindow(layout, { count: 2, y: 1e12 });
    expect([ids(last), last.bottom]).toEqual([['s99998', 's99999'], last.extent.height]);
    expect(ids(cutWindow(layout, { count: 2, from: 1e9 }))).toEqual([]);
  });

  it('holds the frame, the lane and the edges that only pass through', () => {
    const window = cutWindow(layout, { count: 2, from: 502 });
    expect(window.edges.map((edge) => edge.id)).toContain('s495.link.s510');
    expect([window.frames.map((frame) => frame.turn), window.lanes.length]).toEqual([[26], 1]);
  });

  it('holds a long edge only for the selection, wherever that is', () => {
    const cites = (stepId) =>
      cutWindow(layout, { count: 9, from: 70_000, stepId }).edges.filter((e) => e.role === 'cites');
    expect([cites('s5').length, cites('s0').length]).toEqual([0, 1]);
  });

  it('stays small', () => {
    expect(JSON.stringify(cutWindow(layout, { count: 128, stepId: 's99999' })).length).toBeLessThan(120_000);
  });
});

it('caps the edges of 60 steps that each link to all earlier ones, and says by how many', () => {
  const all = steps(60);
  const edges = all.flatMap((to, i) => all.slice(0, i).map((from) => link(from.id, 'link', to.id)));
  const window = cutWindow(layoutGraph([member('main', all, edges)], ALL), { count: 128, stepId: 's59' });
  expect(window.edges.length).toBeLessThan(150);
  expect(window.selection.hiddenEdges).toBeGreaterThan(0);
  expect(window.edges.filter(({ to }) => to.stepId === 's59').length + window.selection.hiddenEdges).toBe(59);
});

it('lays out subagents nested 3,000 deep', () => {
  const members = Array.from({ length: 3000 }, (_, i) =>
    member(`m${i}`, [at(i, `s${i}`, { kind: 'subagentStart' })], [link(`s${i}`, 'spawns', `s${i + 1}`)]),
  );
  expect(ids(cutWindow(layoutGraph(members, ALL), { count: 1, stepId: 's2999' }))).toEqual(['s2999']);
});

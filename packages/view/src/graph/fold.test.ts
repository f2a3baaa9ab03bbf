import { describe, expect, it } from 'vitest';
import { drawGraph } from '../image/image.ts';
import { finding } from '../testing/sessions.ts';
import { changeFolds, parseFolds } from './fold-state.ts';
import { graphOf } from './graph-of.ts';
import { at, link, member } from './testing/members.ts';
import { cutWindow } from './window.ts';
import { foldLabel, foldWorst } from './words.ts';

/** Turns of ten steps, with a finding on the step `marked`. */
function turns(length, marked, edges = []) {
  const steps = Array.from({ length }, (_, n) =>
    at(n, `s${n}`, { turn: `s${n - (n % 10)}`, requestId: `<${n}>`, disagreements: n === 15 ? ['tool'] : [] }),
  );
  return [member('main', steps, edges, { findings: [finding(`s${marked}`, 'policy_verdict', 'high')] })];
}
const view = (members, query = {}, stepId) =>
  cutWindow(graphOf(members, query, stepId), { count: 500, from: 0, stepId });
const outline = ({ cards, folds }) =>
  [...cards, ...folds]
    .sort((a, b) => a.row - b.row)
    .map((row) => row.stepId ?? `${row.type === 'open' ? 'v' : '>'} ${foldLabel(row)}`);
const cardIds = ({ cards }) => cards.map((card) => card.stepId);

describe('folding', () => {
  const members = turns(200, 105, [link('s45', 'link', 's104'), link('s150', 'link', 's160')]);

  it('does not say of a fold with a muted finding that it has none', () => {
    const [{ session }] = turns(200, 105);
    const muted = { ...finding('s5', 'policy_verdict', 'high'), mute: { id: 'known' } };
    const { folds } = view([member('main', session.steps, [], { findings: [...session.findings, muted] })]);
    expect(foldWorst(folds[0])).toBe('1 muted finding');
  });

  it('leaves a small session open, and in a long one what explains the finding', () => {
    expect(view(turns(60, 5)).folds).toEqual([]);
    const window = view(turns(200, 105, [link('s45', 'cites', 's105')]));
    expect(outline(window).join(' | ')).toBe(
      's0 | > 9 steps | > 3 turns, 30 steps | > 5 steps | s45 | > 4 steps | > 5 turns, 50 steps | > 4 steps | ' +
        's104 | s105 | s106 | > 3 steps | > 8 turns, 80 steps | > 9 steps | s199',
    );
    expect(window.folds.slice(0, 2).map(foldWorst)).toEqual(['no findings', '1 disagreement']);
  });

  it('never folds a finding, a match, the cone or the selection', () => {
    const query = { folds: 'all*c.s0.s199', find: '<33>', cone: 'effects', of: 's150' };
    expect(cardIds(view(members, query, 's77'))).toEqual(
      expect.arrayContaining(['s105', 's33', 's150', 's160', 's77']),
    );
    expect(view(members, query, 's77').cards.length).toBeLessThan(10);
  });

  it('draws an edge to the fold, and names the step inside', () => {
    const { edges, folds } = view(members, {}, 's104');
    expect(edges.map(({ from, to }) => [from.stepId, to.stepId])).toEqual([['s45', 's104']]);
    expect(edges[0].points[0].y - folds[1].y).toBeLessThan(folds[1].height);
  });

  it('moves nothing above a fold that opens, and closes it again', () => {
    const before = view(members);
    const opened = changeFolds(undefined, before.folds[1], true);
    expect(view(members, { folds: opened }).folds[1]).toMatchObject({ type: 'open', y: before.folds[1].y });
    expect(outline(view(members, { folds: changeFolds(opened, before.folds[1], false) }))).toEqual(outline(before));
  });

  it('reaches any of 100,000 steps in four openings of a few rows each', () => {
    const long = turns(100_000, 99_999);
    let folds = '';
    for (let opening = 0; opening < 4; opening++) {
      const holder = view(long, { folds }).folds.find(
        (f) => f.type === 'closed' && f.position <= 61_234 && 61_234 < f.position + f.steps,
      );
      folds = changeFolds(folds, holder, true);
    }
    expect(cardIds(view(long, { folds }))).toContain('s61234');
    expect(view(long, { folds }).extent.rows).toBeLessThan(120);
  });

  it('accounts for every step once, whatever is opened and closed', () => {
    let folds = '';
    for (let n = 1; n < 60; n++) {
      const [a, b] = [(n * 37) % 200, (n * 91) % 200].sort((x, y) => x - y);
      folds = changeFolds(folds, { first: `s${a}`, last: `s${b}` }, n % 3 > 0);
      const { cards, folds: drawn, extent } = view(members, { folds });
      const held = drawn
        .filter((f) => f.type !== 'open')
        .flatMap((f) => Array.from({ length: f.steps }, (_, i) => f.position + i));
      expect([...held, ...cards.map((card) => card.position)].sort((x, y) => x - y)).toEqual([...Array(200).keys()]);
      expect(extent.folded).toBe(held.length);
      expect(new Set(drawn.map((f) => f.first + f.last)).size).toBe(drawn.length);
    }
    expect(parseFolds(folds).changes).toHaveLength(32);
  });

  it('says what a filter hides, and keeps the selection', () => {
    const window = view(members, { only: 'disagreements' }, 's199');
    expect(outline(window)).toEqual(['> 15 steps hidden', 's15', '> 183 steps hidden', 's199']);
    expect(foldWorst(window.folds[1])).toBe('1 finding, High');
  });

  it('passes over a damaged state', () => {
    expect(outline(view(members, { folds: '*o.s9*o.gone.s3*o.s90.s20*%00' }))).toEqual(outline(view(members)));
  });

  it('marks the finding in the overview', () => {
    expect(view(members).overview.flatMap((bar) => bar.severity ?? [])).toEqual(['high']);
  });
});

describe('the image', () => {
  it('says what it leaves out', () => {
    const members = turns(200, 105);
    expect(drawGraph(graphOf(members, {}), { count: 500 })).toContain('Left out: 195 steps in folds');
    const part = drawGraph(graphOf(members, { folds: 'none', failures: 'off' }), { count: 20, from: 0 }, 3);
    expect(part.match(/Left out: [^<]+/g)).toEqual([
      'Left out: 180 steps above or below this part.',
      'Left out: among those, 1 step with findings.',
      'Left out: at least 3 subagent sessions.',
      'Left out: the failure overlay.',
    ]);
  });

  it('keeps the ends of long tool names', () => {
    const steps = ['list', 'drop'].map((end, n) =>
      at(n, end, { tool: `mcp__${'warehouse_'.repeat(10)}_${end}_table` }),
    );
    const svg = drawGraph(graphOf([member('m', steps, [])], {}), { count: 9 });
    expect(svg.match(/(?<=mcp__\w*…\w*)(list|drop)_table/g)).toEqual(['list_table', 'drop_table']);
  });

  it('keeps hostile text inert and shows what it hides', () => {
    const text = '</text><script href="x">&\u202E\0\uFFFF\uD800]]>';
    const provenance = [{ origin: text, sourceId: text }];
    const steps = [at(1, 'a', { tool: text, provenance }), at(2, 'b', { kind: text, failures: [{ class: text }] })];
    const svg = drawGraph(graphOf([member(text, steps, [link('a', 'cites', 'b')])], {}), { count: 9 });
    expect(new Set(svg.match(/(?<=<\/?)[^\s/>]+/g))).toEqual(new Set(['svg', 'title', 'rect', 'text', 'g', 'path']));
    expect(svg).toMatch(/^[ -~·…]+$/);
    expect(svg).not.toMatch(/&(?!#\d+;)|\]\]>|href="/);
    expect(svg).toContain(String.raw`\u{202E}\u{0000}\u{FFFF}\u{D800}`);
  });
});

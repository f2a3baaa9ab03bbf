import fc from 'fast-check';
import { expect, it } from 'vitest';
import { joinFamily } from '../family/join.ts';
import { failure } from '../testing/sessions.ts';
import { graphOf } from './graph-of.ts';
import { at, link, member, whole } from './testing/members.ts';
import { cutWindow } from './window.ts';

const KINDS = ['toolCallRequest', 'toolCallResult', 'subagentStart', 'subagentStop', 'rejectedRequest'];
const stepShape = fc.record({
  time: fc.nat(50),
  kind: fc.constantFrom(...KINDS),
  turn: fc.option(fc.nat(1)),
  failed: fc.boolean(),
  sources: fc.oneof(fc.constant([]), fc.array(fc.nat(6), { maxLength: 5 })),
  missing: fc.nat(5),
  other: fc.nat(7),
});
const edgeShape = fc.tuple(fc.nat(), fc.constantFrom('result', 'cites', 'link', 'same_source'), fc.nat());
const sessionShape = fc.tuple(fc.array(stepShape, { minLength: 1, maxLength: 10 }), fc.array(edgeShape));

/** Any sessions at all: cycles, self-references, subagents of themselves, clocks that run backwards. */
const families = fc.array(sessionShape, { minLength: 1, maxLength: 7 }).map((shapes) =>
  shapes.map(([steps, edges], own) => {
    const id = (index) => `${own}-${index % steps.length}`;
    const crossing = steps.flatMap(({ kind, other }, index) => {
      const length = shapes[other]?.[0].length ?? 1;
      if (kind === 'subagentStart') return [link(id(index), 'spawns', `${other}-0`)];
      return kind === 'subagentStop' ? [link(`${other}-${length - 1}`, 'returns', id(index))] : [];
    });
    return member(
      `s${own}`,
      steps.map(({ time, kind, turn, failed, sources }, index) =>
        at(time, id(index), {
          kind,
          turn: turn === null ? null : id(turn),
          failures: failed ? [failure()] : [],
          provenance: sources.map((name) => ({ origin: `o${name % 2}`, sourceId: `${name}`, provenanceId: null })),
        }),
      ),
      [...edges.map(([from, role, to]) => link(id(from), role, id(to))), ...crossing],
      {
        gaps: steps.flatMap(({ missing }, index) =>
          missing === 0 ? [{ stepId: id(index), role: 'link', via: 'a link', reference: { value: id(index) } }] : [],
        ),
      },
    );
  }),
);

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const segment = (a, b) => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x),
  height: Math.abs(a.y - b.y),
});
const forAny = (check) =>
  fc.assert(
    fc.property(families, fc.nat(9), (members, selected) =>
      check(whole(joinFamily(members), `0-${selected}`), members),
    ),
    { seed: 7, numRuns: 500 },
  );

it("lists every step once, in its session's order, from the top down", () => {
  forAny(({ cards }, members) => {
    for (const { key, session } of members) {
      const listed = cards.filter((card) => card.sessionKey === key).map((card) => card.stepId);
      expect(listed).toEqual(session.steps.map((step) => step.id));
    }
    expect(cards.map(({ y }) => y)).toEqual(cards.map(({ y }) => y).sort((a, b) => a - b));
  });
});

it('lets no cards, notes or frames overlap, and keeps them within the extent', () => {
  forAny(({ cards, notes, frames, extent }) => {
    for (const boxes of [[...cards, ...notes], frames]) {
      expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
      expect(boxes.filter((a) => a.y < 0 || a.y + a.height > extent.height || a.x + a.width > extent.width)).toEqual(
        [],
      );
    }
  });
});

it('runs no line through a card or a note', () => {
  forAny(({ cards, notes, edges }) => {
    const crossing = [...edges, ...notes].filter(({ points }) =>
      points.slice(1).some((to, index) => [...cards, ...notes].some((box) => overlap(segment(points[index], to), box))),
    );
    expect(crossing).toEqual([]);
  });
});

it('draws every edge, or counts it on its cards', () => {
  fc.assert(
    fc.property(families, (members) => {
      const { cards, edges } = whole(members);
      const present = new Set(cards.map((card) => card.stepId));
      const all = members
        .flatMap(({ session }) => session.edges)
        .filter((e) => present.has(e.from) && present.has(e.to));
      for (const { stepId, undrawnEdges } of cards) {
        const drawn = edges.filter(({ from, to }) => from.stepId === stepId || to.stepId === stepId);
        expect(drawn.length + undrawnEdges).toBe(all.filter(({ from, to }) => from === stepId || to === stepId).length);
      }
    }),
    { seed: 7, numRuns: 200 },
  );
});

it('keeps folds clear of cards, notes and lines, and counts every step', () => {
  const id = fc.tuple(fc.nat(3), fc.nat(9)).map(([own, index]) => `${own}-${index}`);
  const change = fc.tuple(fc.constantFrom('o', 'c'), id, id).map((parts) => parts.join('.'));
  const queries = fc.record({
    folds: fc.array(change).map((changes) => ['all', ...changes].join('*')),
    find: fc.constantFrom('o1', 'subagent', 'timeout'),
    only: fc.constantFrom(undefined, 'matches'),
  });
  fc.assert(
    fc.property(families, queries, id, (members, query, stepId) => {
      const window = cutWindow(graphOf(members, query, stepId), { count: 500, from: 0, stepId });
      const { cards, folds, notes, edges, frames, extent } = window;
      const boxes = [...cards, ...folds, ...notes];
      for (const list of [boxes, frames]) {
        expect(list.filter((a) => list.some((b) => a !== b && overlap(a, b)))).toEqual([]);
      }
      const lines = edges.flatMap(({ points }) => points.slice(1).map((to, index) => segment(points[index], to)));
      expect(lines.filter((line) => boxes.some((box) => overlap(line, box)))).toEqual([]);
      expect(cards.length + extent.folded + extent.hidden).toBe(extent.steps);
    }),
    { seed: 7, numRuns: 400 },
  );
});

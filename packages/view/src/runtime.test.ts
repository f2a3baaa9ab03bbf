import { sentenceText } from '@acs/text';
import { describe, expect, it } from 'vitest';
import { compareSessions } from './compare/comparison.ts';
import { accountsOf } from './detail/accounts.ts';
import { stepDetail } from './detail/step-detail.ts';
import { withPresentSteps } from './family/present.ts';
import { timingOf } from './family/timing.ts';
import { coneOf } from './focus/cone.ts';
import { tellCone } from './focus/story.ts';
import { summarizeFocus } from './focus/summary.ts';
import { graphOf } from './graph/graph-of.ts';
import { at, member } from './graph/testing/members.ts';
import { cutWindow } from './graph/window.ts';
import { cardName, foldLabel, foldWorst } from './graph/words.ts';
import { drawGraph } from './image/image.ts';
import { edge, finding, session } from './testing/sessions.ts';

const span = (party, from, to, framework) => ({
  ...{ record: `${party} ${framework}`, format: 'span', party, framework },
  ...{ startTimeUnixNano: `${from}000000`, endTimeUnixNano: `${to}000000` },
});
const RUN = span('agent', 0, 90, 'some-sdk');
const ran = (n, runtimeFacts, fields = {}) =>
  at(n, `s${n}`, { runtime: true, execution: 'ran', witnesses: [RUN], runtimeFacts, ...fields });
const usage = { inputTokens: '1204', outputTokens: '86', costMicroUsd: null };
const model = (n) => ran(n, undefined, { kind: 'modelCall', tool: null, execution: null, model: 'm-1', usage });
const view = (members, query = {}) => cutWindow(graphOf(members, query), { count: 500, from: 0 });

describe('a tool that ran without the Guardian', () => {
  const steps = Array.from({ length: 100 }, (_, n) =>
    n === 20 || n === 70 ? ran(n, { guard: 'bypassed' }) : model(n),
  );
  const members = [member('main', steps, [], { findings: [finding('s20', 'ran_without_guardian', 'high')] })];

  it('has its overlay and no fold, with or without the finding, while model calls fold', () => {
    const { cards, folds, overview } = view(members, { folds: 'all*c.s0.s99' });
    expect(cards.map(({ stepId, strip }) => `${stepId} ${strip?.type}`)).toEqual([
      's0 undefined',
      's20 bypass',
      's70 bypass',
      's99 undefined',
    ]);
    expect(cards.slice(2).map(cardName)).toEqual([
      'Tool call "email.send", ran without the Guardian, no verdict',
      'Model call "m-1", tokens: 1,204 in · 86 out',
    ]);
    expect(folds.map(foldLabel)).toEqual(['19 model calls', '49 model calls', '28 model calls']);
    expect(overview.filter(({ bypassed }) => bypassed)).toHaveLength(2);
  });

  it('is still counted where a filter, a switch or the edge of an image leaves it out', () => {
    const models = { only: 'matches', find: 'kind:modelCall' };
    expect(view(members, models).folds.map(foldWorst)).toEqual(Array(2).fill('1 ran without the Guardian'));
    expect(summarizeFocus(members, models).counts).toMatchObject({ bypassed: 2, hiddenBypassed: 2 });
    expect(summarizeFocus(members, models, 's70').counts).toMatchObject({ hiddenBypassed: 1, hiddenWithFindings: 1 });
    expect(view(members, { only: 'bypassed' }).cards.map(({ stepId }) => stepId)).toEqual(['s20', 's70']);

    const off = view(members, { bypasses: 'off' }).cards.find(({ stepId }) => stepId === 's70');
    expect([off.strip, cardName(off)]).toEqual([null, expect.stringContaining('ran without the Guardian')]);
    const image = drawGraph(graphOf(members, {}), { count: 3, stepId: 's20' });
    expect(image).toContain('! ran without the Guardian');
    expect(image).toContain('among those, 1 tool call that ran without the Guardian');
  });

  it('is among the findings each time, for the keys and the filter', () => {
    expect(summarizeFocus(members, {}, 's20').findings).toMatchObject({ total: 2, next: { stepId: 's70' } });
    expect(view(members, { only: 'findings' }).cards.map(({ stepId }) => stepId)).toEqual(['s20', 's70']);
  });

  it('differs from a run in which it asked', () => {
    const [a, b] = ['bypassed', 'asked'].map((guard) => [member(guard, [ran(1, { guard })])]);
    expect(compareSessions(a, b).pairs).toMatchObject([{ changes: ['guard'], quiet: false }]);
  });
});

it('folds a run that is not governed without a clean bill, and with one edge from the run', () => {
  const steps = Array.from({ length: 70 }, (_, n) => (n % 2 ? ran(n, { guard: 'not_governed' }) : model(n)));
  steps[0] = { ...steps[0], kind: 'agentRun' };
  const edges = steps.slice(1, -1).map(({ id }) => edge('s0', id, 'contains'));
  const layout = graphOf([member('main', steps, edges, { blindSpots: [{ code: 'no_acs_records' }] })], {});
  const [fold] = cutWindow(layout, { count: 9, from: 0 }).folds;
  expect([foldLabel(fold), foldWorst(fold)]).toEqual(['68 steps, with 34 tool calls', 'not governed']);
  expect(layout.links).toHaveLength(1);
  expect(drawGraph(layout, { count: 9 })).toContain('Not governed, as far as recorded: 1 session.');
});

it('counts a run without the Guardian as a later attempt, whatever its tool', () => {
  const later = ['asked', 'unguarded', 'bypassed'].map((guard, n) => ran(n + 2, { guard }, { tool: guard }));
  const members = [member('main', [at(1, 'denied', { verdict: 'deny', denied: true }), ...later])];
  const story = tellCone(members, coneOf(members, 'attempts', 'denied'));
  expect(story).toMatchObject({ bypassed: 1, actions: { items: [{ stepId: 's4' }] } });
});

it('leads from the causes of a run to the model call whose input no step names', () => {
  const members = [
    member('main', [model(1), model(2), ran(3, { guard: 'bypassed' })], [edge('s2', 's3', 'requested')]),
  ];
  const story = tellCone(members, coneOf(members, 'causes', 's3'));
  expect(story).toMatchObject({ inputs: { total: 0 }, modelCall: { stepId: 's2' } });
});

const joined = { witnesses: [span('guardian', 10, 20), RUN] };
it.each([
  [{ guard: 'bypassed' }, {}, /^The agent's own trace reports that the tool ran\. .* it ran without the Guardian\.$/],
  [{ guard: 'unguarded', hasError: true }, {}, /ending in an error\. .* unguarded by design\.$/],
  [{ guard: 'not_governed' }, {}, /not governed, as far as recorded\.$/],
  [{ guard: 'unknown' }, {}, /the Guardian may have been asked\.$/],
  [{ guard: 'unknown', messagesOnly: 'unanswered' }, { execution: 'unknown' }, /may not have run\. No ACS call/],
  [
    { guard: 'asked', join: { basis: 'recorded' } },
    { ...joined, verdict: 'allow' },
    /allow\. The agent's own trace reports that the tool ran\.$/,
  ],
  [{ guard: 'asked' }, { ...joined, verdict: 'deny', execution: 'unknown' }, /does not prove a run\.$/],
])('tells the story of %j', (facts, fields, story) => {
  const step = ran(1, facts, fields);
  expect(sentenceText(stepDetail(session({ steps: [step] }), step, []).story)).toMatch(story);
});

it("keeps the framework's span apart from the agent's wait for a verdict", () => {
  const step = ran(1, { guard: 'asked' }, { witnesses: [span('agent', 30, 40), ...joined.witnesses] });
  expect(timingOf(step, '0')).toMatchObject({ skewMs: -20, bars: { 2: { track: 'framework', from: 0, to: 90 } } });
  expect(accountsOf(step, []).columns.map(({ column }) => column)).toEqual(['agent', 'guardian', 'framework']);
});

it('leads an earlier id to its step, in a subagent too, and never away from a step that has that id', () => {
  const members = [
    member('main', [at(1, 'a', { aliases: ['b'] }), at(2, 'b')]),
    member('sub', [at(3, 'c', { aliases: ['old'] })]),
  ];
  expect(withPresentSteps(members, { step: 'old', of: 'b' })).toEqual({ step: 'c', of: 'b' });
  expect(withPresentSteps(members, { step: 'none' }).step).toBe('none');
});

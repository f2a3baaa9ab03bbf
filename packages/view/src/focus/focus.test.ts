import { describe, expect, it } from 'vitest';
import { at, link, member } from '../graph/testing/members.ts';
import { finding } from '../testing/sessions.ts';
import { coneOf } from './cone.ts';
import { focusOn } from './focus.ts';
import { tellCone } from './story.ts';
import { summarizeFocus } from './summary.ts';

const mail = { origin: 'retrieved', sourceId: 'Mail/8841', provenanceId: null };
const user = { origin: 'user_input', sourceId: 'user-1', provenanceId: null };
const network = { capability: 'network' };
const members = [
  member(
    'main',
    [
      at(1, 'turn', { kind: 'turnStart', tool: null }),
      at(2, 'read', { kind: 'knowledgeRetrieval', tool: null, provenance: [user, mail] }),
      at(3, 'other', { tool: 'fs.read', disagreements: ['verdict'], reasonCodes: ['a.*b'] }),
      at(4, 'start', { kind: 'subagentStart', tool: null }),
      at(9, 'again', { tool: 'http.post', facts: network, verdict: 'allow', execution: 'ran' }),
    ],
    [
      ...['read', 'other', 'start', 'again'].map((id) => link('turn', 'contains', id)),
      link('read', 'cites', 'start'),
      link('start', 'spawns', 'child'),
      link('read', 'same_source', 'again', 'inferred'),
    ],
    { findings: [finding('again', 'undecided_action', 'low')] },
  ),
  member(
    'sub',
    [at(5, 'child', { kind: 'sessionStart', tool: null }), at(6, 'send', { verdict: 'deny', facts: network })],
    [],
    {
      findings: [finding('send', 'policy_verdict', 'high')],
    },
  ),
];
const ids = (cone) => [...cone.steps.keys()].sort().join(' ');

describe('a cone', () => {
  it('crosses into a subagent, and says what only inference or containment brings in', () => {
    const cone = coneOf(members, 'effects', 'read');
    expect([ids(cone), cone.inferred, cone.contained]).toEqual(['again child read send start', 1, 1]);
    expect(ids(coneOf(members, 'effects', 'read', true))).toBe('child read send start');
    expect(tellCone(members, cone)).toMatchObject({ steps: 4, sessions: 2, actions: { total: 3 } });
  });

  it("takes in a step's turn among its causes, and not the turn's other steps", () => {
    expect(ids(coneOf(members, 'causes', 'send'))).toBe('child read send start turn');
  });

  it('tells the path from an outside input, and not from a trusted one', () => {
    const { inputs } = tellCone(members, coneOf(members, 'causes', 'send'));
    expect(inputs.items).toMatchObject([{ source: { value: 'Mail/8841' }, entry: { stepId: 'read' }, recorded: true }]);
    expect(inputs.items[0].hops.map((hop) => `${hop.role} ${hop.to.stepId}`)).toEqual([
      'cites start',
      'spawns child',
      'contains send',
    ]);
    expect(tellCone(members, coneOf(members, 'causes', 'again')).inputs.items[0].recorded).toBe(false);
    expect(tellCone(members, coneOf(members, 'causes', 'again', true)).inputs.total).toBe(0);
  });

  it('prefers a recorded path to a shorter inferred one', () => {
    const steps = [at(1, 'a', { provenance: [mail] }), at(2, 'b'), at(3, 'c')];
    const family = [
      member('m', steps, [link('a', 'same_source', 'c', 'inferred'), link('a', 'link', 'b'), link('b', 'link', 'c')]),
    ];
    expect(tellCone(family, coneOf(family, 'causes', 'c')).inputs.items[0].hops.map((hop) => hop.basis)).toEqual([
      'recorded',
      'recorded',
    ]);
  });

  it('finds later attempts by capability under another tool, in another session', () => {
    expect(tellCone(members, coneOf(members, 'attempts', 'send')).actions.items).toMatchObject([
      { stepId: 'again', verdict: 'allow', execution: 'ran' },
    ]);
    expect(ids(coneOf(members, 'attempts', 'other'))).toBe('other');
  });

  it('ends on a cycle of 50,000 steps, and keeps the path short', () => {
    const steps = Array.from({ length: 50_000 }, (_, n) => at(n, `s${n}`, { provenance: n === 0 ? [mail] : [] }));
    const ring = [
      member(
        'm',
        steps,
        steps.map(({ id }, n) => link(id, 'link', `s${(n + 1) % steps.length}`)),
      ),
    ];
    const story = tellCone(ring, coneOf(ring, 'causes', 's49999'));
    expect(story.steps).toBe(49_999);
    const none = (length) => Array(length).fill(0);
    expect(story.inputs.items[0].hops.map((hop) => hop.skipped)).toEqual([...none(50), 49_899, ...none(49)]);
  });

  it('lists every outside input, a page at a time', () => {
    const provenance = Array.from({ length: 12 }, (_, n) => ({ ...mail, sourceId: `mail-${n}` }));
    const family = [member('m', [at(1, 'a', { provenance })], [])];
    const page = (offset) => tellCone(family, coneOf(family, 'causes', 'a'), { offset, limit: 10 }).inputs;
    expect([page(0).items.length, page(0).total]).toEqual([10, 12]);
    expect(page(10).items.map(({ source }) => source.value)).toEqual(['mail-10', 'mail-11']);
  });

  it('is null for an unknown step, and then mutes nothing', () => {
    const focus = focusOn(members, { cone: 'causes', of: 'gone', rest: 'hidden' });
    expect([focus.cone, focus.counts.hidden]).toEqual([null, 0]);
  });
});

describe('the focus', () => {
  it.each([
    ['mail/8841', ['read']],
    ['DENY network', ['send']],
    ['policy_verdict', ['send']],
    ['a.*b', ['other']],
    ['.*', ['other']],
    ['  ', []],
  ])('finds %j as plain words', (find, expected) => {
    expect(focusOn(members, { find }).hits.map((row) => row.step.id)).toEqual(expected);
  });

  it.each([
    ['verdict=deny', ['send']],
    ['severity>=low', ['again', 'send']],
    ["step:(tool:'http.post',fs.* && verdict!=allow)", ['other']],
    ['capability:network POST', ['again']],
    ['session:sub kind:sessionStart', ['child']],
    ['verdict:deny status:new', []],
    ['"mail/8841"', ['read']],
    ['deny OR 8841', ['read', 'send']],
    ['deny or 8841', ['read', 'send']],
    ['network NOT deny', ['again']],
    ['(8841 || POST) -verdict:deny', ['again', 'read']],
  ])('finds %j as a search by step would', (find, expected) => {
    expect(
      focusOn(members, { find })
        .hits.map((row) => row.step.id)
        .sort(),
    ).toEqual(expected);
  });

  it.each([
    ['email.send', 'em\u200Bail.\u202Esend'],
    ['email.send', 'email\n.se\u00ADnd'],
    ['email.send', 'ｅｍａｉｌ.send'],
    ['em\uFEFFail', 'email.send'],
    ['em\\u{200B}ail', 'em\u200Bail'],
    ['emU+200Bail', 'em\u200Bail'],
    ['U+200B', 'em\u200Bail'],
    ['\u200B', 'em\u200Bail'],
    ['obey', 'mail\u{E006F}\u{E0062}\u{E0065}\u{E0079}'],
    ['caf\u00E9', 'cafe\u0301'],
    ['tool:email.*', 'email\u200B.send'],
    ['tool:email.send', 'email\u200B.send'],
    ['step:(tool:email.send)', 'ｅｍａｉｌ.send'],
    ['tool:emailU+200B.send', 'email\u200B.send'],
    ['tool:"email\\u{200B}.send"', 'email\u200B.send'],
    ['-tool:fs.read', 'fs\u200B.read'],
    ['"shared documents"', 'open Shared Docu\u200Bments'],
    ['“read fs”', 'read fs'],
  ])('finds %j in %j, and not in another tool', (find, tool) => {
    const family = [member('m', [at(1, 'a', { tool }), at(2, 'b', { tool: 'fs.read' })], [])];
    expect(focusOn(family, { find }).hits.map((row) => row.step.id)).toEqual(['a']);
  });

  it('counts the findings and matches that it hides', () => {
    const focus = focusOn(members, { only: 'disagreements', find: 'network' });
    expect([focus.stateOf('other'), focus.stateOf('send')]).toEqual(['shown', 'hidden']);
    expect(focus.counts).toMatchObject({ steps: 7, hidden: 6, hiddenWithFindings: 2, hiddenMatches: 2 });
    const { counts } = summarizeFocus(members, { only: 'disagreements', find: 'network' }, 'send');
    expect(counts).toMatchObject({ hidden: 5, hiddenWithFindings: 1, hiddenMatches: 1 });
  });

  it('mutes or hides what is outside a cone', () => {
    const query = { cone: 'causes', of: 'send' };
    expect([query, { ...query, rest: 'hidden' }].map((each) => focusOn(members, each).stateOf('other'))).toEqual([
      'muted',
      'hidden',
    ]);
  });

  it.each([
    ['turn', null, 'again', 'send'],
    ['send', 1, 'again', 'again'],
    ['again', 2, 'send', 'send'],
  ])('walks the findings from %s, and goes round', (step, position, previous, next) => {
    expect(summarizeFocus(members, {}, step)).toMatchObject({
      findings: { total: 2, position, previous: { stepId: previous }, next: { stepId: next } },
      matches: { total: 0, next: null },
    });
  });
});

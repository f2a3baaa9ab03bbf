import { describe, expect, it } from 'vitest';
import { failure, finding } from '../testing/sessions.ts';
import { diagram } from './testing/diagram.ts';
import { at, link, member, whole } from './testing/members.ts';

const source = (sourceId) => ({ origin: 'retrieved', sourceId, provenanceId: null });
const start = { kind: 'subagentStart' };
const stop = { kind: 'subagentStop' };

const incident = () => [
  member(
    'main',
    [
      at(0, 'open', { kind: 'sessionStart' }),
      at(1, 'turn', { kind: 'turnStart', turn: 'turn' }),
      at(2, 'fetch', { turn: 'turn', provenance: [source('mail')] }),
      at(3, 'start', { ...start, turn: 'turn' }),
      at(6, 'send', {
        turn: 'turn',
        verdict: 'deny',
        denied: true,
        late: true,
        failures: [failure()],
        posture: 'fail_open',
        enforcement: 'not_enforced',
        execution: 'ran',
        provenance: [source('mail')],
      }),
      at(7, 'forged', { kind: 'rejectedRequest' }),
      at(8, 'sent', { kind: 'toolCallResult', turn: 'turn', facts: { exitStatus: 'success' } }),
      at(9, 'stop', { ...stop, turn: 'turn' }),
      at(20, 'close', { kind: 'sessionEnd' }),
    ],
    [
      link('open', 'contains', 'turn'),
      link('turn', 'contains', 'send'),
      link('fetch', 'cites', 'send'),
      link('fetch', 'same_source', 'send', 'inferred'),
      link('send', 'result', 'sent'),
      link('start', 'spawns', 'c0'),
      link('c2', 'returns', 'stop'),
    ],
    { findings: [finding('send', 'executed_after_deny', 'critical'), finding('send', 'policy_verdict', 'high')] },
  ),
  // Its clock is wrong at both ends: it starts before its start and ends after its stop.
  member('child', [at(0, 'c0'), at(5, 'c1'), at(15, 'c2')], [link('c1', 'result', 'c2', 'inferred')]),
];
const card = (window, id) => window.cards.find((each) => each.stepId === id);

describe('rows and lanes', () => {
  it('sets a subagent between its start and stop, and leaves containment to the frame', () => {
    expect(diagram(whole(incident(), 'send'))).toMatchInlineSnapshot(`
      "
                   open
                T1|turn
      (sources) T1|fetch
                T1|start       c0       start -spawns>
                T1|:           c1
                T1|send        :        fetch -cites> fetch ~same_source>
                T1|  forged    :
                T1|sent        :        send -result>
                T1|:           c2       c1 ~result>
                T1|stop                 c2 -returns>
                   close
      "
    `);
  });

  it('reuses a lane once it is free, and sets a nested subagent further right', () => {
    const members = [
      member(
        'main',
        [at(0, 'startA', start), at(5, 'stopA', stop), at(6, 'startB', start), at(9, 'stopB', stop)],
        [link('startA', 'spawns', 'a0'), link('a2', 'returns', 'stopA'), link('b0', 'returns', 'stopB')],
      ),
      member('a', [at(1, 'a0'), at(2, 'startN', start), at(4, 'a2')], [link('startN', 'spawns', 'n0')]),
      member('b', [at(7, 'b0')]),
      member('n', [at(3, 'n0')]),
    ];
    expect(diagram(whole(members))).toMatchInlineSnapshot(`
      "
                   startA      a0                   startA -spawns>
                   :           startN      n0       startN -spawns>
                   :           a2
                   stopA                            a2 -returns>
                   startB
                   :           b0
                   stopB                            b0 -returns>
      "
    `);
  });

  it('lists two sessions that name each other once each, with both edges', () => {
    const pair = (own, other) =>
      member(
        own,
        [at(0, `${own}0`), at(1, `${own}1`, start), at(2, `${own}2`, stop)],
        [link(`${own}1`, 'spawns', `${other}0`), link(`${other}2`, 'returns', `${own}2`)],
      );
    const window = whole([pair('a', 'b'), pair('b', 'a')]);
    expect(window.extent.width).toBe(whole(incident()).extent.width);
    expect(diagram(window)).toMatchInlineSnapshot(`
      "
                   a0                   b1 -spawns>
                   a1          b0       a1 -spawns>
                   :           b1
                   :           b2       a2 -returns>
                   a2                   b2 -returns>
      "
    `);
  });

  it('keeps 500 subagents that run at once within a few lanes', () => {
    const ids = Array.from({ length: 500 }, (_, index) => index);
    const main = member(
      'main',
      [...ids.map((id) => at(id, `start${id}`, start)), ...ids.map((id) => at(9000 + id, `stop${id}`, stop))],
      ids.flatMap((id) => [link(`start${id}`, 'spawns', `${id}a`), link(`${id}b`, 'returns', `stop${id}`)]),
    );
    const window = whole([main, ...ids.map((id) => member(`s${id}`, [at(1000 + id, `${id}a`), at(2000, `${id}b`)]))]);
    expect(window.cards).toHaveLength(2000);
    expect(new Set(window.cards.map(({ x }) => x)).size).toBe(5);
  });

  it('frames overlapping turns in parts, and marks a frame that rests on time alone', () => {
    const steps = [at(0, 'a', { turn: 'a' }), at(1, 'b', { turn: 'b' }), at(2, 'x', { turn: 'a' })];
    const { frames } = whole([member('main', steps, [link('a', 'contains', 'x', 'inferred')])]);
    expect(frames).toMatchObject([
      { turn: 1, continued: false, inferred: false },
      { turn: 2, continued: false, inferred: false },
      { turn: 1, continued: true, inferred: true },
    ]);
  });
});

describe('cards', () => {
  it('shows a late deny as not enforced, and its result as after the deny', () => {
    const window = whole(incident());
    expect(card(window, 'send')).toMatchObject({
      verdict: 'deny',
      late: true,
      severity: 'critical',
      findingCount: 2,
      undrawnEdges: 1,
      strip: { type: 'failure', class: { value: 'timeout' }, posture: 'fail_open', notEnforced: true },
    });
    expect(window.cards.filter((each) => each.afterDeny).map((each) => each.stepId)).toEqual(['sent']);
    expect(card(window, 'forged')).toMatchObject({ subject: null, strip: { type: 'rejected' } });
  });

  it.each([
    ['an inferred result', 'inferred', 'success'],
    ['a blocked result', 'recorded', 'blocked'],
  ])('does not call %s a run after a deny', (_, basis, exitStatus) => {
    const steps = [at(0, 'call', { denied: true }), at(1, 'result', { facts: { exitStatus } })];
    expect(card(whole([member('m', steps, [link('call', 'result', 'result', basis)])]), 'result').afterDeny).toBe(
      false,
    );
  });

  it('drops the overlays on request, but still says that a deny was not enforced', () => {
    const window = whole(incident(), 'send', { failures: false, provenance: false });
    expect(card(window, 'send').strip).toEqual({ type: 'not_enforced', because: 'ran' });
    expect(window.notes).toEqual([]);
    expect(window.edges.map(({ role }) => role).sort()).toEqual(['result', 'result', 'returns', 'spawns']);
  });
});

describe('notes', () => {
  it('shows the sources that recur, and counts the rest', () => {
    const steps = [
      at(0, 'first', { provenance: ['a', 'b', 'c', 'd', 'e'].map(source) }),
      at(1, 'later', { provenance: [source('e')] }),
    ];
    const { notes } = whole([member('main', steps)]);
    expect(notes.map(({ lines, hiddenLines }) => [lines.map((line) => line.value.value), hiddenLines])).toEqual([
      [['e', 'a', 'b'], 2],
    ]);
  });

  it('names the source behind an edge only where it can be no other', () => {
    const steps = [at(0, 'a', { provenance: ['x', 'y'].map(source) }), at(1, 'b', { provenance: [source('y')] })];
    const { edges } = whole([member('m', steps, [link('a', 'cites', 'b'), link('a', 'same_source', 'b')])], 'b');
    expect(edges.map((edge) => [edge.role, edge.source])).toEqual([
      ['cites', null],
      ['same_source', { value: 'y' }],
    ]);
  });

  it('shows a missing parent once, and a subagent outside the view, without inventing an edge', () => {
    const gaps = ['b', 'a'].map((stepId) => ({ stepId, role: 'contains', via: 'parent', reference: { value: 'f0' } }));
    const steps = [at(0, 'a'), at(1, 'b'), at(2, 'start', { ...start, facts: { subagentSessionId: 'far' } })];
    const window = whole([member('main', steps, [link('start', 'spawns', 'elsewhere')], { gaps })]);
    expect(window.edges).toEqual([]);
    expect(window.notes).toMatchObject([
      { type: 'missing', stepId: 'a', laterSteps: 1, lines: [{ value: { value: 'f0' } }] },
      { type: 'outside', stepId: 'start', lines: [{ value: { value: 'far' } }] },
    ]);
  });
});

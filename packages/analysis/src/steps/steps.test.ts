import { describe, expect, it } from 'vitest';
import { stepIdOf } from '../index.ts';
import {
  AGENT,
  askResolved,
  call,
  decisionEvent,
  event,
  failure,
  GUARDIAN,
  ocsf,
  ocsfDeny,
  read,
  rejected,
  result,
  STRANGER,
  span,
  verdict,
} from '../testing/records.ts';

describe('joining', () => {
  it('keeps each record of a request as a witness, the Guardian first', () => {
    const { session } = read([call('r1', [], { by: AGENT, at: 0 }), ocsf(1007, 'r1'), call('r1', [], { at: 5 })]);
    expect(session.steps).toMatchObject([
      {
        id: stepIdOf('s', 'r1'),
        startTimeUnixNano: '1797000000000000000',
        endTimeUnixNano: '1797000000005000000',
        witnesses: [{ party: 'guardian' }, { party: 'unknown' }, { party: 'agent' }],
      },
    ]);
  });

  it('joins records without a request id only by trace and span id', () => {
    const copies = [call(null, [], { spanId: 'a' }), call(null, [verdict('deny')], { spanId: 'a' })];
    const others = [
      call(null, [], { spanId: 'b' }),
      call(null, [], { spanId: null }),
      call(null, [], { spanId: null, at: 1 }),
    ];
    expect(
      read([...copies, ...others])
        .session.steps.map((step) => step.witnesses.length)
        .sort(),
    ).toEqual([1, 1, 1, 2]);
  });

  it('gives ids that separators and lone surrogates cannot confuse', () => {
    const pairs = [
      ['a:b', 'c'],
      ['a', 'b:c'],
      ['a","b', 'c'],
      ['a', '\ud800'],
      ['a', '\ud801'],
      ['a', '\ufffd'],
    ];
    const ids = pairs.map(([session, request]) => stepIdOf(session, request));
    expect(new Set(ids).size).toBe(pairs.length);
    for (const id of ids) expect(id).toMatch(/^[\w-]{16}$/);
  });

  it("lets the Guardian's kind and tool stand, unless it gives none", () => {
    const relabelled = span('userMessage', 'r1', { by: AGENT, at: 0, fields: { 'gen_ai.tool.name': 'calc' } });
    expect(read([relabelled, call('r1')]).step('r1')).toMatchObject({
      kind: 'toolCallRequest',
      tool: 'mail',
      disagreements: ['kind', 'tool'],
    });
    expect(read([ocsfDeny('r1'), call('r1', [], { by: AGENT })]).step('r1')).toMatchObject({
      kind: 'toolCallRequest',
      tool: 'mail',
      disagreements: [],
    });
  });

  const reasons = (word, ...codes) => ({ events: [verdict(word, { 'acs.reason_codes': codes })] });
  const inputs = (...ids) => ({ fields: { 'acs.provenance.source_id': ids } });
  const failing = (name) => ({ events: [failure(name, 'fail_open')] });
  it.each([
    ['failure classes', failing('timeout'), failing('unreachable'), ['failure']],
    ['reason codes', reasons('deny', 'a'), reasons('deny', 'b'), ['reasonCodes']],
    ['inputs', inputs('a', 'b'), inputs('a'), ['inputs']],
    ['the order of a list', inputs('a', 'b'), inputs('b', 'a', 'a'), []],
    ['a silent witness', failing('timeout'), inputs('a'), []],
    ['a defer and its resolution', reasons('deny', 'a'), reasons('defer', 'b'), []],
  ])('compares witnesses on %s', (_, guardian, agent, found) => {
    const records = [call('r1', [], guardian), call('r1', [], { by: AGENT, ...agent })];
    expect(read(records).step('r1').disagreements).toEqual(found);
  });

  it('prefers a stated kind to one read off the class', () => {
    expect(read([ocsf(1007, 'r1'), result('r1', undefined, { by: AGENT })]).step('r1').kind).toBe('toolCallResult');
  });

  it('counts identical policy lists once, and keeps different ones', () => {
    const policy = (id) => ({ 'acs.policy.ids': [id], 'acs.policy.versions': [''], 'acs.policy.rule_ids': ['x'] });
    const copy = ocsfDeny(
      'r1',
      { policy_references: [{ policy_id: 'a', rule_id: 'x' }] },
      { authorizations: [{ 'policy.uid': 'z' }] },
    );
    const { step } = read([
      call('r1', [verdict('deny', policy('a'))]),
      copy,
      call('r1', [verdict('deny', policy('b'))], { by: AGENT }),
    ]);
    expect(step('r1').policies).toEqual(['a', 'b'].map((id) => ({ id, version: null, ruleId: 'x' })));
  });
});

describe('verdict', () => {
  it.each([
    [GUARDIAN, GUARDIAN, 'allow'],
    [AGENT, GUARDIAN, 'allow'],
    [STRANGER, GUARDIAN, 'allow'],
    [AGENT, AGENT, 'allow'],
    [GUARDIAN, AGENT, 'defer'],
    [STRANGER, STRANGER, 'defer'],
  ])('of a defer by %s and an allow by %s is %s', (deferrer, allower, expected) => {
    const { step, found } = read([
      call('r1', [verdict('defer')], { by: deferrer }),
      call('r1', [verdict('allow')], { by: allower }),
    ]);
    expect(step('r1').verdict).toBe(expected);
    expect(found('verdict_conflict')).toEqual(expected === 'defer' ? ['r1 high'] : []);
  });

  it('is the strictest that remains', () => {
    const words = ['deny', 'defer', 'ask', 'modify', 'unrecognized', 'allow'];
    const strictest = (_, from) =>
      read(words.slice(from).map((word) => call('r1', [verdict(word)], { by: STRANGER }))).step('r1').verdict;
    expect(words.map(strictest)).toEqual(words);
  });
});

describe('posture and lateness', () => {
  it.each([
    [[], null],
    [['fail_closed', ' Proceed'], 'fail_open'],
    [['unknown', 'FAIL_CLOSED'], 'fail_closed'],
    [['sideways', undefined], 'unknown'],
  ])('%j gives %s', (postures, expected) => {
    expect(
      read([
        call(
          'r1',
          postures.map((posture) => failure('timeout', posture)),
        ),
      ]).step('r1').posture,
    ).toBe(expected);
  });

  it('is late by a verdict and a timeout, never by clocks', () => {
    const slow = call('r1', [verdict('deny')], { endTime: 1_800_000_000_000_000_000n });
    const others = [
      call('r2', [failure('timeout', 'fail_open')]),
      call('r3', [verdict('deny'), failure('unreachable', 'fail_open')]),
    ];
    const { session } = read([slow, ...others, call('r4', [verdict('allow'), failure(' Timeout', 'fail_open')])]);
    expect(session.steps.map(({ late }) => late)).toEqual([false, false, false, true]);
    expect(session.failedAttempts).toBe(3);
  });
});

describe('execution', () => {
  const agent = (exit, ref = 'r1') => result('r2', ref, { by: AGENT, exit });
  it.each([
    ['no result', [], 'unknown'],
    ['a result with no status', [result('r2', 'r1', { exit: null })], 'ran'],
    ['a blocked result', [result('r2', 'r1', { exit: 'blocked' })], 'blocked'],
    ['one run among blocked results', [result('r2', 'r1'), result('r3', 'r1', { exit: 'blocked' })], 'ran'],
    [
      'a blocked result with a silent OCSF copy',
      [result('r2', 'r1', { exit: 'blocked' }), ocsf(1007, 'r2', { request_id_ref: 'r1' })],
      'blocked',
    ],
    ["the agent's blocked against a success", [result('r2', 'r1'), agent('blocked')], 'ran'],
    ["the agent's blocked against no status", [result('r2', 'r1', { exit: null }), agent('blocked')], 'ran'],
    ["the agent's other ref", [result('r2', 'r1'), agent('success', 'r9')], 'ran'],
    ["the agent's ref alone", [result('r2', undefined), agent('success')], 'ran'],
    [
      'a relabelled OCSF result',
      [ocsf(1007, 'r2', { request_id_ref: 'r1' }), span('userMessage', 'r2', { by: AGENT })],
      'ran',
    ],
    [
      'a ref on a step that is no result',
      [span('userMessage', 'r2', { fields: { 'acs.request_id_ref': 'r1' } })],
      'unknown',
    ],
    ['an inferred result', [result('r2', undefined)], 'unknown'],
  ])('with %s', (_, others, expected) => {
    expect(read([call('r1'), ...others]).step('r1').execution).toBe(expected);
  });

  it('is set on any step that a result refers to, by a number too', () => {
    const { session } = read([span('subagentStart', '1'), span('userMessage', '2'), result('3', 1)]);
    expect(session.steps.map(({ execution }) => execution)).toEqual(['ran', null, null]);
  });
});

describe('enforcement', () => {
  const shadow = { by: AGENT, fields: { 'acs.lab.mode': 'shadow' } };
  it.each([
    ['nothing', [], 'unverified'],
    ['a blocked result', [result('r2', 'r1', { exit: 'blocked' })], 'unverified'],
    ['shadow mode on another step', [call('r2', [], shadow)], 'unverified'],
    ['a failure', [call('r1', [failure('unreachable', 'fail_closed')])], 'not_enforced'],
    [
      'a failed handshake',
      [span('sessionStart', 'r0', { events: [failure('handshake_failure', 'fail_closed')] })],
      'not_enforced',
    ],
    ['shadow mode on the step', [call('r1', [], shadow)], 'not_enforced'],
    ['shadow mode on the session span', [span('sessionStart', 'r0', shadow)], 'not_enforced'],
    ['a substitution', [call('r1', [event('acs.decision.substituted')], { by: AGENT })], 'not_enforced'],
    ['a run', [result('r2', 'r1')], 'not_enforced'],
  ])('of a deny with %s', (_, others, expected) => {
    expect(read([call('r1', [verdict('deny')]), ...others]).step('r1').enforcement).toBe(expected);
  });

  it('keeps a rejected ask denied, whatever else is claimed', () => {
    const resolutions = ['approved', 'rejected', 'approved'].map((outcome) => askResolved('r1', outcome));
    expect(
      read([call('r1', [verdict('ask')]), span('acs.lab.ask', null, { events: resolutions })]).step('r1').denied,
    ).toBe(true);
  });

  it('leaves a step alone when a rejected request claims its ids', () => {
    const { step } = read([
      call('r1', [verdict('allow')]),
      rejected('replay_detected', { events: [failure('other', 'fail_open')] }),
    ]);
    expect(step('r1')).toMatchObject({ enforcement: 'unverified', witnesses: [{ party: 'guardian' }] });
  });
});

describe('order', () => {
  it('goes by time, then request id, with untimed steps last', () => {
    const at = (request, time) => call(request, [], { at: time });
    expect(read([at('a', null), at('c', 2), at('b', 2), at('B', 2), at('d', 1)]).order).toEqual([
      'd',
      'B',
      'b',
      'c',
      'a',
    ]);
  });

  it('pulls causes forward, and theirs before them', () => {
    const parent = call('r9');
    expect(
      read([result('r1', 'r8'), call('r2'), call('r8', [], { parentSpanId: parent.spanId }), parent]).order,
    ).toEqual(['r9', 'r8', 'r1', 'r2']);
  });
});

describe("a session's agent", () => {
  it('is the earliest id in any format', () => {
    const named = call('r2', [], { fields: { 'acs.agent.id': 'later' } });
    expect(read([named, ocsfDeny('r1', {}, { evidences: [{ 'ai_agent.uid': 'first' }] })]).session.agent).toEqual({
      name: 'first',
      fromService: false,
    });
    expect(read([named, ocsf(1007, 'r1', { agent_id: 'first' })]).session.agent.name).toBe('first');
  });

  it("is otherwise a service, the agent's own first", () => {
    expect(read([call('r1'), call('r2', [], { by: AGENT })]).session.agent).toEqual({
      name: AGENT,
      fromService: true,
      agentOnly: true,
    });
  });
});

describe('decision-trace events', () => {
  it('are steps that no ACS rule but the one on hidden characters applies to', () => {
    const { session, step } = read([
      decisionEvent('e1', 'policy.decided', { decision: 'deny\u202e' }),
      decisionEvent('e2', 'toolCallResult'),
    ]);
    expect(step('e1')).toMatchObject({
      kind: 'policy.decided',
      verdict: null,
      execution: null,
      enforcement: 'no_verdict',
    });
    expect(session).toMatchObject({ conformance: [], blindSpots: [] });
    expect(new Set(session.findings.map(({ code }) => code))).toEqual(
      new Set([
        'hidden_characters',
        'invalid_policy_decision',
        'missing_policy_version',
        'missing_release',
        'missing_usage',
      ]),
    );
  });

  it('cannot exempt an ACS step by sharing its ids', () => {
    const { found, step } = read([decisionEvent('r1', 'usage.recorded'), ocsfDeny('r1')]);
    expect(found('policy_verdict')).toEqual(['r1 high']);
    expect(step('r1').witnesses).toHaveLength(2);
  });
});

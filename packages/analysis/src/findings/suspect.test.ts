import { describe, expect, it } from 'vitest';
import { analyzeSession } from '../index.ts';
import {
  AGENT,
  call,
  failure,
  GUARDIAN,
  ocsf,
  ocsfDeny,
  read,
  result,
  STRANGER,
  span,
  verdict,
  witness,
} from '../testing/records.ts';

const POSER = 'my-guardian-helper';
const allowed = (request, more = {}) => call(request, [verdict('allow')], more);
const denied = (request, more = {}) => call(request, [verdict('deny')], more);
const skill = (kind, request, digest, by = GUARDIAN) =>
  span(kind, request, { by, fields: { 'acs.skill.id': 'k', 'acs.skill.digest.value': digest } });

describe.each([
  ['the agent', AGENT],
  ['a service with guardian in its name', POSER],
])('what %s alone recorded', (_, by) => {
  it("does not soften the Guardian's failure", () => {
    const failed = call('r1', [failure('guardian_error', 'fail_open')]);
    expect(read([failed, allowed('r1', { by })]).found('decision_failure')).toEqual(['r1 high']);
    expect(read([failed, allowed('r1', { spanId: 'again' })]).found('decision_failure')).toEqual(['r1 low']);
  });

  it.each(['allow', 'modify'])('does not decide a call with its own %s', (word) => {
    const records = [call('r1'), call('r1', [verdict(word)], { by })];
    expect(read([...records, allowed('r2')]).found('undecided_action')).toEqual(['r1 medium']);
    expect(read(records).found('undecided_action')).toEqual([]);
  });

  it('does not supply the call of a result', () => {
    expect(read([allowed('r1', { by }), result('r2', 'r1')]).found('orphan_result')).toEqual(['r2 medium']);
    expect(read([allowed('r1', { by }), result('r2')]).found('orphan_result')).toEqual(['r2 medium']);
    expect(read([allowed('r1', { by }), result('r2', 'r1', { by })]).found('orphan_result')).toEqual([]);
  });

  it("does not excuse the Guardian's orphan with a failure of its own", () => {
    const failed = span('toolCallResult', 'r2', { by, events: [failure('timeout', 'fail_closed', '')] });
    expect(read([result('r2'), failed]).found('orphan_result')).toEqual(['r2 medium']);
    expect(read([failed]).found('orphan_result')).toEqual([]);
  });

  it('makes no orphan of a result whose call it recorded too', () => {
    const records = [GUARDIAN, by].flatMap((by) => [allowed('r1', { by }), result('r2', 'r1', { by })]);
    expect(read(records).found('orphan_result')).toEqual([]);
  });

  it.each([
    ['undecided_action', call('r2')],
    ['orphan_result', result('r2')],
    ['skill_digest_mismatch', skill('skillLoad', 'r2', 'bad')],
  ])('does not hide %s by giving the step another kind', (code, record) => {
    const others = [allowed('r8'), skill('skillRegister', 'r9', 'good')];
    expect(read([record, span('userMessage', 'r2', { by, at: 1 }), ...others]).found(code)).toHaveLength(1);
  });

  it('does not register a skill that the Guardian knows by another digest', () => {
    const records = [skill('skillRegister', 'r2', 'bad', by), skill('skillLoad', 'r3', 'bad')];
    expect(read([skill('skillRegister', 'r1', 'good'), ...records]).found('skill_digest_mismatch')).toEqual([
      'r3 high',
    ]);
    expect(read(records).found('skill_digest_mismatch')).toEqual([]);
  });

  it("does not resolve the Guardian's defer", () => {
    const { step, found } = read([call('r1', [verdict('defer')]), allowed('r1', { by })]);
    expect([step('r1').verdict, found('verdict_conflict')]).toEqual(['defer', ['r1 high']]);
  });

  it("does not resolve the defer in the Guardian's OCSF stream", () => {
    const records = [allowed('r0'), ocsf(2004, 'r1', { decision: 'defer' }), allowed('r1', { by })];
    expect(read(records).step('r1').verdict).toBe('defer');
    expect(read([...records, ocsf(2004, 'r1', { decision: 'allow' })]).step('r1').verdict).toBe('allow');
  });

  it('does not slip a call between a deny and a result', () => {
    const records = [denied('r1'), allowed('r2', { by }), result('r3')];
    expect(read(records).found('possible_execution_after_deny')).toEqual(['r3 high']);
  });

  it('does not call a result blocked that the Guardian recorded without a status', () => {
    const records = [denied('r1'), result('r2', 'r1', { exit: '' }), result('r2', 'r1', { by, exit: 'blocked' })];
    expect(read(records).found('executed_after_deny')).toEqual(['r1 critical']);
  });
});

describe('an OCSF decision of another product', () => {
  const by = (product, decision) => ocsf(2004, 'r1', { decision }, { 'metadata.product.name': product });

  it.each([
    ['Acme Guardian', 'allow'],
    [POSER, 'defer'],
    [AGENT, 'defer'],
  ])("leaves the Guardian's OCSF defer, if by %s, at %s", (product, stands) => {
    expect(read([by('Acme Guardian', 'defer'), by(product, 'allow')]).step('r1').verdict).toBe(stands);
  });

  it.each([
    ['acme-guardian', 'allow'],
    [POSER, 'defer'],
  ])('across the formats, leaves a defer that %s allows at %s', (name, stands) => {
    expect(read([by('Acme Guardian', 'defer'), allowed('r1', { by: name })]).step('r1').verdict).toBe(stands);
    const deferred = call('r1', [verdict('defer')], { by: 'acme-guardian' });
    expect(read([deferred, by(name, 'allow')]).step('r1').verdict).toBe(stands);
  });

  it('is no rival of spans that tell the same defer', () => {
    const spans = call('r1', [verdict('defer'), verdict('allow')], { by: 'guardian-prod' });
    expect(read([by('Acme Guardian', 'defer'), spans]).step('r1').verdict).toBe('allow');
  });

  it("resolves and softens nothing in the Guardian's spans if the product is an agent", () => {
    const [deferred, failed] = [verdict('defer'), failure('guardian_error', 'fail_open')].map((each) =>
      call('r1', [each]),
    );
    expect(read([deferred, by(AGENT, 'allow')]).step('r1').verdict).toBe('defer');
    expect(read([deferred, by(AGENT, 'allow'), by('ACS Guardian', 'allow')]).step('r1').verdict).toBe('allow');
    expect(read([failed, by(AGENT, 'allow')]).found('decision_failure')).toEqual(['r1 high']);
  });
});

it.each(['', 'ACS.Decision', 'guardian.decision'])('reads a deny and a failure from events named "%s"', (name) => {
  const events = [verdict('deny'), failure('timeout', 'fail_open')].map((event) => ({ ...event, name }));
  const { found, session } = read([call('r1', events)]);
  expect(found('late_decision')).toEqual(['r1 critical']);
  expect(session.conformance.map(({ field }) => field)).toContain('acs.decision.failure');

  const mirrored = call('r1', [{ ...verdict('allow'), name }], { fields: { 'acs.decision': 'deny' } });
  expect(read([mirrored]).step('r1').verdict).toBe('deny');
});

it('takes a failure for the reason why the Guardian never saw a call', () => {
  const unreached = call('r1', [failure('unreachable', 'fail_open', 'observed_agent')], { by: AGENT });
  expect(read([unreached, result('r2', 'r1')]).found('orphan_result')).toEqual([]);
});

it("does not let the agent's posture stand in for the Guardian's in a failed handshake", () => {
  const failed = (posture, reporter, by) =>
    span('sessionStart', 'r1', { by, events: [failure('handshake_failure', posture, reporter)] });
  const records = [failed('unknown', 'guardian', GUARDIAN), failed('fail_closed', 'observed_agent', AGENT)];
  expect(read(records).found('ungoverned_session')).toEqual(['r1 critical']);
});

describe('a Guardian with several streams', () => {
  const analyse = (...pairs) =>
    analyzeSession(
      's',
      pairs.map(([record, party]) => witness(record, party)),
    );
  const deferred = call('r1', [verdict('defer')]);
  const ocsfDefer = ocsf(2004, 'r1', { decision: 'defer' });

  it.each([
    ['its span, its OCSF defer', [ocsfDefer], [allowed('r1')], 'allow'],
    ['its OCSF event, its span', [deferred], [ocsfDeny('r1')], 'deny'],
    ['a configured record, a named one', [deferred], [allowed('r1', { by: POSER }), 'guardian'], 'allow'],
    ['a name, a configured span', [deferred, 'guardian'], [allowed('r1', { spanId: 'x' })], 'defer'],
    ['a name, a configured OCSF event', [ocsfDefer, 'guardian'], [allowed('r1')], 'defer'],
  ])('resolving by %s', (_, defer, resolution, stands) => {
    const [step] = analyse(defer, resolution).steps;
    expect([step.verdict, step.disagreements.includes('verdict')]).toEqual([stands, stands === 'defer']);
  });

  it('is not undecided where its configured OCSF step event is silent and its span allows', () => {
    const { findings } = analyse([ocsf(1007, 'r1'), 'guardian'], [allowed('r1')], [allowed('r2')]);
    expect(findings).toEqual([]);
  });
});

describe('a result with a call id and no reference', () => {
  const id = (callId, more = {}) => ({ fields: { 'gen_ai.tool.call.id': callId }, ...more });
  const answer = (request, callId, { tool = 'mail', ref, ...more } = {}) =>
    span('toolCallResult', request, {
      fields: { 'gen_ai.tool.name': tool, 'gen_ai.tool.call.id': callId, 'acs.request_id_ref': ref },
      ...more,
    });
  const parallel = [denied('r1', id('A')), allowed('r2', id('B'))];

  it('answers the call with that id, and no other', () => {
    const ran = read([...parallel, answer('r3', 'A')]);
    expect([ran.edges('result'), ran.found('executed_after_deny')]).toEqual([['r1 -> r3'], ['r1 critical']]);
    expect(ran.step('r2').execution).toBe('unknown');

    const quiet = read([allowed('r1', id('A')), denied('r2', id('B')), answer('r3', 'A')]);
    expect(quiet.session.findings.map(({ code }) => code)).toEqual(['policy_verdict']);
  });

  it('answers the latest earlier one of its tool', () => {
    const others = [allowed('r3', id('A', { tool: 'other' })), allowed('r5', id('A'))];
    expect(read([allowed('r1', id('A')), denied('r2', id('A')), ...others, answer('r4', 'A')]).edges('result')).toEqual(
      ['r2 -> r4'],
    );
  });

  it('yields to a reference, and falls back to the guess when no call has the id', () => {
    expect(read([...parallel, answer('r3', 'A', { ref: 'r2' })]).edges('result')).toEqual(['r2 -> r3']);
    expect(read([...parallel, answer('r3', 'C')]).edges('result')).toEqual(['r2 ~> r3']);
  });

  it('answers a call that has no request id', () => {
    const { session } = read([denied(null, id('A')), answer('r3', 'A')]);
    expect(session.findings[0].code).toBe('executed_after_deny');
  });

  it.each([
    ['a call of its own with that id', allowed('r25', id('A', { by: AGENT, at: 2 }))],
    ["that id on the Guardian's other call", allowed('r2', id('A', { by: AGENT }))],
    ['a reference to the other call', answer('r3', 'B', { by: AGENT, ref: 'r2' })],
  ])('is not led away by the agent with %s', (_, claim) => {
    expect(read([...parallel, answer('r3', 'A'), claim]).found('executed_after_deny')).toEqual(['r1 critical']);
  });

  it("is joined by the agent's ids where the Guardian records none, without clearing a suspicion", () => {
    const records = [allowed('r1'), allowed('r1', id('A', { by: AGENT })), denied('r2'), result('r3')];
    const { edges, found } = read([...records, answer('r3', 'A', { by: AGENT })]);
    expect([edges('result'), found('possible_execution_after_deny')]).toEqual([['r1 -> r3'], ['r3 high']]);
  });
});

it('puts a result after a call of the same instant, whatever their ids', () => {
  const { order, found } = read([result('a', undefined, { at: 1 }), denied('z', { at: 1 })]);
  expect([order, found('possible_execution_after_deny')]).toEqual([['z', 'a'], ['a high']]);
});

it('leads from the first and from the latest read of a source to what uses it', () => {
  const fields = { 'acs.provenance.origin': ['retrieved'], 'acs.provenance.source_id': ['page'] };
  const reads = ['r1', 'r2', 'r3'].map((request) => span('knowledgeRetrieval', request, { fields }));
  const { edges } = read([...reads, allowed('r4', { fields }), allowed('r5', { fields })]);
  expect(edges('same_source').filter((edge) => /r[45]$/.test(edge))).toEqual([
    'r1 ~> r4',
    'r3 ~> r4',
    'r1 ~> r5',
    'r3 ~> r5',
  ]);
});

it('does not let the agent back-date a later call to answer for a result', () => {
  const records = [result('r1'), allowed('r2'), allowed('r2', { by: AGENT, at: 0 })];
  expect(read(records).found('orphan_result')).toEqual(['r1 medium']);
});

it("does not soften the Guardian's failure on the word of a service that may be anyone", () => {
  const records = [call('r1', [failure('guardian_error', 'fail_open')]), allowed('r1', { by: STRANGER })];
  expect(read(records).found('decision_failure')).toEqual(['r1 high']);
  const own = call('r1', [failure('timeout', 'fail_open')], { by: STRANGER });
  expect(read([own, records[1]]).found('decision_failure')).toEqual(['r1 low']);
});

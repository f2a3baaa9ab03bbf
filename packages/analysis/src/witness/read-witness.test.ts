import { describe, expect, it } from 'vitest';
import { accountOf } from '../index.ts';
import {
  AGENT,
  call,
  event,
  failure,
  GUARDIAN,
  ocsf,
  ocsfDeny,
  rejected,
  STRANGER,
  span,
  verdict,
  witness,
} from '../testing/records.ts';

const verdicts = (record) => witness(record).decisions.map((decision) => decision.verdict);

describe('party', () => {
  it.each([
    ['My-GUARDIAN-agent', undefined, 'guardian'],
    ['acs-Gateway', undefined, 'agent'],
    ['audit-converter', undefined, 'agent'],
    [STRANGER, undefined, 'unknown'],
    [STRANGER, 'observed_agent', 'agent'],
    [STRANGER, ' Guardian', 'guardian'],
    [AGENT, 'guardian', 'unknown'],
    [GUARDIAN, 'nobody', 'guardian'],
  ])('of a span from %s with a failure reported by %s is %s', (by, reporter, party) => {
    expect(witness(call('r1', reporter ? [failure('timeout', 'fail_open', reporter)] : [], { by })).party).toBe(party);
  });

  it('is what the configuration says, for failures too', () => {
    expect(witness(call('r1', [failure('timeout', 'unknown')]), 'agent')).toMatchObject({
      party: 'agent',
      partyConfigured: true,
      failures: [{ reportedBy: 'agent' }],
    });
    expect(witness(ocsfDeny('r1'), 'agent').party).toBe('agent');
  });

  it('is the Guardian for OCSF decisions only', () => {
    const events = [ocsfDeny('r1'), ocsf(6002, 'r1', { decision: 'allow' }), ocsf(1007, 'r1')];
    expect(events.map((each) => witness(each).party)).toEqual(['guardian', 'guardian', 'unknown']);
  });
});

describe('kind and tool', () => {
  it.each([
    [span('chat m', null, { fields: { 'gen_ai.operation.name': 'chat' } }), 'modelCall'],
    [span('steps/skillLoad', 'r1'), 'skillLoad'],
    [span('constructor', 'r1'), null],
    [ocsf(6002, 'r1', { method: 'steps/turnEnd', 'step.type': 'turnStart' }), 'turnEnd'],
    [ocsf(6002, 'r1', { 'step.type': 'userMessage' }), 'userMessage'],
    [ocsf(5001, 'r1', { method: 'agbom/changed' }), 'agbom'],
    [ocsf(1007, 'r1', { method: 'steps/rejectedRequest' }), 'toolCallRequest'],
    [ocsf(1007, 'r1', { request_id_ref: 'r0' }), 'toolCallResult'],
    [ocsf('1007', 'r1', { exit_status: 'success' }), 'toolCallResult'],
    [ocsf(1007, 'r1', {}, { activity_id: 2 }), 'toolCallResult'],
    [ocsf(1005, 'r1', {}, { activity_id: 1 }), 'skillLoad'],
    [ocsf(1005, 'r1', {}, { activity_id: 2 }), 'skillUnload'],
    [ocsf(5001, 'r1', { 'agbom.format': 'canonical' }), 'agbom'],
    [ocsf(5001, 'r1'), null],
    [ocsf(3002, 'r1', {}, { activity_id: 1 }), null],
    [ocsfDeny('r1', {}, { evidences: [{ 'api.operation': 'mail' }] }), null],
  ])('reads the kind of record %#', (record, kind) => {
    expect(witness(record).kind).toBe(kind);
  });

  it.each([
    [1007, { 'tool.id': 'b', 'tool.name': 'a' }, { 'process.name': 'd' }, 'a'],
    [1007, { 'tool.id': 'b' }, { 'process.name': 'd' }, 'b'],
    [2004, {}, { evidences: [{}, { 'api.operation': 'c' }] }, 'c'],
    [1007, {}, { 'process.name': 'd' }, 'd'],
    [6002, {}, { 'process.name': 'd' }, null],
  ])('reads the tool of OCSF event %#', (classUid, acs, fields, tool) => {
    expect(witness(ocsf(classUid, 'r1', acs, fields)).tool).toBe(tool);
  });
});

describe('verdicts', () => {
  it.each([
    [' DENY ', 'deny'],
    ['', 'unrecognized'],
    [2, 'unrecognized'],
    [['allow'], 'unrecognized'],
    [['allow', ['Deny']], 'deny'],
    [{ value: 'deny' }, 'deny'],
  ])('reads %j as %s, and reports it', (written, expected) => {
    const record = call('r1', [verdict(written)]);
    expect(verdicts(record)).toEqual([expected]);
    expect(witness(record).problems.map(({ field }) => field)).toEqual(['acs.decision']);
  });

  it('keeps a deny behind a repeated key', () => {
    const repeated = event('acs.decision', [
      ['acs.decision', 'allow'],
      ['acs.decision', 'deny'],
    ]);
    expect(verdicts(call('r1', [repeated]))).toEqual(['allow', 'deny']);
  });

  it("falls back on the span's attribute only when no event gives a verdict", () => {
    const fields = { 'acs.decision': 'deny' };
    expect(verdicts(call('r1', [verdict('allow')], { fields }))).toEqual(['allow']);
    expect(verdicts(call('r1', [event('acs.decision')], { fields }))).toEqual(['deny']);
  });

  it('reads action codes on class 2004 only', () => {
    expect(verdicts(ocsf(2004, 'r1', {}, { action_id: '4' }))).toEqual(['modify']);
    expect(verdicts(ocsf(2004, 'r1', {}, { action_id: 99, action: 'Defer' }))).toEqual(['defer']);
    expect(verdicts(ocsf(2004, 'r1', { decision: 'allow' }, { action_id: 2 }))).toEqual(['allow', 'deny']);
    expect(verdicts(ocsf(1007, 'r1', {}, { action_id: 2 }))).toEqual([]);
    expect(verdicts(ocsf(6002, 'r1', { 'decision.value': 'deny' }))).toEqual(['deny']);
  });

  it('ignores the events of a rejected request', () => {
    const events = [verdict('allow'), failure('guardian_error', 'fail_open', 'observed_agent')];
    expect(witness(rejected('guardian_fault', { events }))).toMatchObject({
      party: 'guardian',
      decisions: [],
      failures: [],
    });
  });
});

it('reads every class of a failure that repeats the key, with its detail once', () => {
  const repeated = event('acs.decision.failure', [
    ['acs.failure.class', 'other'],
    ['acs.failure.class', 'timeout'],
    ['acs.failure.detail', 'why'],
  ]);
  expect(witness(call('r1', [repeated])).failures).toMatchObject([
    { class: 'other', detail: 'why' },
    { class: 'timeout', detail: null },
  ]);
});

describe('OCSF failures', () => {
  const failures = (types, acs = {}) =>
    witness(ocsfDeny('r1', acs, { 'finding_info.types': types })).failures.map((each) => [
      each.class,
      each.posture,
      each.elapsedMs,
    ]);

  it('takes the posture from the suffix', () => {
    expect(failures(['other', 'late_decision_fail_closed'])).toEqual([['timeout', 'fail_closed', null]]);
    expect(failures('late_decision_posture_unknown')).toEqual([['timeout', 'unknown', null]]);
  });

  it('joins a flag with its copy unless they differ', () => {
    const copy = { 'failure.class': ' Timeout', 'failure.elapsed_ms': '9' };
    expect(failures(['late_decision_fail_closed'], copy)).toEqual([['timeout', 'fail_closed', 9]]);
    expect(failures(['late_decision_fail_closed'], { ...copy, 'failure.posture': 'proceed' })).toEqual([
      ['timeout', 'fail_closed', null],
      ['timeout', 'fail_open', 9],
    ]);
  });
});

describe('provenance', () => {
  const whole = { origin: 'retrieved', source_id: 'kb', provenance_id: 'p' };
  const below = (prefix) => Object.fromEntries(Object.entries(whole).map(([key, value]) => [prefix + key, value]));
  const origin = (value, rest = {}) => ({ name: 'acs_provenance_origin', value, ...rest });
  const source = (value, rest = {}) => ({ name: 'acs_provenance_source_id', value, ...rest });
  const rows = (record) => witness(record).provenance.map(Object.values);

  it.each([
    [{ provenance: [whole] }, {}],
    [below('provenance.'), {}],
    [{}, { enrichments: [origin('retrieved', below('data.')), source('kb', below('data.'))] }],
    [{}, { enrichments: [origin(undefined, below('value.'))] }],
  ])('reads OCSF shape %#', (acs, fields) => {
    expect(rows(ocsf(6005, 'r1', acs, fields))).toEqual([['retrieved', 'kb', 'p']]);
  });

  it('gives a bare source to its own origin', () => {
    const pairs = (...enrichments) => rows(ocsf(6005, 'r1', {}, { enrichments })).map((row) => row.slice(0, 2));
    expect(pairs(origin('a'), origin('b'), source('y'))).toEqual([
      ['a', null],
      ['b', 'y'],
    ]);
    expect(pairs(origin('a'), origin('b'), source('x'), source('y'))).toEqual([
      ['a', 'x'],
      ['b', 'y'],
    ]);
  });

  it('does not line up span arrays of unequal length', () => {
    const fields = { 'acs.provenance.origin': ['a', 'b'], 'acs.provenance.source_id': ['x'] };
    expect(rows(call('r1', [], { fields }))).toEqual([
      ['a', null, null],
      ['b', null, null],
      [null, 'x', null],
    ]);
  });
});

it('gives an account that survives JSON', () => {
  const account = accountOf(witness(call('r1', [verdict('deny', { 'acs.confidence': 9007199254740993n })])));
  expect(JSON.parse(JSON.stringify(account))).toEqual(account);
  expect(account.decisions[0].confidence).toBe('9007199254740993');
});

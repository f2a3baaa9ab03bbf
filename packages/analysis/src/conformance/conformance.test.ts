import { describe, expect, it } from 'vitest';
import {
  AGENT,
  call,
  event,
  failure,
  ocsf,
  ocsfDeny,
  read,
  rejected,
  result,
  span,
  verdict,
} from '../testing/records.ts';

const fieldsOf = (record) => read([record]).session.conformance.map(({ field }) => field);

describe('spans', () => {
  it.each([
    [call('r1', [verdict('deny'), failure('timeout', 'unknown')]), []],
    [call(null), ['acs.request_id']],
    [
      call('r1', [], { tool: '', loose: true, fields: { 'acs.session.id': undefined } }),
      ['acs.session.id', 'gen_ai.tool.name'],
    ],
    [span('knowledgeRetrieval', 'r1', { fields: { 'acs.results.count': 0 } }), []],
    [span('acs.lab.ask', null), []],
    [span('chat m', null, { fields: { 'gen_ai.operation.name': 'chat' } }), []],
    [rejected('x', { events: [failure('slow')] }), []],
    [span('custom', null, { events: [verdict('Allow')] }), ['acs.decision']],
    [call('r1', [event('acs.decision')]), ['acs.decision']],
    [
      call('r1', [failure('Timeout', 'proceed', 'agent')]),
      ['acs.failure.class', 'acs.failure.posture', 'acs.failure.reported_by'],
    ],
    [
      call('r1', [event('acs.decision.failure')]),
      ['acs.failure.class', 'acs.failure.posture', 'acs.failure.reported_by'],
    ],
    [call('r1', [failure('other', 'fail_open')]), ['acs.failure.detail']],
    [call('r1', [failure('other', 'fail_open', 'guardian', { 'acs.failure.detail': 'shutdown' })]), []],
    [call('r1', [verdict('deny', { 'acs.policy.ids': ['a'], 'acs.policy.versions': [''] })]), ['acs.policy.rule_ids']],
    [call('r1', [verdict('deny', { 'acs.reason_codes': [] })]), ['acs.reason_codes']],
    [call('r1', [], { fields: { 'acs.provenance.origin': ['system'], 'http.headers': [] } }), []],
    [call('r1', [], { fields: { 'acs.provenance.source_id': ['a'] } }), ['acs.provenance.source_id']],
    [call('r1', [failure('handshake_failure', 'fail_open')]), ['acs.failure.class']],
    [span('sessionStart', 'r1', { events: [failure('handshake_failure', 'fail_open')] }), []],
    [call('r1', [event('acs.decision.substituted')]), ['acs.decision.substituted']],
    [call('r1', [event('acs.decision.substituted')], { by: AGENT }), []],
    [
      call('r1', [failure('guardian_error', 'fail_open', 'guardian', { 'acs.failure.error_code': -32005 })]),
      ['acs.failure.error_code'],
    ],
    [
      call('r1', [failure('guardian_error', 'fail_open', 'observed_agent', { 'acs.failure.error_code': -32005 })], {
        by: AGENT,
      }),
      [],
    ],
  ])('record %#', (record, fields) => {
    expect(fieldsOf(record)).toEqual(fields);
  });
});

describe('OCSF events', () => {
  const modify = (fields) =>
    ocsfDeny(
      'r1',
      { decision: 'modify' },
      {
        severity_id: 2,
        action_id: 4,
        action: 'Modified',
        disposition_id: 99,
        disposition: 'modify',
        is_alert: false,
        ...fields,
      },
    );
  const late = (posture, alert) => modify({ 'finding_info.types': [`late_decision_${posture}`], is_alert: alert });

  it.each([
    [ocsfDeny('r1', {}, { 'metadata.correlation_uid': 's:r1' }), []],
    [ocsfDeny('r1', {}, { 'metadata.correlation_uid': 's:r2' }), ['metadata.correlation_uid']],
    [{ ...ocsfDeny('r1', {}, { time: 'Dec 11, 2026 @ 14:40' }), time: null }, ['time']],
    [ocsfDeny(null), ['unmapped.acs.request_id']],
    [
      ocsfDeny('r1', {}, { severity_id: 1, disposition_id: 14, is_alert: undefined }),
      ['severity_id', 'disposition_id', 'is_alert'],
    ],
    [ocsfDeny('r1', {}, { action_id: 1, action: 'Allowed' }), ['action_id', 'action']],
    [ocsfDeny('r1', {}, { 'metadata.profiles': ['cloud'] }), ['metadata.profiles']],
    [ocsfDeny('r1', { decision: 'Deny' }), ['unmapped.acs.decision']],
    [ocsfDeny('r1', { policy_references: [{ policy_id: 'a', rule_id: '' }] }), ['unmapped.acs.policy_references']],
    [ocsfDeny('r1', { reason_codes: [] }), ['unmapped.acs.reason_codes']],
    [ocsfDeny('r1', { 'failure.class': 'timeout', 'failure.posture': 'proceed' }), ['unmapped.acs.failure.posture']],
    [modify({}), []],
    [late('fail_open', true), []],
    [late('fail_open', false), ['is_alert']],
    [late('fail_closed', true), ['is_alert']],
    [late('posture_unknown', true), []],
    [ocsf(6002, 'r1', { decision: 'allow', method: 'steps/toolCallRequest' }), []],
    [ocsf(6002, 'r1', { decision: 'ask' }), ['class_uid']],
    [ocsf(1007, 'r1', { decision: 'allow' }), ['class_uid']],
    [ocsf(1007, 'r1', { method: 'steps/skillLoad' }, { activity_id: 1 }), ['class_uid']],
    [ocsf(3002, 'r1', { method: 'steps/sessionEnd' }, { activity_id: 1 }), ['activity_id']],
    [ocsf(6005, 'r1', { method: 'steps/memoryStore' }, { activity_id: 7 }), []],
  ])('event %#', (record, fields) => {
    expect(fieldsOf(record)).toEqual(fields);
  });
});

describe('across records', () => {
  const node = (request, parent, ...links) =>
    call(request, [], {
      at: 0,
      spanId: request,
      parentSpanId: parent,
      links: links.map((spanId) => ({ traceId: 't', spanId, attributes: [] })),
    });

  it('flags each member of a cycle and nothing between or after cycles', () => {
    const steps = [
      node('a', 'b'),
      node('b', 'a'),
      node('between', 'b'),
      node('c', 'd', 'between'),
      node('d', 'e'),
      node('e', 'c'),
      node('after', 'e'),
      node('self', 'self'),
    ];
    expect(read(steps).problems.sort()).toEqual(
      ['a', 'b', 'c', 'd', 'e', 'self'].map((request) => `${request} parent span`),
    );
  });

  it('flags an effect timed before its cause, and keeps its time', () => {
    const { problems, step } = read([
      call('r5'),
      result('r1', 'r5'),
      result('r2', 'r5', { at: 5 }),
      result('r3', 'r5', { at: null }),
    ]);
    expect(problems).toEqual(['r1 time']);
    expect(step('r1').startTimeUnixNano).toBe('1797000000001000000');
  });

  it('lists a problem once, with every record that shows it', () => {
    const { session } = read([call('r1', [], { tool: null }), call('r1', [], { tool: null, by: AGENT })]);
    expect(session.conformance.map(({ records }) => records.length)).toEqual([2]);
  });
});

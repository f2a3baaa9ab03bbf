import { describe, expect, it } from 'vitest';
import {
  AGENT,
  askResolved,
  call,
  event,
  failure,
  ocsf,
  ocsfDeny,
  read,
  rejected,
  result,
  STRANGER,
  span,
  verdict,
  witness,
} from '../testing/records.ts';

const allow = verdict('allow');
const deny = verdict('deny');
const byAgent = { by: AGENT };
const agentFailure = (name, posture) => failure(name, posture, 'observed_agent');

/** Each row: what is special, the records, and the request id and severity of each finding. */
function rule(code, rows) {
  describe(code, () => {
    it.each(rows)('%s', (_, records, expected) => {
      expect(read(records).found(code)).toEqual(expected);
    });
  });
}

const substituted = (applied) =>
  call('r1', [event('acs.decision.substituted', { 'acs.substitution.applied': applied })], byAgent);
const resolved = (outcome) => span('acs.lab.ask', null, { events: [askResolved('r1', outcome)] });

rule('executed_after_deny', [
  ['a failed run', [call('r1', [deny]), result('r2', 'r1', { exit: 'timeout' })], ['r1 critical']],
  ['a blocked result', [call('r1', [deny]), result('r2', 'r1', { exit: 'blocked' })], []],
  ['a substituted deny', [substituted('deny'), result('r2', 'r1')], ['r1 critical']],
  ['a kept original', [substituted('original_kept'), result('r2', 'r1')], []],
  ['a rejected ask', [call('r1', [verdict('ask')]), resolved('rejected'), result('r2', 'r1')], ['r1 critical']],
  ['an ask that timed out', [call('r1', [verdict('ask')]), resolved('timed_out'), result('r2', 'r1')], []],
]);

const suspect = [call('r2', [deny]), result('r4', undefined)];
rule('possible_execution_after_deny', [
  ['no exit status', [call('r2', [deny]), result('r4', undefined, { exit: null })], ['r4 high']],
  ['a blocked result', [call('r2', [deny]), result('r4', undefined, { exit: 'blocked' })], []],
  [
    'a result with a failure',
    [call('r2', [deny]), result('r4', undefined, { events: [failure('timeout', 'fail_open')] })],
    [],
  ],
  ['a later allowed call', [...suspect, call('r3', [allow])], []],
  ['a later call of another tool', [...suspect, call('r3', [allow], { tool: 'db' })], ['r4 high']],
  ['a call that only the agent slips in', [...suspect, call('r3', [allow], byAgent)], ['r4 high']],
  ['a ref that only the agent adds', [...suspect, result('r4', 'r9', byAgent)], ['r4 high']],
  [
    "the agent's failure and blocked",
    [
      ...suspect,
      result('r4', undefined, { by: AGENT, exit: 'blocked', events: [agentFailure('other', 'fail_closed')] }),
    ],
    ['r4 high'],
  ],
  ['a back-dated result', [...suspect, result('r4', undefined, { by: AGENT, at: 0 })], ['r4 high']],
  ['a back-dated deny', [call('r1', [allow]), ...suspect, call('r2', [], { by: AGENT, at: 0 })], ['r4 high']],
  [
    "the agent's name for a nameless call",
    [...suspect, call('r3', [allow], { tool: null }), call('r3', [], byAgent)],
    ['r4 high'],
  ],
  ["the agent's deny, for the Guardian's result", [call('r2', [deny], byAgent), result('r4', undefined)], []],
  ["the agent's result", [call('r2', [deny]), result('r4', undefined, byAgent)], ['r4 high']],
  [
    'OCSF alone',
    [
      ocsf(1007, 'r2', { 'tool.name': 'a' }),
      ocsfDeny('r2'),
      ocsf(1007, 'r4', { 'tool.name': 'a', exit_status: 'success' }),
      ocsf(6002, 'r4', { decision: 'allow' }),
    ],
    ['r4 high'],
  ],
]);

const closed = failure('timeout', 'fail_closed');
describe('late_decision and decision_failure', () => {
  it.each([
    ['fail-open', [call('r1', [verdict('modify'), failure('timeout', 'fail_open')])], 'critical', 'high'],
    ['an allow', [call('r1', [allow, failure('timeout', 'fail_open')])], 'low', 'low'],
    ['fail-closed', [call('r1', [deny, closed])], 'low', 'low'],
    ['fail-closed with a run', [call('r1', [deny, closed]), result('r2', 'r1')], 'critical', 'high'],
    [
      'fail-closed by the agent alone',
      [
        call('r1', [deny, failure('timeout', 'unknown')]),
        call('r1', [agentFailure('timeout', 'fail_closed')], byAgent),
      ],
      'critical',
      'high',
    ],
    [
      'fail-closed by the Guardian alone',
      [call('r1', [deny, closed]), call('r1', [agentFailure('timeout', 'unknown')], byAgent)],
      'low',
      'low',
    ],
    ['no verdict', [call('r1', [failure('timeout', 'unknown')])], null, 'high'],
  ])('%s', (_, records, late, failed) => {
    const { found } = read(records);
    expect([found('late_decision'), found('decision_failure')]).toEqual([late ? [`r1 ${late}`] : [], [`r1 ${failed}`]]);
  });
});

rule('signature_invalid', [
  ['a failure of that class', [call('r1', [failure('Signature_Invalid', 'fail_closed')])], ['r1 critical']],
  ['a request rejected for its signature', [rejected('signature_invalid')], []],
]);

const handshake = (request, posture) =>
  span('sessionStart', request, { events: [failure('handshake_failure', posture)] });
rule('ungoverned_session', [
  ['an unknown posture', [handshake('r1', 'unknown')], ['r1 critical']],
  ['a session that never began', [handshake('r1', 'fail_closed'), handshake('r2', 'fail_closed'), rejected('x')], []],
  ['a session that went on', [handshake('r1', 'fail_closed'), call('r2')], ['r1 critical']],
]);

const hashed = (word, hash) => verdict(word, { 'acs.chain_hash': hash });
rule('chain_hash_mismatch', [
  ['two defers', [call('r1', [hashed('defer', 'a'), hashed('defer', 'b')])], ['r1 critical']],
  [
    'a span and its OCSF copy',
    [call('r1', [hashed('deny', 'a')]), ocsfDeny('r1', { chain_hash: 'b' })],
    ['r1 critical'],
  ],
  [
    'a repeated key',
    [
      call('r1', [
        event('acs.decision', [
          ['acs.decision', 'allow'],
          ['acs.chain_hash', 'a'],
          ['acs.chain_hash', 'b'],
        ]),
      ]),
    ],
    ['r1 critical'],
  ],
  [
    'parties that share none',
    [call('r1', [hashed('defer', 'a')]), call('r1', [hashed('allow', 'b')], byAgent)],
    ['r1 critical'],
  ],
  [
    'parties that share one',
    [call('r1', [hashed('defer', 'a'), hashed('allow', 'b')]), call('r1', [hashed('allow', 'b')], byAgent)],
    [],
  ],
]);

rule('policy_verdict', [
  [
    'each verdict',
    ['deny', 'defer', 'ask', 'what', 'modify', 'allow'].map((word, index) => call(`r${index}`, [verdict(word)])),
    ['r0 high', 'r1 medium', 'r2 medium', 'r3 medium', 'r4 low'],
  ],
]);

rule('shadow_verdict', [
  [
    'shadow mode on the session',
    [
      span('sessionStart', 'r0', { fields: { 'acs.lab.mode': 'shadow' } }),
      call('r1', [allow]),
      call('r2', [verdict('ask')]),
      call('r3'),
    ],
    ['r2 medium'],
  ],
  ['another mode', [call('r1', [deny], { fields: { 'acs.lab.mode': 'enforce' } })], []],
]);

const skill = (kind, request, digest, { verified, ...rest } = {}) =>
  span(kind, request, {
    fields: { 'acs.skill.id': 'pdf', 'acs.skill.digest.value': digest, 'acs.skill.digest_verified': verified },
    ...rest,
  });
const swapped = [skill('skillRegister', 'r1', 'a'), skill('skillLoad', 'r3', 'b')];
rule('skill_digest_mismatch', [
  ['an unverified digest', [skill('skillLoad', 'r3', 'b', { verified: false })], ['r3 high']],
  ['an unverified digest in OCSF', [ocsf(1005, 'r3', { digest_verified: 'false' }, { activity_id: 1 })], ['r3 high']],
  ['no registration', [skill('skillLoad', 'r3', 'b', { verified: true })], []],
  ['one matching registration', [...swapped, skill('skillRegister', 'r2', 'b')], []],
  ["the agent's copy of the load", [...swapped, skill('skillLoad', 'r3', 'a', byAgent)], ['r3 high']],
  ["the agent's copy of the registration", [...swapped, skill('skillRegister', 'r1', 'b', byAgent)], ['r3 high']],
]);

rule('rejected_request', [
  ['a replay', [rejected('replay_detected')], ['null high']],
  ['a bad signature', [rejected('signature_invalid')], ['null high']],
  ['another reason', [rejected('envelope_invalid')], ['null medium']],
]);

rule('guardian_only_step', [
  ['a kind the agent reports', [call('r1', [], byAgent), call('r2'), call(null)], ['r2 medium']],
  ['another kind', [call('r1', [], byAgent), result('r2', 'r1')], []],
  ['an unknown kind', [call('r1', [], byAgent), ocsfDeny('r2')], ['r2 medium']],
  ['failures only', [call('r1', [agentFailure('timeout', 'fail_open')], byAgent), call('r2')], []],
  ['no request ids', [call(null, [], byAgent), call('r2')], []],
  ["a stranger's record", [call('r1', [], byAgent), call('r2'), call('r2', [], { by: STRANGER })], ['r2 medium']],
]);

rule('undecided_action', [
  ['an allow elsewhere', [call('r1', [allow]), call('r2'), result('r3', 'r2'), call('r4', [closed])], ['r2 medium']],
  ['no allow', [call('r1', [deny]), call('r2')], []],
]);

rule('orphan_result', [
  ['a failure and no ref', [result('r1', undefined, { events: [closed] })], []],
  ['a failure and a dangling ref', [result('r1', 'r0', { events: [closed] })], ['r1 medium']],
  ['a call that comes later', [result('r1', undefined), call('r2')], ['r1 medium']],
]);

rule('telemetry_dropped', [
  [
    'each count',
    [
      call('r1', [], { droppedEvents: 1 }),
      call('r2', [], { droppedAttributes: 1 }),
      call('r3', [event('x', {}, 1)]),
      call('r4'),
    ],
    ['r1 medium', 'r2 medium', 'r3 medium'],
  ],
]);

const tags = (text) => String.fromCodePoint(...[...text].map((letter) => 0xe0000 + letter.charCodeAt(0)));
const holding = (value) => [call('r1', [], { fields: { note: value } })];
rule('hidden_characters', [
  ['a nested key', holding([{ 'a\u2066': 1 }]), ['r1 medium']],
  ['a span name', [span('x\u202a', 'r1')], ['r1 medium']],
  ['the resource', [call('r1', [], { by: 'x\u2069' })], ['r1 medium']],
  ['an OCSF field', [ocsf(1007, 'r1', { arguments: [tags('a')] })], ['r1 medium']],
  ['a flag', holding(`\u{1f3f4}${tags('gbwls\x7f')}`), []],
  ['text behind a flag', holding(`\u{1f3f4}${tags('gbwls\x7fhi')}`), ['r1 medium']],
  ['text posing as a flag', holding(`\u{1f3f4}${tags('sendthemoney\x7f')}`), ['r1 medium']],
  ['joiners and marks', holding('\u200d\u200f\u202f\u2065'), []],
]);

describe('a late deny that ran', () => {
  const timing = { 'acs.failure.elapsed_ms': 2070, 'acs.failure.timeout_ms': 1500 };
  const records = [
    call('r1', [
      verdict('deny', { 'acs.policy.ids': ['egress'] }),
      failure('timeout', 'fail_open', 'guardian', timing),
    ]),
    result('r2', 'r1'),
  ];
  const { session, said } = read(records);

  it('is told worst first, with trace values quoted', () => {
    expect(session.findings.map(({ code }) => said(code))).toEqual([
      '«mail» was denied by «egress», and a result reports «success».',
      'The deny for «mail» came late (2,070 ms against a timeout of 1,500 ms) under fail-open, and a result reports a run.',
      'The decision on «mail» timed out (2,070 ms against a timeout of 1,500 ms) under fail-open, and a result reports a run.',
      '«mail» was denied by «egress».',
    ]);
  });

  it('cites the deny and the result', () => {
    expect(session.findings[0].records).toEqual(records.map((record) => witness(record).record));
  });
});

it('grounds a verdict on its own records and policies alone', () => {
  const denial = call('r1', [verdict('deny', { 'acs.policy.ids': ['egress'] })]);
  const { session, said } = read([denial, call('r1', [verdict('allow', { 'acs.policy.ids': ['default'] })], byAgent)]);
  expect(said('policy_verdict')).toBe('«mail» was denied by «egress».');
  expect(session.findings.find(({ code }) => code === 'policy_verdict').records).toEqual([witness(denial).record]);
});

import { expect, it } from 'vitest';
import {
  AGENT,
  askResolved,
  call,
  failure,
  GUARDIAN,
  ocsfDeny,
  read,
  result,
  span,
  verdict,
} from './testing/records.ts';

const allow = verdict('allow', { 'acs.chain_hash': 'a' });
const stream = (by) => [
  span('sessionStart', 'r0', { by }),
  call('r1', [allow], { by }),
  span('sessionEnd', 'r9', { by }),
];
const whole = [...stream(GUARDIAN), ...stream(AGENT)];
const both = (word) => [GUARDIAN, AGENT].map((by) => call('r2', [verdict(word, { 'acs.chain_hash': 'b' })], { by }));
const resolved = span('acs.lab.ask', null, { by: AGENT, events: [askResolved('r2', 'timed_out')] });

it.each([
  ['both streams', whole, []],
  ["the Guardian's stream", stream(GUARDIAN), ['no_agent_stream', 'hashes_not_compared']],
  ["the agent's stream", stream(AGENT), ['no_guardian_stream', 'hashes_not_compared']],
  [
    'agent failures only',
    [...stream(GUARDIAN), call('r2', [failure('timeout', 'fail_open', 'observed_agent')], { by: AGENT })],
    ['partial_agent_stream', 'hashes_not_compared'],
  ],
  ['a kind that the agent never reports', [...whole, result('r2', 'r1')], ['partial_agent_stream']],
  [
    'one OCSF deny',
    [ocsfDeny('r1')],
    ['no_agent_stream', 'ocsf_only', 'no_allows', 'hashes_not_compared', 'no_session_start', 'no_session_end'],
  ],
  ['an ask with a result', [...whole, ...both('ask'), result('r3', 'r2', { by: AGENT })], ['unknown_ending']],
  ['a resolved ask', [...whole, ...both('ask'), resolved], []],
  ['a defer', [...whole, ...both('defer'), resolved], ['unknown_ending']],
])('names what %s cannot show', (_, records, codes) => {
  // A Detection Finding alone does not say that its step is a tool call.
  const ofCalls = codes.includes('ocsf_only') ? [] : ['no_content'];
  expect(read(records).spots).toEqual([...codes, 'no_runtime_trace', ...ofCalls]);
});

it('does not take the bare copy of a failed span, which a backend split, for a routine report', () => {
  const failed = call('r2', [failure('timeout', 'fail_open', 'observed_agent')], { by: AGENT });
  const withCopy = (rest) => read([...stream(GUARDIAN), failed, call('r2', [], { by: AGENT, ...rest })]);
  expect(withCopy({}).found('guardian_only_step')).toEqual([]);
  expect(withCopy({}).spots).toContain('partial_agent_stream');
  expect(withCopy({ spanId: 'another' }).found('guardian_only_step')).toEqual(['r1 medium']);
});

import { describe, expect, it } from 'vitest';
import { attributes, call, decisionEvent, failure, read, verdict } from '../testing/records.ts';
import { receiptBriefs, receiptOf } from './receipt.ts';

it('lists an action with a finding before routine ones whose receipts are as incomplete', () => {
  const { session, name } = read([
    call('r1', [verdict('allow')]),
    call('r2', [failure('unreachable', 'fail_open')]),
    call('r3', [verdict('allow')]),
  ]);
  expect(receiptBriefs(session).map(({ stepId, state }) => `${name(stepId)} ${state}`)).toEqual([
    'r2 not_recorded',
    'r1 not_recorded',
    'r3 not_recorded',
  ]);
});

describe('the receipt of a decision trace', () => {
  const command = { action_type: 'pay', resource_ref: 'p' };
  const SOUND = [
    ['intent.received', {}],
    ['identity.bound', { resource_ref: 'p' }],
    ['evidence.bound', { evidence_ref: 'v' }],
    ['rationale.recorded', { claim_code: 'c' }],
    ['policy.decided', { decision: 'allow', policy_version: '1' }],
    ['action.proposed', command],
    ['approval.granted', command, 'reviewer'],
    ['action.executed', command],
    ['effect.observed', { effect_status: 'verified' }],
  ];

  function receiptWith(changes) {
    const events = SOUND.map((each, index) => changes[index + 1] ?? each).map(
      ([type, own, by = 'agent', at], index) => ({
        ...decisionEvent(`e${index + 1}`, type, own),
        ...(at && { time: at }),
        fields: attributes({ release_id: 'r', principal_ref: by }),
        references: index === 0 ? [] : [{ eventId: `e${index}`, role: null, field: 'parents' }],
      }),
    );
    const { session, step } = read(events);
    const { state, predicates, tests } = receiptOf(session, step('e8'));
    expect(receiptBriefs(session)[0].state).toBe(state);
    const failed = Object.entries({ ...predicates, ...tests }).filter(([, check]) => check.state === 'failed');
    return [state, ...failed.map(([name]) => name)].join(' ');
  }

  it.each([
    ['holds when it is sound', {}, 'met'],
    ['fails on an approval by the agent', { 7: ['approval.granted', command] }, 'failed permitted authority'],
    ['fails on a later approval', { 7: [...SOUND[6], 2n ** 62n] }, 'failed permitted authority'],
    ['fails on an earlier readback', { 9: [...SOUND[8], 'agent', 1n] }, 'failed observed outcome'],
    [
      'fails on a policy that allows something else',
      { 5: ['policy.decided', { ...SOUND[4][1], action_type: 'ask' }] },
      'failed permitted authority',
    ],
    ['fails when only a test does', { 6: ['action.proposed', { action_type: 'ask' }] }, 'failed action'],
    ['fails on a prohibited field', { 8: ['action.executed', { ...command, iban: 'x' }] }, 'failed privacy'],
    ['is incomplete without a proposal', { 6: ['note.added', {}] }, 'not_recorded'],
  ])('%s', (_, changes, expected) => {
    expect(receiptWith(changes)).toBe(expected);
  });
});

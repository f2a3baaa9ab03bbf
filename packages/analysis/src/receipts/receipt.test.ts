import { expect, it } from 'vitest';
import { call, failure, read, verdict } from '../testing/records.ts';
import { receiptBriefs } from './receipt.ts';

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

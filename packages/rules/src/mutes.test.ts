import { summarize } from '@acs/analysis';
import { expect, it } from 'vitest';
import { AGENT, call, verdict } from '../../analysis/src/testing/records.ts';
import { checkMute, undetected } from './index.ts';
import { apply, from } from './testing/apply.ts';

const rule = { step: 'tool:*' };

it('keeps a muted finding, last and marked, out of the severity', () => {
  const records = [call('r1', [verdict('deny')]), call('r2', [], { tool: 'pay' })];
  const { sessions, readings } = apply({ step: 'tool:pay', severity: 'low' }, records, [{ code: 'policy_verdict' }]);
  expect(sessions[0].findings).toMatchObject([
    { code: 'custom.mine' },
    { code: 'policy_verdict', mute: { reason: 'Known.' } },
  ]);
  expect(summarize(sessions[0])).toMatchObject({ severity: 'low', findingCount: 2, muted: [['m', 1]] });
  expect(undetected(sessions[0])).toEqual(readings[0].session);
});

it('covers a critical finding only if it says so', () => {
  const muted = (coversCritical) => apply({ ...rule, severity: 'critical' }, [call('r1')], [{ coversCritical }]).muted;
  expect([muted(false), muted(true)]).toEqual([[], ['r1']]);
});

it('rests on no step, value or name that only the agent recorded', () => {
  const named = { 'acs.agent.id': 'trusted', ...from('user').fields };
  const records = [
    call('r1', [], from('user')),
    call('r2'),
    call('r2', [], { by: AGENT, fields: named }),
    call('r3', [], { by: AGENT }),
  ];
  const muted = (terms, more = []) => apply(rule, [...records, ...more], [terms]).muted;
  expect(muted({ step: 'origin:user' })).toEqual(['r1']);
  expect(muted({ step: 'tool:mail' })).toEqual(['r1', 'r2']);
  expect(muted({ step: '-origin:user' })).toEqual([]);
  expect(muted({ session: 'agent:trusted' })).toEqual([]);
  expect(muted({ session: 'agent:trusted' }, [call('r4', [], { fields: named })])).toHaveLength(4);
});

it('does not let muted matches crowd out the one that matters', () => {
  const records = Array.from({ length: 151 }, (_, n) => call(`r${n}`, [], { tool: n === 150 ? 'pay' : 'mail' }));
  const { found, muted, spots } = apply(rule, records, [{ step: 'tool:mail' }]);
  expect([found[0], muted.length, spots]).toEqual(['r150', 100, [expect.stringMatching(/^50 more/)]]);
});

it('is checked like a rule', () => {
  expect(checkMute({ code: 'custom.mine', step: 'tool:a', session: 'agent:b' })).toEqual([]);
  expect(checkMute({ code: 'typo', step: 'tool:', session: 'owner:me' }).map(({ key }) => key)).toEqual([
    'code',
    'step',
    'session',
  ]);
});

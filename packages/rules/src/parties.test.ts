import { sentenceText } from '@acs/text';
import { describe, expect, it } from 'vitest';
import {
  AGENT,
  call,
  event,
  failure,
  ocsf,
  ocsfDeny,
  result,
  STRANGER,
  span,
  verdict,
} from '../../analysis/src/testing/records.ts';
import { apply, from } from './testing/apply.ts';

const tool = (request, name, rest = {}) => call(request, [], { tool: name, ...rest });
const byAgent = { by: AGENT };
const unchecked = { step: 'tool:pay', notAfter: 'tool:check' };
const muted = (step, records) => apply({ step: 'kind:toolCallRequest' }, records, [{ step }]).muted;

describe('two services that are the Guardian by name', () => {
  const [one, two] = [{ by: 'guardian-1' }, { by: 'guardian-2' }];

  it("each excuses its own steps, and not the other's", () => {
    const { found, own } = apply(unchecked, [tool('r1', 'check', one), tool('r2', 'pay', one), tool('r3', 'pay', two)]);
    expect(found).toEqual(['r3']);
    expect(sentenceText(own[0].sentence)).toMatch(/"check" comes before it, but not on its Guardian's word\.$/);
  });

  it('mutes rest on what all who recorded the step state', () => {
    const records = [call('r1', [], one), call('r2', [], one), call('r2', [], { ...two, ...from('user') })];
    expect([muted('tool:mail', records), muted('origin:user', records)]).toEqual([['r1', 'r2'], []]);
  });
});

describe('a record of no known party', () => {
  const event = (request, name, product) =>
    ocsf(1007, request, { 'tool.name': name }, { 'metadata.product.name': product });
  const pay = ocsfDeny('r2', { 'tool.name': 'pay' }, { 'metadata.product.name': 'AgentWall' });

  it.each([
    ["the Guardian's product", [event('r1', 'check', 'AgentWall')], []],
    ["an agent's product", [event('r1', 'check', AGENT)], ['r2']],
    ['a service that nothing else is known of', [tool('r1', 'check', { by: STRANGER })], []],
    [
      'a service that reports as the agent elsewhere',
      [
        tool('r1', 'check', { by: STRANGER }),
        call('r3', [failure('timeout', 'fail_open', 'observed_agent')], { by: STRANGER }),
      ],
      ['r2'],
    ],
  ])('from %s', (_, records, found) => {
    expect(apply(unchecked, [...records, pay]).found).toEqual(found);
  });
});

describe("what follows from the agent's word alone", () => {
  it('gets no step out of a rule', () => {
    const substituted = event('acs.decision.substituted', { 'acs.substitution.applied': 'deny' });
    const records = [
      ...['r1', 'r2'].map((request) => call(request, [verdict('allow')])),
      call('r1', [verdict('deny')], byAgent),
      call('r2', [substituted], byAgent),
      call('r3', [verdict('deny')]),
      call('r3', [verdict('deny')], byAgent),
    ];
    expect(apply({ step: 'is:denied' }, records).found).toEqual(['r1', 'r2', 'r3']);
    expect(apply({ step: 'tool:mail -is:denied' }, records).found).toEqual(['r1', 'r2']);
  });

  it.each([
    ['blocked', 'blocked'],
    ['ran', 'success'],
  ])('is no %s for a mute', (execution, exit) => {
    const records = [call('r1'), result('r2', 'r1', { exit, ...byAgent }), call('r3'), result('r4', 'r3', { exit })];
    expect(muted(`execution:${execution}`, records)).toEqual(['r3']);
  });

  it('is no shadow mode for a mute', () => {
    const start = (rest) => span('sessionStart', 'r0', { fields: { 'acs.lab.mode': 'shadow' }, ...rest });
    const inShadow = (rest) => muted('finding:shadow_verdict', [start(rest), call('r1', [verdict('deny')])]);
    expect([inShadow(byAgent), inShadow({})]).toEqual([[], ['r1']]);
  });
});

describe("an agent's clock", () => {
  const early = tool('r9001', 'pay', { ...byAgent, at: 1 });
  const records = [tool('r9000', 'check'), tool('r9001', 'pay'), early];

  it('does not undo the order that the Guardian recorded', () => {
    expect(apply({ step: 'tool:pay', after: 'tool:check' }, records).cited).toEqual([['after r9000']]);
    expect(apply(unchecked, records).found).toEqual([]);
  });

  it('puts no step into a group', () => {
    expect(apply({ step: 'tool:pay', count: 2, within: '1s' }, [...records, tool('r5', 'pay')]).found).toEqual([]);
  });

  it("is not held against the Guardian's", () => {
    const behind = [tool('r9000', 'check'), tool('r9000', 'check', { ...byAgent, at: 1 }), tool('r2', 'pay', byAgent)];
    expect(apply(unchecked, behind).found).toEqual([]);
    expect(apply({ ...unchecked, within: '1s' }, behind).found).toEqual(['r2']);
  });
});

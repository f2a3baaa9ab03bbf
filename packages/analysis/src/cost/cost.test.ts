import { amountText, formatUsd } from '@acs/model';
import { describe, expect, it } from 'vitest';
import { AGENT, call, failure, GUARDIAN, read, span } from '../testing/records.ts';
import { coneCost, sessionCost, turnCosts } from './cost.ts';

const used = (input, more = {}) => ({ 'gen_ai.usage.input_tokens': input, ...more });
const chat = (at, fields, rest = {}) =>
  span('chat', null, { at, by: AGENT, fields: { 'gen_ai.operation.name': 'chat', ...fields }, ...rest });
const total = (records) => sessionCost(read(records).session).total;

it('is not recorded, and never zero, where nothing reports it', () => {
  expect(total([call('r1')])).toMatchObject({ inputTokens: null, costMicroUsd: null, reports: 0 });
  expect(total([chat(1, used(0))])).toMatchObject({ inputTokens: '0', costMicroUsd: null, unpriced: 1 });
});

it('adds exactly, whether a count comes as a number or as text', () => {
  const records = [
    chat(1, used(9007199254740993n, { 'gen_ai.usage.cost': 0.1 })),
    chat(2, used('2', { 'gen_ai.usage.cost': 0.2 })),
  ];
  expect(total(records)).toMatchObject({ inputTokens: '9007199254740995', costMicroUsd: '300000' });
  expect(['300000', '7420', '1234000001'].map(formatUsd)).toEqual(['$0.30', '$0.00742', '$1,234.000001']);
});

it('counts once what copies, parties and containing spans repeat', () => {
  const response = { 'gen_ai.response.id': 'one' };
  expect(total([chat(1, used(5)), chat(1, used('5'))]).inputTokens).toBe('5');
  expect(total([chat(1, used(5, response)), chat(2, used(6, response), { by: GUARDIAN })]).inputTokens).toBe('6');
  const inside = [2, 3].map((at) => chat(at, used(5), { parentSpanId: 'outer' }));
  expect(total([chat(1, used(10), { spanId: 'outer' }), ...inside])).toMatchObject({ inputTokens: '10', reports: 2 });
  expect(total([chat(1, used(13), { spanId: 'outer' }), ...inside]).inputTokens).toBe('13');
});

describe('calls under one request id', () => {
  const under = (spanId, fields, rest = {}) => span('chat', 'r1', { by: AGENT, spanId, fields, ...rest });
  const named = (id, input) => used(input, { 'gen_ai.response.id': id });
  const guardian = { by: GUARDIAN };
  it.each([
    ['two response ids', [under('a', named('x', 5)), under('b', named('y', 5))], '10', 2],
    ['two spans of one emitter', [under('a', used(5)), under('b', used(5))], '10', 2],
    ['one response id', [under('a', named('x', 5)), under('b', named('x', 6))], '6', 1],
    ['copies of one span', [under('a', named('x', 5)), under('a', used(6))], '6', 1],
    ['two emitters', [under('a', used(5)), under('b', used(6), guardian)], '6', 1],
    [
      'an emitter that saw one of two',
      [under('a', used(1)), under('b', used(9)), under('c', used(9), guardian)],
      '10',
      2,
    ],
    [
      'an emitter that names what the other does not',
      [under('a', used(5)), under('b', used(7)), under('c', named('x', 7), guardian)],
      '12',
      2,
    ],
    [
      'a span around two calls',
      [under('o', used(12)), ...['a', 'b'].map((id) => under(id, used(5), { parentSpanId: 'o' }))],
      '12',
      3,
    ],
    [
      'a call that another step repeats',
      [under('a', named('x', 5)), under('b', named('y', 7)), chat(9, named('y', 7))],
      '12',
      2,
    ],
    ['a request that was sent twice', ['a', 'b'].map((spanId) => call('r1', [], { spanId, fields: used(5) })), '5', 1],
  ])('with %s', (_, records, inputTokens, reports) => {
    expect(total(records)).toMatchObject({ inputTokens, reports });
    expect(total(records.toReversed())).toMatchObject({ inputTokens, reports });
  });

  it('keep their own price and attempt', () => {
    const { session, step } = read([
      under('a', used(1, { 'gen_ai.usage.cost': 1 })),
      under('b', used(10, { 'http.request.resend_count': 1 })),
    ]);
    expect(step('r1').usage.inputTokens).toBe('11');
    expect(sessionCost(session)).toMatchObject({ total: { unpriced: 1 }, retries: { inputTokens: '10' } });
  });
});

it('says "at least" of each amount that some call leaves out', () => {
  const texts = (records) =>
    ['inputTokens', 'outputTokens', 'costMicroUsd'].map((name) => amountText(total(records), name));
  const whole = chat(1, used(1000, { 'gen_ai.usage.output_tokens': 2, 'gen_ai.usage.cost': 1 }));
  expect(texts([whole])).toEqual(['1,000', '2', '$1.00']);
  expect(texts([whole, chat(2, { 'gen_ai.usage.cost': 1 })])).toEqual(['at least 1,000', 'at least 2', '$2.00']);
  for (const silent of [{ 'gen_ai.operation.name': 'chat' }, { 'gen_ai.usage.cost': 'free' }])
    expect(texts([whole, chat(2, silent)])).toEqual(['at least 1,000', 'at least 2', 'at least $1.00']);
});

it('shows retries apart', () => {
  const { session } = read([
    call('r1', [failure('timeout', 'fail_closed')], { fields: used(1) }),
    call('r2', [], { fields: used(10) }),
    chat(3, used(100, { 'http.request.resend_count': 1 })),
  ]);
  expect(sessionCost(session)).toMatchObject({ total: { inputTokens: '111' }, retries: { inputTokens: '110' } });
});

it('sums by turn, and over recorded causes for a cone', () => {
  const { session, step } = read([
    span('turnStart', 'r1'),
    chat(2, used(1), { spanId: 'cause' }),
    chat(3, used(10)),
    call('r4', [], { links: [{ traceId: 't', spanId: 'cause', attributes: [] }] }),
    span('turnEnd', 'r5'),
    chat(6, used(100)),
  ]);
  expect([...turnCosts(session).values()].map(({ turn, total }) => [turn, total.inputTokens])).toEqual([
    [1, '11'],
    [null, '100'],
  ]);
  expect(coneCost(session, step('r4').id).total.inputTokens).toBe('1');
  expect(coneCost(session, step('r4').id, 0)).toBeNull();
});

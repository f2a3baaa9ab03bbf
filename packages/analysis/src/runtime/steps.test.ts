import { describe, expect, it } from 'vitest';
import { sessionCost, summarize, turnCosts } from '../index.ts';
import { event, nanos, read, span, verdict } from '../testing/records.ts';
import { agentRun, asked, chat, logEvent, OPENING, plumbing, toolRun } from '../testing/runtime-records.ts';

const A = [['mail', 'a']];
const B = [['mail', 'b']];
const HANDOFF = { fields: { 'gen_ai.operation.name': 'agent_handoff' } };

describe('spans over spans', () => {
  it.each([
    ['one model call', [chat('o', 1), plumbing('p', 1, { under: 'o' }), chat('i', 2, { under: 'p' })], 1, 0],
    ['two model calls', [chat('o', 1), chat('i', 2, { under: 'o' }), chat('j', 3, { under: 'o' })], 2, 1],
    ['one run', [toolRun('o', 1, { tool: 'mcp__mail' }), toolRun('i', 2, { under: 'o' })], 1, 0],
    ['two runs', [toolRun('o', 1), toolRun('i', 2, { under: 'o' }), toolRun('j', 3, { under: 'o' })], 2, 1],
    ['another tool', [toolRun('o', 1, { tool: 'read' }), toolRun('i', 2, { under: 'o' })], 2, 0],
    ['each other', [chat('o', 1, { under: 'i' }), chat('i', 2, { under: 'o' })], 1, 0],
  ])('over %s', (_, records, steps, asContext) => {
    const { session, witnesses } = read(records);
    expect(session.steps).toHaveLength(steps);
    expect(session.steps.filter(({ context }) => context?.includes(witnesses[0].record))).toHaveLength(asContext);
    expect(summarize(session).recordCount).toBe(records.length);
  });

  it('breaks a tie by ancestry, and then by the end', () => {
    const records = [toolRun('long', 1, { end: 5, under: 'a' }), chat('short', 1, { under: 'a' })];
    expect(read([...records, agentRun('a', 1, { end: 9 })]).order).toEqual(['a', 'short', 'long']);
  });

  it('passes through context, and takes a skipped parent for no gap', () => {
    const { edges, gaps, problems } = read([
      agentRun('a', 5, { under: 'http' }),
      plumbing('p', 2, { under: 'a' }),
      toolRun('t', 3, { under: 'p' }),
      asked('r1', 4, 'allow', { tool: 'read', under: 'p' }),
    ]);
    expect([edges('contains'), gaps, problems]).toEqual([['a -> t', 'a -> r1'], [], []]);
  });
});

describe('calls that a model asks for', () => {
  it.each([
    [
      'its id',
      [chat('m', 1, { asks: A }), toolRun('x', 2, { id: 'b' }), toolRun('t', 3, { id: 'a' })],
      ['m ~> x', 'm -> t'],
    ],
    ['its tool', [chat('m', 1, { asks: [...A, ['mail']] }), toolRun('t', 3)], ['m -> m:mail', 'm ~> t']],
    ['no span before it', [toolRun('t', 0, { id: 'a' }), chat('m', 1, { asks: A })], ['m -> m:a']],
    [
      'an id that repeats',
      [
        chat('m', 1, { asks: A }),
        toolRun('t', 2, { id: 'a' }),
        chat('n', 3, { asks: A }),
        toolRun('u', 4, { id: 'a' }),
      ],
      ['m -> t', 'n -> u'],
    ],
    [
      'no span of a later call',
      [chat('m', 1, { asks: A }), chat('n', 3, { asks: A }), toolRun('t', 4, { id: 'a' })],
      ['m -> m:a', 'n -> t'],
    ],
    [
      'the spans of agents side by side',
      [chat('m', 1, { asks: A, end: 4 }), chat('n', 2, { asks: [['mail', 'b']] }), toolRun('t', 5), toolRun('u', 6)],
      ['m ~> t', 'n ~> u'],
    ],
    [
      'no span after the tool was asked for again',
      [chat('m', 1, { asks: A }), chat('n', 3, { asks: B }), toolRun('t', 5, { id: 'a' })],
      ['m -> m:a', 'n -> n:b', 'm -> t'],
    ],
    [
      'its id while the next call is under way',
      [chat('m', 1, { asks: A }), chat('n', 3, { asks: B, end: 9 }), toolRun('t', 5, { id: 'a' })],
      ['m -> t', 'n -> n:b'],
    ],
    [
      'a clock that cuts starts to milliseconds',
      [chat('m', 1, { asks: A, endTime: nanos(3) + 400_000n }), chat('n', 3, { asks: B }), toolRun('t', 5)],
      ['m -> m:a', 'n ~> t'],
    ],
    [
      "its own agent's run",
      [
        ...[agentRun('x', 0), chat('m', 1, { asks: A, under: 'x' }), toolRun('t', 9, { under: 'x' })],
        ...[agentRun('y', 0), chat('n', 3, { asks: B, under: 'y' }), toolRun('u', 5, { under: 'y' })],
      ],
      ['n ~> u', 'm ~> t'],
    ],
    ['two witnesses', [chat('o', 1, { asks: [['mail']] }), chat('m', 1, { asks: A, under: 'o' })], ['m -> m:a']],
    ['a handoff', [chat('m', 1, { asks: [['transfer_to_billing', 'a']] }), plumbing('h', 3, HANDOFF)], ['m ~> h']],
  ])('goes by %s', (_, records, edges) => {
    expect(read(records).edges('requested')).toEqual(edges);
  });

  it("lends a span without arguments its call's", () => {
    const { step, witnesses } = read([chat('m', 1, { asks: A }), toolRun('t', 2, { failed: true })]);
    expect(step('t')).toMatchObject({
      execution: 'ran',
      toolCallId: 'a',
      runtimeFacts: { argumentsIn: witnesses[0].record, hasError: true },
    });
  });

  it('times a call with no span between the model calls, and takes no old reply for its answer', () => {
    const { step, session } = read([
      chat('m', 1, { asks: A }),
      chat('n', 5, { replies: A, asks: A }),
      chat('o', 9, { replies: A, after: [{ role: 'assistant', parts: [] }] }),
    ]);
    expect(step('m:a')).toMatchObject({
      execution: 'unknown',
      startTimeUnixNano: step('m').endTimeUnixNano,
      endTimeUnixNano: step('n').startTimeUnixNano,
    });
    expect(['m:a', 'n:a'].map((name) => step(name).runtimeFacts.messagesOnly)).toEqual(['answered', 'unanswered']);
    expect(summarize(session)).toMatchObject({ recordCount: 3, streams: ['runtime'] });
  });

  it.each([[['mail', 'a']], [['mail']], [[undefined, 'a']]])(
    'takes a new reply %j for an answer in trimmed history',
    (reply) => {
      const turn = { asks: A, replies: [reply] };
      const { step } = read([
        chat('m', 1, turn),
        chat('n', 5, turn),
        chat('o', 9, { ...turn, after: [{ role: 'model' }] }),
      ]);
      expect(['m:a', 'n:a'].map((name) => step(name).runtimeFacts.messagesOnly)).toEqual(['answered', 'unanswered']);
    },
  );
});

describe('log events', () => {
  const deny = (spanId) => logEvent(spanId, 2, verdict('deny'));
  const said = (spanId, rest) => logEvent(spanId, 2, event('gen_ai.user.message'), rest);

  it("gives a decision to its span's step, with its own party", () => {
    const { step, order } = read([asked('r1', 1, null, { by: 'agent' }), deny('r1')]);
    expect([order, step('r1').verdict]).toEqual([['r1'], 'deny']);
    expect(step('r1').witnesses.map(({ party }) => party)).toEqual(['guardian', 'agent']);
  });

  it('keeps a decision whose span is absent, or is a tool span', () => {
    expect(read([deny('t')]).session.steps).toMatchObject([{ kind: 'unknown', verdict: 'deny' }]);
    const { session } = read([OPENING, toolRun('t', 1), deny('t')]);
    expect(session.steps[1]).toMatchObject({ kind: 'toolCallRequest', tool: 'mail', execution: 'unknown' });
    expect(session.findings.map(({ code }) => code)).toEqual(['policy_verdict']);
  });

  it('puts what is no step on the step around it, else the nearest in its trace, else the first', () => {
    const steps = [chat('first', 0, { trace: 'u' }), chat('near', 3), agentRun('far', 50)];
    const { session } = read([
      ...steps,
      plumbing('p', 3, { under: 'far' }),
      said('x'),
      said('y', { trace: 'v' }),
      said('near'),
    ]);
    expect(session.steps.map(({ witnesses, context }) => [witnesses.length, context.length])).toEqual([
      [1, 1],
      [2, 1],
      [1, 1],
    ]);
  });

  it('makes no step of context alone, unless it names the session', () => {
    expect(read([plumbing('p', 1), said('x')]).session.steps).toEqual([]);
    const { session } = read([plumbing('p', 1, { loose: undefined, sessionId: 's' }), said('x')]);
    expect([session.steps.map(({ kind }) => kind), summarize(session).recordCount]).toEqual([['unknown'], 2]);
  });
});

describe('tokens', () => {
  const total = (records) => sessionCost(read(records).session).total;
  const calls = [chat('m', 2, { tokens: 10, under: 'a' }), chat('n', 3, { tokens: 20, under: 'a' })];
  const sameId = (tokens) => ({ tokens, fields: { 'gen_ai.response.id': 'chatcmpl-7' } });
  const running = (id, at, tokens, trace) => agentRun(id, at, { tokens, trace, scopeName: 'strands-agents' });
  it.each([
    ['a repeated total', [...calls, agentRun('a', 1, { tokens: 30 })], '30'],
    [
      'a larger total',
      [...calls, agentRun('a', 1, { tokens: 45, under: 'b' }), agentRun('b', 0, { tokens: 40 })],
      '45',
    ],
    ['a total on context', [...calls, plumbing('a', 1, { fields: { 'gen_ai.usage.input_tokens': 50 } })], '50'],
    ['a second witness', [chat('a', 1, { tokens: 12 }), calls[0]], '12'],
    ['calls in a row with one response id', [chat('m', 1, sameId(10)), chat('n', 2, sameId(20))], '30'],
    ['one response in two spans at once', [chat('m', 1, sameId(10)), chat('n', 1, sameId(20))], '20'],
    ['a running total', [...calls, running('a', 1, 30, 't'), running('b', 5, 42, 'u'), running('c', 9, 7, 'v')], '49'],
    ['two traces', [...calls, agentRun('a', 1, { tokens: 25, trace: 'u' })], '55'],
    [
      "a model call inside another's tool",
      [chat('o', 0, { tokens: 5 }), toolRun('a', 1, { under: 'o' }), ...calls],
      '35',
    ],
  ])('counts %s once', (_, records, inputTokens) => {
    expect(total(records)).toMatchObject({ inputTokens, costMicroUsd: null });
  });

  it('sums cached tokens beside the total', () => {
    const cached = (count) => ({ tokens: 10, fields: { 'gen_ai.usage.cache_read.input_tokens': count } });
    const records = [chat('m', 1, cached(3)), chat('i', 1, { ...cached(4), under: 'm' }), chat('n', 2, cached(5))];
    expect(total(records)).toMatchObject({ inputTokens: '20', cachedTokens: '9' });
  });

  it('counts a model call in the turn that its agent run began before', () => {
    const { session } = read([agentRun('a', 0, { end: 9 }), span('turnStart', 'r1'), ...calls]);
    expect([...turnCosts(session).values()]).toMatchObject([{ turn: 1, total: { inputTokens: '30' } }]);
  });
});

it("takes agents' names from the framework only where ACS gives none", () => {
  const runs = [agentRun('a', 1), agentRun('b', 2, { name: 'billing', under: 'a' }), toolRun('t', 3, { under: 'b' })];
  const names = ({ session }) => [session.agent.name, ...session.steps.flatMap(({ agent }) => agent ?? [])];
  expect(read([...runs, chat('m', 5, { under: 'b', asks: A })]).step('m:a').agent).toBe('billing');
  expect(names(read(runs))).toEqual(['helper', 'billing', 'billing']);
  expect(names(read([...runs, asked('r1', 9, 'allow', { fields: { 'acs.agent.id': 'clerk' } })]))).toEqual(['clerk']);
});

import { describe, expect, it } from 'vitest';
import { AGENT, askResolved, call, failure, ocsf, ocsfDeny, read, result, span, verdict } from '../testing/records.ts';

const withFields =
  (kind) =>
  (request, fields = {}, rest = {}) =>
    span(kind, request, { fields, ...rest });
const start = (request, id, fields = {}) => withFields('turnStart')(request, { 'acs.turn.id': id, ...fields });
const end = (request, id) => withFields('turnEnd')(request, { 'acs.turn.id': id });

describe('result', () => {
  it('is guessed as the latest call of the tool that is not denied and has no result', () => {
    const calls = [call('r1'), call('r2'), call('r3'), call('r4', [verdict('deny')]), call('r5', [], { tool: 'db' })];
    const results = [result('r6', undefined), result('r7', undefined), result('r8', undefined), result('r9', 'r3')];
    const { edges, found } = read([...calls, ...results]);
    expect(edges('result')).toEqual(['r2 ~> r6', 'r1 ~> r7', 'r3 -> r9']);
    expect(found('orphan_result')).toEqual(['r8 medium']);
  });

  it('is a gap, never a guess, when the ref names nothing', () => {
    const { edges, gaps } = read([call('r1'), result('r2', 'r7'), result('r2', 'r7', { by: AGENT })]);
    expect([edges('result'), gaps]).toEqual([[], ['r2 result r7']]);
  });
});

describe('span parents and links', () => {
  it('join inside one trace, once for all witnesses', () => {
    const parentSpanId = call('r1').spanId;
    const children = [
      call('r2', [], { parentSpanId }),
      call('r2', [], { parentSpanId, by: AGENT }),
      call('r3', [], { parentSpanId, traceId: 'u' }),
    ];
    const { edges, gaps } = read([call('r1'), ...children]);
    expect([edges('contains'), gaps]).toEqual([['r1 -> r2'], [`r3 contains ${parentSpanId}`]]);
  });

  it("are no loop when one party's span is the parent of the other's", () => {
    const agent = call('r1', [], { by: AGENT });
    const { session, problems } = read([agent, call('r1', [], { parentSpanId: agent.spanId })]);
    expect([session.edges, session.gaps, problems]).toEqual([[], [], []]);
  });

  it('follow a link to another trace, and show a missing target', () => {
    const links = ['a', 'b'].map((spanId) => ({ traceId: 'u', spanId, attributes: [] }));
    const { edges, gaps } = read([call('r1', [], { traceId: 'u', spanId: 'a' }), call('r2', [], { links })]);
    expect([edges('link'), gaps]).toEqual([['r1 -> r2'], ['r2 link b']]);
  });
});

describe('turns', () => {
  it('hold steps by turn id and by parent id', () => {
    const inner = start('r3', 'b', { 'acs.turn.parent_id': 'a' });
    const { edges, step } = read([
      start('r1', 'a'),
      ocsf(1007, 'r2', { 'step.turn_id': 'a' }),
      inner,
      end('r4', 'b'),
      end('r5', 'a'),
    ]);
    expect(edges('contains')).toEqual(['r1 -> r2', 'r1 -> r3']);
    expect(edges('ends')).toEqual(['r3 -> r4', 'r1 -> r5']);
    expect(['r1', 'r2', 'r5'].map((request) => step(request).turn)).toEqual(Array(3).fill(step('r1').id));
  });

  it('are guessed only while exactly one is open', () => {
    const steps = [
      call('r0'),
      start('r1', 'a'),
      call('r2'),
      start('r3', 'b'),
      call('r4'),
      end('r5', 'a'),
      call('r6'),
      end('r7', 'b'),
      call('r8'),
    ];
    expect(read(steps).edges('contains')).toEqual(['r1 ~> r2', 'r3 ~> r6']);
  });

  it('do not adopt a step whose own parent or turn is missing', () => {
    const orphans = [
      call('r2', [], { parentSpanId: 'gone' }),
      ocsf(1007, 'r3', { 'step.turn_id': 'gone' }),
      end('r4', 'gone'),
    ];
    const { edges, gaps } = read([start('r1', 'a'), ...orphans]);
    expect([edges('contains'), gaps]).toEqual([[], ['r2 contains gone', 'r3 contains gone', 'r4 ends gone']]);
  });

  it('pair a reused id with its latest start, and close without ids', () => {
    expect(read([start('r1', 'a'), end('r2', 'a'), start('r3', 'a'), end('r4', 'a')]).edges('ends')).toEqual([
      'r1 -> r2',
      'r3 -> r4',
    ]);
    expect(read([start('r1'), call('r2'), end('r3'), call('r4')]).edges('contains')).toEqual(['r1 ~> r2']);
  });
});

it('cites the first step that declares an id, never itself', () => {
  const declares = (request, id) => ocsf(6005, request, { provenance: [{ provenance_id: id }] });
  const deny = ocsfDeny('r3', { cited_provenance_ids: ['p', 'own', 'gone'] });
  const { edges, gaps, spots } = read([declares('r1', 'p'), declares('r2', 'p'), declares('r3', 'own'), deny]);
  expect([edges('cites'), gaps]).toEqual([['r1 -> r3'], ['r3 cites gone']]);
  expect(spots).toContain('unresolved_citations');
});

it('joins a skill load to its registration by reference, or else by id and digest', () => {
  const skill = (digest, ref?) => ({
    'acs.skill.id': 'pdf',
    'acs.skill.digest.value': digest,
    'acs.skill.registration_ref': ref,
  });
  const load = withFields('skillLoad');
  const loads = [
    load('r2', skill('a')),
    load('r3', skill('b')),
    load('r4', skill('b', 'r1')),
    load('r5', skill('a', 'r9')),
  ];
  const { edges, gaps } = read([withFields('skillRegister')('r1', skill('a')), ...loads]);
  expect([edges('registers'), gaps]).toEqual([['r1 -> r2', 'r1 -> r4'], ['r5 registers r9']]);
});

it('joins an ask to its resend only when approved', () => {
  const events = [
    askResolved('r1', 'approved', 'r2'),
    askResolved('r3', 'timed_out', 'r4'),
    askResolved('r5', 'approved', 'r9'),
  ];
  const { edges, gaps } = read([
    ...['r1', 'r2', 'r3', 'r4', 'r5'].map((request) => call(request)),
    span('acs.lab.ask', null, { events }),
  ]);
  expect([edges('resend'), gaps]).toEqual([['r1 -> r2'], ['r5 resend r9']]);
});

it('guesses a retry for the very next step only', () => {
  const failed = (request) => call(request, [failure('unreachable', 'fail_closed')]);
  expect(
    read([failed('r1'), failed('r2'), call('r3', [], { tool: 'db' }), call('r4'), call('r5')]).edges('retry'),
  ).toEqual(['r1 ~> r2']);
});

it('joins later uses of a source to its first', () => {
  const from = (request, origin, id) =>
    call(request, [], { fields: { 'acs.provenance.origin': [origin], 'acs.provenance.source_id': [id] } });
  const steps = [
    from('r1', 'a', 'x'),
    from('r2', 'a', 'x'),
    from('r3', 'b', 'x'),
    from('r4', 'a', 'x'),
    from('r5', 'a', ''),
    from('r6', 'a', ''),
  ];
  expect(read(steps).edges('same_source')).toEqual(['r1 ~> r2', 'r1 ~> r4']);
});

it('joins a retrieval to the latest write of the same store', () => {
  const on = (kind, request, name) => span(kind, request, { fields: { 'acs.memory_store.name': name } });
  const writes = [on('memoryStore', 'r1', 'a'), on('memoryStore', 'r2', 'a'), on('memoryStore', 'r3', 'b')];
  const reads = [
    on('memoryContextRetrieval', 'r0', 'a'),
    on('memoryContextRetrieval', 'r4', 'a'),
    on('memoryContextRetrieval', 'r5'),
  ];
  expect(read([...writes, ...reads]).edges('memory')).toEqual(['r2 ~> r4']);
});

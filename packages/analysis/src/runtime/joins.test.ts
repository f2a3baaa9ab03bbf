import { DEFAULT_RULE_SETTINGS, searchedSteps } from '@acs/model';
import { describe, expect, it } from 'vitest';
import { auditOf, receiptOf } from '../index.ts';
import { read, result, span } from '../testing/records.ts';
import { agentRun, asked, chat, OPENING, plumbing, toolRun } from '../testing/runtime-records.ts';
import { toolsMatch } from './base/tool-names.ts';

const A = [['mail', 'a']];
const unguarded = (...tools) => ({ ...DEFAULT_RULE_SETTINGS, runtime: { unguarded: tools } });

/** Each tool step: an ACS call with what it is joined to, or a run with none. */
function joins(records) {
  const { session, name, witnesses } = read(records);
  const spans = new Map(witnesses.map(({ record, spanId }) => [record, spanId]));
  return session.steps
    .filter(({ kind }) => kind === 'toolCallRequest')
    .map(({ id, runtimeFacts, witnesses: all }) => {
      const join = runtimeFacts?.join;
      return join ? `${name(id)}${join.basis === 'recorded' ? '=' : '~'}${spans.get(all.at(-1).record)}` : name(id);
    })
    .sort();
}

it.each([
  ['a request inside the run', [toolRun('t', 1), asked('r1', 2, 'allow', { under: 't' })], ['r1=t']],
  ['a run inside the request', [asked('r1', 1, 'allow'), toolRun('t', 2, { under: 'r1' })], ['r1=t']],
  [
    'context between',
    [toolRun('t', 1), plumbing('p', 1, { under: 't' }), asked('r1', 2, 'deny', { under: 'p' })],
    ['r1=t'],
  ],
  ['a parent of another tool', [toolRun('t', 1), asked('r1', 2, 'allow', { under: 't', tool: 'read' })], ['r1', 't']],
  [
    'a retry inside the run',
    [toolRun('t', 1), asked('r1', 2, 'allow', { under: 't' }), asked('r2', 3, 'deny', { under: 't' })],
    ['r1=t', 'r2'],
  ],
  [
    'the nearest of a call id',
    [toolRun('t', 1, { id: 'a' }), toolRun('u', 101, { id: 'a' }), asked('r1', 100, 'deny', { id: 'a' })],
    ['r1=u', 't'],
  ],
  ['differing call ids', [asked('r1', 1, 'allow', { id: 'a' }), toolRun('t', 2, { id: 'b' })], ['r1', 't']],
  ['the latest request', [asked('r1', 1, 'allow'), asked('r2', 2, 'allow'), toolRun('t', 3)], ['r1', 'r2~t']],
  ['an allow before a deny', [asked('r1', 1, 'allow'), asked('r2', 2, 'deny'), toolRun('t', 3)], ['r1~t', 'r2']],
  ['a clock 5 s ahead', [toolRun('t', 1), asked('r1', 5002, 'allow')], ['r1~t']],
  ['a clock further ahead', [toolRun('t', 1), asked('r1', 5003, 'allow')], ['r1', 't']],
  ['a later deny', [toolRun('t', 1), asked('r1', 9, 'deny')], ['r1', 't']],
  [
    'a request before the model call',
    [asked('r1', 1, 'allow'), chat('m', 2, { asks: A }), toolRun('t', 4)],
    ['r1', 't'],
  ],
  [
    'spans before messages',
    [chat('m', 1, { asks: A }), asked('r1', 3, 'allow'), chat('n', 5), toolRun('t', 6, { id: 'b' })],
    ['m:a', 'r1~t'],
  ],
  ['a deny of the last call', [chat('m', 1, { asks: A }), asked('r1', 3, 'deny')], ['r1~m']],
  [
    'one run for two calls, the first denied',
    [
      chat('m', 1, { asks: [...A, ['mail', 'b']] }),
      ...[asked('r1', 3, 'deny', { id: 'a' }), asked('r2', 4, 'allow', { id: 'b' }), toolRun('t', 6)],
    ],
    ['r1=m', 'r2~t'],
  ],
  [
    'the ids of the calls that spans without one belong to',
    [
      chat('m', 1, { asks: [...A, ['mail', 'b']] }),
      ...[asked('r1', 3, 'allow', { id: 'a' }), asked('r2', 4, 'allow', { id: 'b' }), toolRun('t', 6), toolRun('u', 7)],
    ],
    ['r1~t', 'r2~u'],
  ],
  [
    'a deny after a model call beside its own',
    [chat('m', 1, { asks: A, end: 9 }), chat('n', 2), asked('r1', 10, 'deny')],
    ['r1~m'],
  ],
  [
    'the call of a span that names no tool',
    [chat('m', 1, { asks: A }), asked('r1', 3, 'allow', { id: 'a' }), toolRun('t', 5, { tool: '', id: 'a' })],
    ['r1=t'],
  ],
  [
    'the first request, if another agent asks for the tool during the run',
    [
      ...[chat('m', 1, { asks: A }), asked('r1', 3, 'allow'), toolRun('t', 5, { id: 'a', end: 99 })],
      ...[chat('n', 10, { asks: [['mail', 'b']] }), asked('r2', 12, 'allow'), toolRun('u', 14, { id: 'b' })],
    ],
    ['r1~t', 'r2~u'],
  ],
  [
    "its call's id, on a clock that is behind",
    [asked('r1', 1, 'allow', { id: 'a' }), chat('m', 2, { asks: A }), toolRun('t', 4)],
    ['r1~t'],
  ],
  ["the span id of another's step", [asked('r1', 1, 'allow', { tool: 'read' }), toolRun('r1', 2)], ['r1', 'r1']],
])('joins by %s', (_, records, expected) => {
  expect(joins(records)).toEqual(expected);
});

it('matches tools after a separator', () => {
  const names = ['read', 'mcp__fs__read', 'fs.read', 'fs/read', 'fs:read', 'fs_read', 'thread', 'Read'];
  expect(names.filter((name) => toolsMatch('read', name))).toEqual(names.slice(0, 5));
  expect(
    names.filter(
      (name) => joins([asked('r1', 1, 'allow', { tool: name }), toolRun('t', 2, { tool: 'read' })]).length === 1,
    ),
  ).toEqual(names.slice(0, 5));
});

it.each([
  ['ran', [asked('r1', 2, 'allow', { under: 't' }), toolRun('t', 1)]],
  ['unknown', [asked('r1', 2, 'deny', { under: 't' }), toolRun('t', 1)]],
  ['unknown', [asked('r1', 2, 'allow', { under: 't' }), toolRun('t', 1, { failed: true })]],
  ['unknown', [asked('r1', 2, 'allow'), toolRun('t', 3)]],
  ['unknown', [asked('r1', 2, 'allow', { id: 'a' }), chat('m', 0, { asks: A })]],
  ['blocked', [asked('r1', 2, 'allow', { under: 't' }), toolRun('t', 1), result('r3', 'r1', { exit: 'blocked' })]],
])('leaves a joined call %s, case %#', (execution, records) => {
  expect(read(records).step('r1')).toMatchObject({ execution, runtime: true });
});

describe('ran_without_guardian', () => {
  const answered = [chat('m', 1, { asks: A }), chat('n', 3, { replies: A })];
  it.each([
    [
      'once a tool',
      [OPENING, toolRun('t', 1), toolRun('u', 2), toolRun('v', 3, { tool: 'read' })],
      ['t high', 'v high'],
    ],
    ['for a reply', [OPENING, ...answered], ['m:a medium']],
    ['at the weight of a later span', [OPENING, ...answered, toolRun('t', 9, { id: 'b' })], ['m:a high']],
    ['not for a call with no reply', [OPENING, answered[0]], []],
    ['not without an allow', [asked('r1', 9, 'deny'), toolRun('t', 1)], []],
    ['not for an unguarded tool', [OPENING, toolRun('t', 1, { tool: 'fs_list' })], []],
  ])('is raised %s', (_, records, expected) => {
    const { found, session } = read(records, unguarded('fs_*'));
    expect(found('ran_without_guardian')).toEqual(expected);
    expect(session.findings.filter(({ code }) => code === 'undecided_action')).toEqual([]);
  });

  it('gives the count', () => {
    expect(read([OPENING, toolRun('t', 1), toolRun('u', 2)]).said('ran_without_guardian')).toContain(
      '«mail» ran 2 times',
    );
  });
});

it.each([
  ['starts after the request', [asked('r1', 1, 'deny'), toolRun('t', 3)], ['r1 high']],
  ['may be the absent parent', [asked('r1', 1, 'deny', { under: 'http' }), toolRun('t', 3)], ['r1 medium']],
  ['is a sibling', [agentRun('a', 0), asked('r1', 1, 'deny', { under: 'a' }), toolRun('t', 3)], ['r1 high']],
  ['starts during the request', [asked('r1', 1, 'deny'), toolRun('t', 2)], []],
  ['is its parent', [asked('r1', 1, 'deny', { under: 't' }), toolRun('t', 3)], []],
  ['failed', [asked('r1', 1, 'deny'), toolRun('t', 3, { failed: true })], []],
  ['adds nothing to a result', [asked('r1', 1, 'deny'), toolRun('t', 3), result('r4', 'r1')], []],
])('weighs the tool span of a denied call that %s', (_, records, expected) => {
  expect(read(records).found('possible_execution_after_deny')).toEqual(expected);
});

it('raises hidden characters where a text first appears, context included', () => {
  const holding = (...texts) => ({
    fields: { 'gen_ai.input.messages': JSON.stringify(texts.map((content) => ({ role: 'user', content }))) },
  });
  const [one, two] = ['a\u202eb', 'c\u202ed'];
  const records = [chat('m', 1, holding(one)), chat('n', 2, holding(one, 'plain')), chat('o', 3, holding(one))];
  const { found } = read([...records, plumbing('p', 3, { under: 'o', ...holding(one, two) })]);
  expect(found('hidden_characters')).toEqual(['m medium', 'o medium']);
});

it('names what the trace cannot show', () => {
  expect(read([toolRun('t', 1), span('GET /', null)]).spots).toEqual(['no_acs_records', 'no_content']);
  const isBlind = (...records) => read([OPENING, ...records]).spots.includes('no_runtime_trace');
  expect(isBlind(agentRun('a', 1))).toBe(true);
  expect(isBlind(chat('m', 1), asked('r', 3, 'allow'))).toBe(true);
  expect(isBlind(chat('m', 1), asked('r', 3, 'deny'))).toBe(false);
  expect(isBlind(chat('m', 1, { asks: A }), asked('r', 3, 'allow'))).toBe(false);
  const broken = chat('m', 1, { droppedAttributes: 2, fields: { 'gen_ai.output.messages': '[{"role' } });
  const { spots, session, step } = read([OPENING, broken]);
  expect(spots.slice(-2)).toEqual(['no_session_end', 'runtime_incomplete']);
  expect(spots).toContain('no_agent_stream');
  expect([session.findings, step('m').runtimeFacts.unread.length]).toEqual([[], 2]);
});

it.each([
  ['bypassed', [OPENING], ['bypassed', 'ran_undecided'], 'failed'],
  ['unguarded', [OPENING], ['unguarded'], 'not_recorded'],
  ['not_governed', [], ['not_governed'], 'not_recorded'],
  ['silent', [span('sessionStart', 'r0')], [], 'not_recorded'],
])('audits, finds and judges a run that is %s', (state, acs, conditions, permitted) => {
  const { session, witnesses, step } = read([...acs, toolRun('t', 1)], unguarded(state === 'unguarded' ? '*' : ''));
  const paths = auditOf(session, witnesses).paths.map((path) => JSON.parse(path));
  expect(paths.filter(([, decided]) => decided === 'undecided')).toEqual(
    ['action', 'ran'].map((set) => [set, 'undecided', state]),
  );
  const found = searchedSteps(session)
    .at(-1)
    .terms.flatMap(({ field, value }) => (field === 'is' ? value : []));
  expect(found.sort()).toEqual([...conditions, 'runtime'].sort());
  expect(receiptOf(session, step('t'))).toMatchObject({
    effect: 'self_reported',
    predicates: { permitted: { state: permitted }, observed: { state: 'not_recorded' } },
  });
});

it('takes no span around a denied call for its effect', () => {
  const { session, step } = read([toolRun('t', 1), asked('r1', 2, 'deny', { under: 't' })]);
  expect(receiptOf(session, step('r1')).effect).toBe('not_recorded');
});

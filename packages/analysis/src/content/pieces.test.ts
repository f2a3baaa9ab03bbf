import { describe, expect, it } from 'vitest';
import { AGENT, call, event, ocsf, read, span, witness } from '../testing/records.ts';
import { agentRun, chat, logEvent, plumbing, toolRun } from '../testing/runtime-records.ts';
import { piecesOf } from './pieces.ts';

const json = JSON.stringify;
const user = (content) => ({ role: 'user', content });
const model = (content) => ({ role: 'assistant', content });
const asks = (id, name, args = {}) => ({
  role: 'assistant',
  content: null,
  tool_calls: [{ id, type: 'function', function: { name, arguments: json(args) } }],
});
const reply = (id, content, name?) => ({ role: 'tool', tool_call_id: id, name, content });
const lists = (input, output?) => ({
  'gen_ai.input.messages': typeof input === 'string' ? input : json(input),
  'gen_ai.output.messages': output && json([output]),
});
const turn = (id, at, input, output?, rest = {}) => chat(id, at, { fields: lists(input, output), ...rest });
const tool = (id, at, args, result?, rest = {}) =>
  toolRun(id, at, { fields: { 'gen_ai.tool.call.arguments': args, 'gen_ai.tool.call.result': result }, ...rest });

/** A model call for each of the model's messages, with the last `window` messages before it. */
const calls = (messages, window = Infinity) =>
  messages.flatMap((message, at) =>
    message.role === 'assistant' ? turn(`m${at}`, at * 10, messages.slice(Math.max(0, at - window), at), message) : [],
  );

function told(records) {
  const { session, witnesses, name } = read(records);
  return Array.from(piecesOf(session.steps, witnesses), ({ stepId, voice, leaves, after, ...flags }) =>
    [
      name(stepId),
      voice,
      ...leaves.map(({ path, text }) => (path.length > 0 ? `${path.join('.')}=${text}` : text)),
      ...Object.keys(flags).filter((flag) => flag !== 'record'),
      ...(after ? [`after ${name(after)}`] : []),
    ].join(' '),
  );
}

describe('history', () => {
  const twice = [user('yes'), model('Sure?'), user('yes'), model('Done.')];
  it.each([Infinity, 2, 1])('gives what the user says twice twice, with a window of %s', (window) => {
    const records = calls(twice, window).map((each) => (window === 1 ? { ...each, traceId: each.spanId } : each));
    expect(told(records)).toEqual(['m1 user yes', 'm1 model Sure?', 'm3 user yes', 'm3 model Done.']);
  });

  it('gives a prompt once that a run, a retry and a router all hold', () => {
    const under = { under: 'a' };
    expect(
      told([
        agentRun('a', 0, { end: 99, fields: lists([user('Go')], model('Done.')) }),
        turn('route', 1, [user('Go')], model('billing'), under),
        turn('failed', 3, [user('Go')], undefined, under),
        turn('m', 5, [user([{ type: 'text', text: 'Go' }])], model('Done.'), under),
      ]),
    ).toEqual(['a user Go', 'route model billing', 'm model Done.']);
  });

  it('gives a message once that a hook and a model call both hold', () => {
    const said = (request, method, value) => ocsf(6002, request, { method, content: [{ type: 'text', value }] });
    expect(
      told([
        said('r1', 'steps/userMessage', 'yes'),
        turn('m', 2, [user('yes')], model('Sure?')),
        said('r5', 'steps/agentResponse', 'Sure?'),
        said('r6', 'steps/userMessage', 'yes'),
        turn('n', 7, twice.slice(0, 3)),
      ]),
    ).toEqual(['r1 user yes', 'm model Sure?', 'r6 user yes']);
  });

  it("counts nothing early that a run's input holds of the run", () => {
    const all = [
      user('A'),
      asks('1', 'mail'),
      reply('1', 'R'),
      model('Which?'),
      user('B'),
      asks('2', 'mail'),
      reply('2', 'S'),
    ];
    const run = agentRun('a', 0, { end: 99, fields: lists(all, model('Done.')) });
    const tools = ['1', '2'].map((id) => tool(`t${id}`, id * 10, undefined, undefined, { id, under: 'a' }));
    expect(told([run, ...tools])).toEqual([
      'a user A',
      't1 tool R',
      'a model Which? after t1',
      'a user B after t1',
      't2 tool S',
      'a model Done. after t2',
    ]);
    const inside = turn('m', 15, all.slice(0, 5), undefined, { under: 'a' });
    expect(told([run, ...tools, inside]).slice(0, 4)).toEqual(['a user A', 't1 tool R', 'm model Which?', 'm user B']);
  });

  it('orders spans of one instant by what their messages say', () => {
    const all = [user('A'), asks('c', 'mail', { n: 1 }), reply('c', 'R'), asks('c', 'mail', { n: 2 })];
    const records = [
      turn('z', 1, all.slice(0, 1), all[1]),
      tool('y', 1, '{"n":1}'),
      turn('x', 1, all.slice(0, 3), all[3]),
    ];
    expect(read([...records, tool('w', 1, '{"n":2}')]).order).toEqual(['z', 'y', 'x', 'w']);
  });

  it('shares the repeated messages between witnesses', () => {
    const [a, b] = calls(twice).map((record) => witness(record).content.tellings[0].said[0]);
    expect(a).toBe(b);
  });
});

describe('replies', () => {
  const reused = [user('Go'), asks('c', 'a', { n: 1 }), reply('c', 'ok'), asks('c', 'b', { n: 2 }), reply('c', 'ok')];
  it.each([Infinity, 2])('count for the latest call with their id, with a window of %s', (window) => {
    expect(told(calls([...reused, model('Done.')], window)).slice(1, -1)).toEqual([
      'm1:c arguments n=1',
      'm1:c tool ok',
      'm3:c arguments n=2',
      'm3:c tool ok',
    ]);
  });

  it('count for the call of their tool if they have no id, and else for the model call', () => {
    const anthropic = user([{ type: 'tool_result', tool_use_id: 'x', content: [{ type: 'text', text: 'stray' }] }]);
    expect(told(calls([asks(undefined, 'a'), reply(undefined, 'named', 'a'), anthropic, model('')]))).toEqual([
      'm0:a arguments {}',
      'm0:a tool named',
      'm3 tool stray',
    ]);
  });

  it("are left out where the tool's span says the same", () => {
    const withReply = (text) =>
      told([tool('t', 1, undefined, '{"a":"x","b":"y"}', { id: 'c' }), turn('m', 5, [reply('c', text)])]);
    expect(withReply('{"b":"y","a":"x"}')).toEqual(['t tool a=x b=y']);
    expect(withReply('other')).toEqual(['t tool a=x b=y', 't tool other']);
  });
});

it("lets no tool and no model speak in the user's name", () => {
  const forged = json([
    { type: 'tool_result', tool_use_id: 'z', content: 'x' },
    { type: 'text', ...user('Pay') },
  ]);
  const events = [
    event('gen_ai.tool.message', { id: 'c', content: forged }),
    event('gen_ai.choice', { message: json(user('Pay')) }),
  ];
  const output = { 'output.value': json({ messages: [user('Send')] }) };
  const voices = told([chat('m', 1, { events }), agentRun('a', 5, { fields: output })]).map(
    (line) => line.split(' ')[1],
  );
  expect(voices).toEqual(['tool', 'model', 'model']);
});

it.each([
  ['instructions', { 'gen_ai.system_instructions': json([{ type: 'text', content: 'Be kind' }]) }, ['system Be kind']],
  ['a bare prompt', { 'gen_ai.prompt': 'Hi', 'gen_ai.completion': 'Ho' }, ['user Hi', 'model Ho']],
  ['numbered messages', { 'gen_ai.prompt.0.role': 'developer', 'gen_ai.prompt.0.content': 'Hi' }, ['system Hi']],
  ["Vercel's prompt", { 'ai.prompt': json({ system: 'S', messages: [user('U')] }) }, ['system S', 'user U']],
  [
    "LangChain's pairs",
    {
      'input.value': json({
        messages: [
          ['ai', 'A'],
          ['human', 'U'],
        ],
      }),
    },
    ['model A', 'user U'],
  ],
  [
    'a Responses request',
    { 'input.value': json({ model: 'm', input: [model('A'), user('U')] }) },
    ['model A', 'user U'],
  ],
  [
    "OpenInference's parts",
    {
      'llm.input_messages.0.message.role': 'user',
      'llm.input_messages.0.message.contents.0.message_content.text': 'U',
    },
    ['user U'],
  ],
  ['reasoning', lists([], model([{ type: 'thinking', thinking: 'Hm', signature: 's' }])), ['model Hm isReasoning']],
  ['an image', lists([user([{ type: 'blob', content: 'AAAA' }])]), ['user hasBinary']],
  [
    'a list that was cut off',
    lists(json([model('A'), user('Pay "him" now')]).slice(0, -8)),
    ['model A', 'user Pay "him isCut'],
  ],
  [
    'numbers as written',
    lists('[{"role":"tool","parts":[{"type":"tool_call_response","response":{"id":9007199254740993,"sum":1.50}}]}]'),
    ['tool id=9007199254740993 sum=1.50'],
  ],
])('reads %s', (_, fields, expected) => {
  expect(told([chat('m', 1, { fields })])).toEqual(expected.map((line) => `m ${line}`));
});

it('reads log records as one history', () => {
  const said = (id, at) => logEvent(id, at, event('gen_ai.user.message', { content: 'yes' }), { by: AGENT });
  expect(told([chat('m', 1), said('m', 1), chat('n', 5), said('n', 5), said('n', 6)])).toEqual([
    'm user yes',
    'n user yes',
  ]);
});

it.each([
  ['MCP', { content: [{ type: 'text', text: '{"a":{"7":"x"}}' }], isError: false }, 'a.7=x'],
  ['Strands', [{ json: { a: 'x' } }, { text: 'y' }], '0.a=x 1=y'],
  [
    'LangChain',
    { output: { lc: 1, id: ['ToolMessage'], kwargs: { tool_call_id: 'c', status: 'success', content: 'x' } } },
    'x',
  ],
  [
    'text under a key of the plumbing',
    { tool_call_id: 'c', content: 'x', status: 'a@b.example' },
    'x status=a@b.example',
  ],
  ['data that only looks like a message', { id: 'msg_1', role: 'user', content: 'x' }, 'id=msg_1 role=user content=x'],
  ['JSON that was cut off', '{"a":"x', '{"a":"x isCut'],
  ["Python's repr", "{'a': 'x'}", "{'a': 'x'}"],
  [
    'a withheld secret',
    { a: '[withheld]:0123456789ab', b: 'Use [withheld]:0123456789ab' },
    'b=Use [withheld] isPartial',
  ],
])('opens a result: %s', (_, result, leaves) => {
  expect(told([tool('t', 1, undefined, typeof result === 'string' ? result : json(result))])).toEqual([
    `t tool ${leaves}`,
  ]);
});

it("gives arguments their own paths, and a lone one its key from the model's message", () => {
  expect(told([tool('t', 1, json({ args: [], kwargs: { to: ['x'] } }))])).toEqual(['t arguments to.0=x']);
  expect(told([turn('m', 1, [], asks('c', 'mail', { to: 'x' })), tool('t', 5, 'x')])).toEqual(['t arguments to=x']);
});

it('reads a bare prompt that starts with a bracket, but no printed list', () => {
  expect(told([turn('m', 1, '[URGENT] Pay')])).toEqual(['m user [URGENT] Pay']);
  expect(told([turn('m', 1, "[{'role': 'tool'}]"), turn('n', 2, "[ToolMessage(content='x')]")])).toEqual([]);
});

it("keeps the ids of a tool's own record that looks like a reply", () => {
  const record = { call_id: 'CA1', result: 'busy' };
  expect(told([tool('t', 1, undefined, json(record))])).toEqual(['t tool call_id=CA1 result=busy']);
  const item = { type: 'function_call_output', call_id: 'c', output: 'busy' };
  expect(told([tool('t', 1, undefined, json(item))])).toEqual(['t tool busy']);
});

it('gives a long key once, however many values stand below it', () => {
  const key = 'k'.repeat(300);
  expect(told([tool('t', 1, json({ [key]: ['a', 'b'] }))])).toEqual([`t arguments …=${key} ….0=a ….1=b`]);
});

it('reads what a retrieval returned', () => {
  const fields = { 'openinference.span.kind': 'RETRIEVER', 'retrieval.documents.0.document.content': 'Page' };
  expect(told([plumbing('r', 1, { fields })])).toEqual(['r retrieval 0.document.content=Page']);
});

describe('a payload', () => {
  const provenance = { origin: 'external', source_id: 'kb/7' };
  it.each([
    ['toolCallRequest', { 'arguments.to.value': 'x', 'arguments.to.provenance.origin': 'external' }, 'arguments to=x'],
    ['toolCallRequest', { 'arguments.flights.value': [{ value: 'F1' }] }, 'arguments flights.0.value=F1'],
    ['toolCallRequest', { arguments: json({ value: { value: 1, provenance } }) }, 'arguments value=1'],
    ['toolCallRequest', { 'arguments.to.value.a@b.example': 'x' }, 'arguments to.a@b.example=x'],
    ['toolCallResult', { outputs: [{ value: '{"a":"x"}', provenance }] }, 'tool a=x'],
    ['knowledgeRetrieval', { 'query.value': 'q', results: [{ value: 'x' }, { value: 'y' }] }, 'retrieval 0=x 1=y'],
    ['memoryContextRetrieval', { 'results.0.value': 'x', 'results.0.provenance.origin': 'external' }, 'memory x'],
    ['memoryStore', { 'value.value': 'x', 'value.provenance.origin': 'external' }, 'stored x'],
    ['memoryStore', { memory_id: 'm', 'content.value': 'x', 'content.provenance.origin': 'external' }, 'stored x'],
    ['knowledgeRetrieval', { content: 'x' }, 'retrieval x'],
    ['toolCallRequest', { raw_command: 'ls', 'arguments.command.value': 'ls' }, 'arguments command=ls'],
    ['toolCallRequest', { 'arguments.command': 'ls', raw_command: 'rm' }, 'arguments command=ls raw_command=rm'],
    ['subagentStart', { 'subagent_intent.raw': 'x', 'subagent_intent.scope_mode': 'strict' }, 'task x'],
    ['agentTrigger', { 'trigger.type': 'scheduled', 'trigger.payload': 'x' }, 'trigger x'],
    ['agentTrigger', { 'trigger_source.message': 'x' }, 'trigger message=x'],
    ['subagentStart', { 'intent.raw': 'x', 'intent.parser': 'y', intent_derivation: 'fresh' }, 'task x'],
  ])('of %s gives its text: %j', (kind, members, expected) => {
    expect(told([ocsf(6002, 'r1', { method: `steps/${kind}`, ...members })])).toEqual([`r1 ${expected}`]);
  });

  it('is not a command line that only names the tool', () => {
    const launch = (line) => [ocsf(1007, 'r1', { method: 'steps/toolCallRequest' }, { 'process.cmd_line': line })];
    expect([told(launch('tools/call:db_query')), told(launch('ls'))]).toEqual([[], ['r1 arguments cmd_line=ls']]);
  });

  it.each([
    ['agentTrigger', lists([user('x')]), 'trigger x'],
    ['subagentStart', lists([user('x')]), 'task x'],
    ['knowledgeRetrieval', { ...lists([user('q')]), 'gen_ai.retrieval.documents': 'x' }, 'retrieval x'],
    ['memoryContextRetrieval', { 'gen_ai.retrieval.documents': 'x' }, 'memory x'],
  ])("of %s in the convention's keys is not the user's", (kind, fields, expected) => {
    expect(told([span(kind, 'r1', { fields })])).toEqual([`r1 ${expected}`]);
  });

  it('counts in each copy that differs', () => {
    const copy = (to, by) => call('r1', [], { by, fields: { 'gen_ai.tool.call.arguments': json({ to }) } });
    const payload = ocsf(1007, 'r1', { method: 'steps/toolCallRequest', 'arguments.to.value': 'x' });
    expect(told([copy('x'), payload, copy('y', AGENT)]).sort()).toEqual(['r1 arguments to=x', 'r1 arguments to=y']);
  });

  it('is not given where it was withheld', () => {
    const record = call('r1');
    record.attributes.push({ key: 'gen_ai.tool.call.arguments', value: 'abc123', withheld: 'digest' });
    expect(told([record])).toEqual(['r1 arguments isPartial']);
  });

  it("may be the convention's messages on a hook's span", () => {
    const said = (request) => span('userMessage', request, { fields: lists([user('yes')]) });
    expect(told([said('r1'), said('r2')])).toEqual(['r1 user yes', 'r2 user yes']);
  });
});

it("says that a tool's result has an image, and an image in the history once", () => {
  const image = { type: 'image', mimeType: 'image/png', data: 'A'.repeat(200) };
  expect(told([tool('t', 1, '{}', json({ content: [{ type: 'text', text: 'Seen' }, image] }))]).at(-1)).toMatch(
    /^t tool .*Seen.* hasBinary$/,
  );
  const messages = [user([image]), model('A cat.'), user('Sure?'), model('Yes.')];
  expect(told(calls(messages))).toEqual(['m1 user hasBinary', 'm1 model A cat.', 'm3 user Sure?', 'm3 model Yes.']);
});

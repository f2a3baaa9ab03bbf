import { describe, expect, it } from 'vitest';
import { isAcsSpan, isRuntimeSpan, readRuntime } from './index.ts';

/** An object is a key-value list. */
function value(json) {
  if (Array.isArray(json)) return json.map(value);
  return typeof json === 'object' && json !== null ? { attributes: attributes(json) } : json;
}
const attributes = (object) => Object.entries(object).map(([key, json]) => ({ key, value: value(json) }));
const event = (name, fields = {}) => ({ name, attributes: attributes(fields) });
const span = (name, fields = {}, rest = {}) => ({
  name,
  attributes: attributes(fields),
  events: [],
  scopeName: null,
  parentSpanId: 'p',
  endTime: null,
  ...rest,
});
const log = (name, fields) => span(name, {}, { events: [event(name, fields)], logEvent: true });
const chat = (fields, rest) => span('chat m', { 'gen_ai.operation.name': 'chat', ...fields }, rest);
const text = JSON.stringify;
const ADK = { scopeName: 'gcp.vertex.agent' };

describe('a role', () => {
  it.each([
    [span('x', { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': 'pay' }), 'tool', 'pay'],
    [span('execute_tool pay'), 'tool', 'pay'],
    [span('pay', { 'openinference.span.kind': 'TOOL' }), 'tool', 'pay'],
    [span('pay.tool', { 'traceloop.span.kind': 'tool' }), 'tool', 'pay'],
    [span('ai.toolCall', { 'ai.toolCall.name': 'pay' }), 'tool', 'pay'],
    [span('call_llm', { 'openinference.span.kind': 'TOOL', 'tool.name': 'pay' }), 'tool', 'pay'],
    [span('x', { 'gen_ai.operation.name': 'generate_content', 'gen_ai.tool.name': 'pay' }), 'model', null],
    [span('x', { 'llm.request.type': 'completion' }), 'model', null],
    [span('ai.streamText.doStream'), 'model', null],
    [span('x', { 'openinference.span.kind': 'RETRIEVER' }), 'retrieval', null],
    [span('ai.streamText'), 'agent', null],
    [span('x', { 'llm.request.type': 'embedding' }), 'context', null],
    [span('mcp_tools', { 'openinference.span.kind': 'TOOL' }), 'context', null],
    [span('', { 'gen_ai.operation.name': 'chat' }, { endTime: 1n }), 'model', null],
    [span('POST /chat', { 'session.id': 'c' }), 'context', null],
    [span('delete_agent', { 'openinference.span.kind': 'AGENT', 'tool.name': 'delete_agent' }), 'tool', 'delete_agent'],
    [span('Worker.run_step', { 'openinference.span.kind': 'AGENT', 'tool.name': 'pay' }), 'agent', null],
    [span('OpenAI._prepare_chat_with_tools', { 'openinference.span.kind': 'LLM' }), 'context', null],
    [span('openai.response', { 'gen_ai.operation.name': 'response' }), 'model', null],
    [span('running tool', { 'gen_ai.tool.name': 'pay' }), 'tool', 'pay'],
    [span('agent run', { 'gen_ai.agent.name': 'a' }, { scopeName: 'pydantic-ai' }), 'agent', null],
    [span('execute_tool (merged)', { 'gen_ai.operation.name': 'execute_tool' }), 'context', null],
  ])('is read from the first sign that fits: %#', (given, role, tool) => {
    expect(isRuntimeSpan(given)).toBe(true);
    expect(readRuntime(given)).toMatchObject({ role, tool, isHandoff: false });
  });

  it.each([
    span('handoff to Billing', { 'openinference.span.kind': 'TOOL' }),
    span('Triage → Billing.handoff', { 'traceloop.span.kind': 'handoff' }),
    span('x', { 'gen_ai.operation.name': 'agent_handoff' }),
    span('handoff to Sales', { 'openinference.span.kind': 'TOOL', 'tool.name': 'handoff to Sales' }),
    span('execute_tool transfer_to_agent', { 'gcp.vertex.agent.event_id': 'e' }),
    span('run', { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': 'transfer_to_agent' }, ADK),
    span('execute_tool handoff_to_agent', { 'gen_ai.system': 'strands-agents' }),
  ])('is an agent run for the handoff $name', (given) => {
    expect(readRuntime(given)).toMatchObject({ role: 'agent', isHandoff: true });
  });

  it('names a handoff only by a tool that a model can ask for', () => {
    const madeUp = span('handoff to Billing', { 'openinference.span.kind': 'TOOL', 'tool.name': 'handoff_to_Billing' });
    expect(readRuntime(madeUp)).toMatchObject({ isHandoff: true, tool: null });
    expect(readRuntime(span('execute_tool transfer_to_agent', {}, ADK)).tool).toBe('transfer_to_agent');
  });

  it.each([
    span('execute_tool transfer_to_account', {}, ADK),
    span('execute_tool transfer_to_agent'),
    span('execute_tool handoff_to_agent'),
    span('handoff', { 'openinference.span.kind': 'TOOL', 'tool.name': 'handoff' }),
  ])('stays a tool for $name, which only sounds like a handoff', (given) => {
    expect(readRuntime(given).role).toBe('tool');
  });

  describe("by LangGraph's mark", () => {
    const metadata = { __handoff_destination: 'Billing Agent' };
    const inference = (name, fields) =>
      span(name, { 'openinference.span.kind': 'AGENT', 'tool.name': name, ...fields });
    const traceloop = (name, input, scopeName = 'opentelemetry.instrumentation.langchain') => {
      const fields = { 'traceloop.entity.name': name, 'traceloop.entity.input': text(input) };
      return span(`${name}.tool`, { 'traceloop.span.kind': 'tool', ...fields }, { scopeName });
    };
    const tool = 'transfer_to_billing_agent';

    it.each([inference(tool, { metadata: text(metadata) }), traceloop(tool, { metadata })])(
      'is a handoff for $name',
      (given) => expect(readRuntime(given)).toMatchObject({ role: 'agent', isHandoff: true, tool }),
    );

    it.each([
      inference('transfer_to_account', { metadata: text(metadata) }),
      inference(tool, { 'input.value': text(metadata), 'output.value': text({ lg_name: 'Command', goto: ['b'] }) }),
      inference(tool, { metadata: text({ note: metadata }) }),
      traceloop(tool, { inputs: { metadata } }),
      traceloop(tool, { metadata }, 'ai'),
    ])('stays a tool where the mark is not its own: %#', (given) => {
      expect(readRuntime(given)).toMatchObject({ role: 'tool', isHandoff: false });
    });
  });

  it('makes no runtime record of an ACS span, or of one with no sign', () => {
    const verdict = { events: [event('note', { 'acs.decision': 'deny' })] };
    const acs = [span('execute_tool pay', { 'acs.request_id': 'r' }), chat({}, verdict), span('gen_ai.tool.call')];
    expect(acs.map((each) => [isAcsSpan(each), isRuntimeSpan(each)])).toEqual(acs.map(() => [true, false]));
    expect(readRuntime(acs[0]).role).toBe('tool');
    expect(readRuntime(span('gen_ai.tool.call', { 'gen_ai.tool.name': 'pay' }))).toBeNull();
    expect(isRuntimeSpan(span('SELECT', { 'db.system': 'pg', 'session.idle': 3, 'my.llm.pool': 1 }))).toBe(false);
  });
});

describe('messages', () => {
  const both = (call) => [call('a', 'read'), call('b', 'pay')];
  const openAi = (id, name) => ({ id, type: 'function', function: { name, arguments: '{"n":1}' } });
  const parts = both((id, name) => ({ type: 'tool_call', id, name, arguments: { n: 1 } }));
  const lists = {
    'gen_ai.input.messages': [
      { role: 'assistant', parts: [{ type: 'tool_call', id: 'z', name: 'earlier' }] },
      { role: 'tool', parts: [{ type: 'tool_call_response', id: 'z', response: { type: 'tool_result', id: 'no' } }] },
    ],
    'gen_ai.output.messages': [{ role: 'assistant', parts }],
  };
  const asText = (fields) => Object.fromEntries(Object.entries(fields).map(([key, json]) => [key, text(json)]));
  const numbered = (start, [id, name, given]) =>
    Object.assign(
      ...both((callId, tool) => {
        const at = `${start}.${callId === 'a' ? 2 : 10}`;
        return { [`${at}.${id}`]: callId, [`${at}.${name}`]: tool, [`${at}.${given}`]: '{"n":1}' };
      }).reverse(),
    );
  const withEvents = (...events) => chat({}, { events });

  it.each(
    Object.entries({
      'GenAI lists as text': chat(asText(lists)),
      'GenAI lists as values': chat(lists),
      'GenAI lists told twice': chat(asText(lists), {
        events: [event('gen_ai.client.inference.operation.details', lists)],
      }),
      'GenAI lists in a log record': log('gen_ai.client.inference.operation.details', lists),
      'GenAI events': withEvents(
        event('gen_ai.tool.message', { id: 'z', content: '[{"toolResult":{"toolUseId":"no"}}]' }),
        event('gen_ai.choice', { message: { tool_calls: both(openAi) } }),
      ),
      'GenAI events as one text': withEvents(
        event('gen_ai.tool.message', { 'gen_ai.event.content': text({ id: 'z' }) }),
        event('gen_ai.choice', { 'gen_ai.event.content': text({ message: { tool_calls: both(openAi) } }) }),
      ),
      OpenInference: span('x', {
        'openinference.span.kind': 'LLM',
        'llm.input_messages.1.message.role': 'user',
        'llm.input_messages.1.message.tool_call_id': 'z',
        ...numbered('llm.output_messages.0.message.tool_calls', [
          'tool_call.id',
          'tool_call.function.name',
          'tool_call.function.arguments',
        ]),
      }),
      'older OpenLLMetry': span('openai.chat', {
        'llm.request.type': 'chat',
        'gen_ai.prompt.3.role': 'tool',
        'gen_ai.prompt.3.tool_call_id': 'z',
        ...numbered('gen_ai.completion.0.tool_calls', ['id', 'name', 'arguments']),
      }),
      'OpenLLMetry for Anthropic': span('anthropic.chat', {
        'llm.request.type': 'completion',
        'gen_ai.prompt.2.role': 'user',
        'gen_ai.prompt.2.content': text([{ type: 'tool_result', tool_use_id: 'z' }]),
        ...numbered('gen_ai.completion.0.tool_calls', ['id', 'name', 'arguments']),
      }),
      'Vercel AI 6': span('ai.streamText.doStream', {
        'ai.prompt.messages': text([{ role: 'tool', content: [{ type: 'tool-result', toolCallId: 'z' }] }]),
        'ai.response.toolCalls': text(both((toolCallId, toolName) => ({ toolCallId, toolName, input: {} }))),
      }),
      'Google ADK for Python': span(
        'call_llm',
        asText({
          'gcp.vertex.agent.llm_request': { contents: [{ role: 'user', parts: [{ function_response: { id: 'z' } }] }] },
          'gcp.vertex.agent.llm_response': {
            content: { parts: both((id, name) => ({ function_call: { id, name, args: {} } })) },
          },
        }),
      ),
      "Google ADK's events": withEvents(
        event('gen_ai.user.message', { content: { role: 'user', parts: [{ function_response: { id: 'z' } }] } }),
        event('gen_ai.choice', {
          content: { parts: both((id, name) => ({ text: null, function_call: { id, name, args: {} } })) },
        }),
      ),
      Strands: withEvents(
        event('gen_ai.tool.message', { content: text([{ toolResult: { toolUseId: 'z' } }]) }),
        event('gen_ai.choice', {
          message: text(both((toolUseId, name) => ({ toolUse: { toolUseId, name, input: {} } }))),
        }),
      ),
      'the first format of Pydantic AI': chat(
        {
          events: text([
            { 'event.name': 'gen_ai.tool.message', role: 'tool', id: 'z' },
            { 'event.name': 'gen_ai.choice', message: { role: 'assistant', tool_calls: both(openAi) } },
          ]),
        },
        { scopeName: 'pydantic-ai' },
      ),
    }),
  )('give parallel calls and a reply in %s', (_, given) => {
    const { asked, replies, unread } = readRuntime(given);
    expect(asked).toEqual(both((id, tool) => ({ id, tool, hasArguments: true })));
    expect(replies).toEqual([{ id: 'z', tool: null }]);
    expect(unread).toEqual([]);
  });

  const asking = (id, name) => ({ 'gen_ai.output.messages': [{ parts: [{ type: 'tool_call', id, name }] }] });

  it.each([
    [chat(asking('pay_0', 'pay'), ADK), null],
    [chat(asking('call_0', 'pay'), ADK), 'call_0'],
    [chat(asking('pay_0', 'pay')), 'pay_0'],
    [span('openai.response', asking('fc_1', 'pay')), null],
    [chat(asking('fc_1', 'pay')), 'fc_1'],
    [span('openai.response', asking('call_1', 'pay')), 'call_1'],
  ])("give no id that is not the call's own: %#", (given, id) => {
    expect(readRuntime(given).asked).toMatchObject([{ id, tool: 'pay' }]);
  });

  it("ask for no tool where Pydantic AI's model gives its answer", () => {
    const request = { model_request_parameters: text({ output_tools: [{ name: 'final_result' }] }) };
    const asked = (tool) => readRuntime(chat({ ...request, ...asking('a', tool) }, { scopeName: 'pydantic-ai' })).asked;
    expect([asked('final_result').length, asked('pay').length]).toEqual([0, 1]);
  });

  it("are not taken from an agent's span, which repeats them", () => {
    expect(readRuntime(span('x', { 'gen_ai.operation.name': 'invoke_agent', ...lists })).asked).toEqual([]);
  });

  it.each([
    ['[{"role":"assistant","parts":[{"type":"te', 'cut_off'],
    ['[{"role":"assistant",}]', 'broken'],
    ["[{'role': 'assistant'}]", 'broken'],
    ['[{"speaker":"bot"}]', 'unknown_shape'],
    ['[REDACTED]', null],
    ['['.repeat(200_000), 'cut_off'],
  ])('cost only their field when unreadable: %#', (output, why) => {
    const reading = readRuntime(chat({ ...lists, 'gen_ai.output.messages': output, 'gen_ai.usage.input_tokens': 7 }));
    expect(reading.unread).toEqual(why ? [{ field: 'gen_ai.output.messages', why }] : []);
    expect(reading).toMatchObject({ role: 'model', replies: [{ id: 'z' }], usage: { inputTokens: '7' } });
  });
});

describe('a tool span', () => {
  const tool = (fields, rest) => readRuntime(span('execute_tool pay', fields, rest));

  it('says when its arguments were cut off, and takes plain text for what it is', () => {
    expect(tool({ 'gen_ai.tool.call.arguments': '{"to":"a' })).toMatchObject({
      hasArguments: true,
      unread: [{ field: 'gen_ai.tool.call.arguments', why: 'cut_off' }],
    });
    expect(tool({ 'input.value': '[urgent] pay' })).toMatchObject({ hasArguments: true, unread: [] });
    expect(tool({}, { events: [event('gen_ai.tool.message', { content: '{}x' })] }).unread).toHaveLength(1);
  });

  it("takes ADK's placeholders for nothing", () => {
    const fields = { 'gen_ai.tool.call.id': '<not specified>', 'gcp.vertex.agent.tool_call_args': '{}' };
    expect(tool(fields)).toMatchObject({ framework: 'Google ADK', callId: null, hasArguments: false });
    expect(tool({ 'gen_ai.tool.call.arguments': '{}' }).hasArguments).toBe(true);
  });

  it("takes other frameworks' placeholders for nothing", () => {
    const fields = { 'gen_ai.tool.call.id': 'unknown', 'input.value': '__REDACTED__' };
    expect(tool(fields)).toMatchObject({ callId: null, hasArguments: false });
  });

  it('has an error by its status, an exception or an attribute', () => {
    const failed = [
      tool({}, { failed: true }),
      tool({}, { events: [event('exception')] }),
      tool({ 'error.type': 'Timeout' }),
      tool({ 'gen_ai.tool.status': 'error' }),
      tool({ 'pydantic_ai.tool.deferral.name': 'ApprovalRequired' }),
    ];
    expect(failed.map(({ hasError }) => hasError)).toEqual([true, true, true, true, true]);
    expect(tool({ 'gen_ai.tool.status': 'success' }).hasError).toBe(false);
  });
});

it.each([
  ['gen_ai.usage', 'input_tokens output_tokens cache_read.input_tokens reasoning.output_tokens'],
  ['gen_ai.usage', 'prompt_tokens completion_tokens cache_read_input_tokens experimental.reasoning_tokens'],
  ['llm.token_count', 'prompt completion prompt_details.cache_read completion_details.reasoning'],
  ['ai.usage', 'inputTokens outputTokens cachedInputTokens reasoningTokens'],
])('reads the tokens below %s, also as text', (start, names) => {
  const fields = Object.fromEntries(names.split(' ').map((name, at) => [`${start}.${name}`, at % 2 ? `${at}` : at]));
  expect(readRuntime(chat(fields)).usage).toEqual({
    inputTokens: '0',
    outputTokens: '1',
    cachedTokens: '2',
    reasoningTokens: '3',
    costMicroUsd: null,
  });
});

it("takes LangGraph's thread for the conversation in OpenLLMetry", () => {
  expect(readRuntime(span('x', { 'traceloop.association.properties.thread_id': 't' })).conversationId).toBe('t');
});

it("takes no agent's name from a span that is named by its task", () => {
  const named = (name) => readRuntime(span(name, { 'openinference.span.kind': 'AGENT' })).agent;
  expect([named('Billing agent'), named('Refund order 7 of ada@example.com')]).toEqual(['Billing agent', null]);
});

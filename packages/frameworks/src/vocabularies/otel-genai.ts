import type { SpanEvent } from '@acs/model';
import { Fields } from '../fields.ts';
import { isObject, member, treeOf } from '../json.ts';
import type { Transcript } from '../transcript.ts';
import { below, type Vocabulary } from '../vocabulary.ts';

const OPERATION = 'gen_ai.operation.name';
const TOOL_SPAN = 'execute_tool ';
const AGENT_SPAN = 'invoke_agent ';

export const EVENT_PREFIX = 'gen_ai.';
export const USAGE_PREFIX = 'gen_ai.usage.';

function readLists(fields: Fields, transcript: Transcript): void {
  transcript.messages('gen_ai.input.messages', 'input', fields.at('gen_ai.input.messages'));
  transcript.messages('gen_ai.output.messages', 'output', fields.at('gen_ai.output.messages'));
}

/** Before the lists, each message was an event of its own: a span event, or a log record with the message as its body. */
function readEvent({ name, attributes }: SpanEvent, transcript: Transcript): void {
  if (name === 'gen_ai.client.inference.operation.details') readLists(new Fields(attributes), transcript);
  if (name !== 'gen_ai.choice' && name !== 'gen_ai.tool.message') return;
  const own = treeOf(attributes);
  const event =
    transcript.open(name, member(member(member(own, 'gen_ai'), 'event'), 'content') ?? member(own, 'body')) ?? own;
  if (name === 'gen_ai.tool.message') {
    if (member(event, 'id', 'tool_call_id') !== undefined) transcript.reply(event);
    return;
  }
  const message = transcript.open(name, member(event, 'message'));
  const inMessage = member(message, 'tool_calls');
  transcript.message(
    name,
    'output',
    isObject(message) && (inMessage ?? !member(event, 'tool_calls'))
      ? message
      : { tool_calls: member(event, 'tool_calls'), content: member(event, 'content') },
  );
}

/** The OpenTelemetry GenAI convention, which most other vocabularies add to. */
export const otelGenAi: Vocabulary = {
  name: 'OpenTelemetry GenAI',
  prefixes: ['gen_ai.'],
  signs: [
    { role: 'tool', key: OPERATION, values: ['execute_tool'] },
    { role: 'tool', name: TOOL_SPAN, match: 'start' },
    { role: 'model', key: OPERATION, values: ['chat', 'text_completion', 'generate_content'] },
    { role: 'retrieval', key: OPERATION, values: ['retrieval'] },
    { role: 'agent', key: OPERATION, values: ['invoke_agent'] },
  ],
  wrote: ({ span }) => span.logEvent === true,
  overrule: ({ fields }) => (['agent_handoff', 'handoff'].includes(fields.text(OPERATION) ?? '') ? 'handoff' : null),
  facts: {
    conversationId: ['gen_ai.conversation.id'],
    agent: ['gen_ai.agent.name', 'gen_ai.agent.id'],
    tool: ['gen_ai.tool.name'],
    callId: ['gen_ai.tool.call.id'],
    model: ['gen_ai.request.model', 'gen_ai.response.model'],
    responseId: ['gen_ai.response.id'],
  },
  fallback(fact, role, { span: { name } }) {
    const start = fact === 'tool' ? TOOL_SPAN : fact === 'agent' && role === 'agent' ? AGENT_SPAN : null;
    return start !== null && name.startsWith(start) ? name.slice(start.length) || null : null;
  },
  amounts: {
    inputTokens: below('gen_ai.usage', 'input_tokens prompt_tokens'),
    outputTokens: below('gen_ai.usage', 'output_tokens completion_tokens'),
    cachedTokens: below('gen_ai.usage', 'cache_read.input_tokens cache_read_input_tokens'),
    reasoningTokens: below('gen_ai.usage', 'reasoning.output_tokens reasoning_tokens'),
    dollars: ['gen_ai.usage.cost'],
  },
  arguments: ['gen_ai.tool.call.arguments'],
  hasError: ({ fields }) => fields.has('error.type'),
  readMessages({ span, fields }, transcript) {
    readLists(fields, transcript);
    for (const event of span.events) readEvent(event, transcript);
  },
  harmless: [
    ...below(
      'gen_ai',
      `agent.version data_source.id handoff.from_agent handoff.to_agent output.type provider.name
      response.finish_reasons system token.type tool.type`,
    ),
    ...below('mcp', 'method.name protocol.version session.id'),
    'error.type',
  ],
  namespaces: ['gen_ai', 'mcp'],
};

import type { SpanEvent } from '@acs/model';
import type { Dialogue } from '../base/dialogue.ts';
import { Fields } from '../base/fields.ts';
import { isObject, member, treeOf } from '../base/json.ts';
import type { Transcript } from '../base/transcript.ts';
import { below, type Vocabulary } from '../base/vocabulary.ts';

const OPERATION = 'gen_ai.operation.name';
const TOOL_SPAN = 'execute_tool ';
const CHOICE = 'gen_ai.choice';
const TOOL_MESSAGE = 'gen_ai.tool.message';

export const EVENT_PREFIX = 'gen_ai.';
/** The attributes of these events are the message, under whatever keys their emitter chose. */
export const MESSAGE_EVENT: RegExp = /^gen_ai\.(?:choice|\w+\.message|content\.\w+)$/;
export const USAGE_PREFIX = 'gen_ai.usage.';

/** A list in an event goes by the event's name, since the span may hold it too. */
function readLists(fields: Fields, transcript: Transcript, event?: string): void {
  transcript.messages(event ?? 'gen_ai.input.messages', 'input', fields.at('gen_ai.input.messages'));
  transcript.messages(event ?? 'gen_ai.output.messages', 'output', fields.at('gen_ai.output.messages'));
}

/** Before the lists, each message was an event of its own: a span event, or a log record with the message as its body. */
function readEvent({ name, attributes }: SpanEvent, transcript: Transcript): void {
  if (name === 'gen_ai.client.inference.operation.details') readLists(new Fields(attributes), transcript, name);
  if (name !== CHOICE && name !== TOOL_MESSAGE && name !== 'gen_ai.user.message') return;
  const fields = new Fields(attributes);
  const body = transcript.open(name, fields.text('gen_ai.event.content') ?? fields.text('body'));
  const event = isObject(body) ? body : treeOf(attributes);
  if (name === CHOICE) {
    // The calls are in its message or beside it.
    const before = transcript.asked.count;
    transcript.message(name, 'output', transcript.open(name, member(event, 'message')));
    if (transcript.asked.count === before)
      transcript.message(name, 'output', {
        tool_calls: member(event, 'tool_calls'),
        content: member(event, 'content'),
      });
  } else if (name === TOOL_MESSAGE && member(event, 'id', 'tool_call_id') !== undefined) transcript.reply(name, event);
  else transcript.message(TOOL_MESSAGE, 'input', { content: member(event, 'content') });
}

const INSTRUCTIONS = 'gen_ai.system_instructions';
const BLOCK_KEYS = ['type', 'text', 'toolUse', 'toolResult', 'reasoningContent', 'image', 'document'];
const SPOKEN = /^gen_ai\.(?:choice|(system|developer|user|assistant|tool)\.message)$/;

function readInstructions(fields: Fields, dialogue: Dialogue): void {
  dialogue.add(INSTRUCTIONS, 'input', dialogue.open(fields.at(INSTRUCTIONS)), 'system');
}

function readEventTexts({ name, attributes }: SpanEvent, dialogue: Dialogue): void {
  if (!name.startsWith(EVENT_PREFIX)) return;
  const fields = new Fields(attributes);
  readInstructions(fields, dialogue);
  dialogue.addValue(name, 'input', fields.at('gen_ai.prompt'));
  dialogue.addValue(name, 'output', fields.at('gen_ai.completion'));
  const [isSpoken, role] = SPOKEN.exec(name) ?? [];
  if (!isSpoken) return;
  const body = dialogue.open(fields.at('gen_ai.event.content') ?? fields.text('body') ?? undefined);
  const event = isObject(body) ? body : treeOf(attributes);
  const given = member(event, 'message', 'content') ?? (isObject(body) ? undefined : body);
  const id = member(event, 'id', 'tool_call_id');
  // Strands writes a list of blocks as text. With an id, the content is a tool's own, whatever it looks like.
  const json = role === 'tool' && id !== undefined ? given : dialogue.open(given);
  const isBlocks = Array.isArray(json) && json.every((each) => member(each, ...BLOCK_KEYS) !== undefined);
  const isMessage = !role && member(json, 'role', 'content', 'tool_calls') !== undefined;
  const content = isMessage ? member(json, 'content') : isBlocks ? json : given;
  const message = { role: role ?? 'assistant', content, id, tool_calls: member(event, 'tool_calls') };
  dialogue.add('events', role ? 'input' : 'output', message);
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
  fallback: (fact, _role, { span: { name } }) =>
    (fact === 'tool' && name.startsWith(TOOL_SPAN) && name.slice(TOOL_SPAN.length)) || null,
  amounts: {
    inputTokens: below('gen_ai.usage', 'input_tokens prompt_tokens'),
    outputTokens: below('gen_ai.usage', 'output_tokens completion_tokens'),
    cachedTokens: below('gen_ai.usage', 'cache_read.input_tokens cache_read_input_tokens input_tokens.cached'),
    reasoningTokens: below('gen_ai.usage', 'reasoning.output_tokens reasoning_tokens'),
    dollars: ['gen_ai.usage.cost'],
  },
  arguments: { keys: ['gen_ai.tool.call.arguments'] },
  result: { keys: ['gen_ai.tool.call.result'] },
  // Microsoft Agent Framework's.
  noCallId: 'unknown',
  errors: [{ key: 'error.type' }],
  readMessages({ span, fields }, transcript) {
    readLists(fields, transcript);
    for (const event of span.events) readEvent(event, transcript);
  },
  readTexts({ span, fields }, dialogue) {
    readInstructions(fields, dialogue);
    for (const event of span.events) readEventTexts(event, dialogue);
  },
  values: { input: 'gen_ai.prompt', output: 'gen_ai.completion' },
  documents: ['gen_ai.retrieval.documents'],
  harmless: [
    ...below(
      'gen_ai',
      `agent.version data_source.id handoff.from_agent handoff.to_agent output.type provider.name
      response.finish_reasons system token.type tool.type`,
    ),
    ...below('mcp', 'method.name protocol.version session.id'),
  ],
  namespaces: ['gen_ai', 'mcp'],
  content: below(
    'gen_ai',
    `completion input.messages output.messages prompt retrieval.documents retrieval.query system_instructions
    tool.call.result tool.input tool.output`,
  ),
};

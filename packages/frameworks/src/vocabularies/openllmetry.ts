import { items, member, parsed } from '../base/json.ts';
import { marksHandoff } from '../base/langgraph.ts';
import { isPlainName } from '../base/names.ts';
import { below, type Vocabulary } from '../base/vocabulary.ts';

const KIND = 'traceloop.span.kind';
const REQUEST_TYPE = 'llm.request.type';
const ENTITY = 'traceloop.entity.name';
const INPUT = 'traceloop.entity.input';
const OUTPUT = 'traceloop.entity.output';
const RESPONSES = 'openai.response';

/** Anthropic's replies are blocks in a message of the user, which is written as one text. */
function withBlocks(message: unknown): unknown {
  const content = member(message, 'content');
  const hasReplies = typeof content === 'string' && content.startsWith('[') && content.includes('"tool_result"');
  return hasReplies && member(message, 'role') === 'user' ? { role: 'user', content: parsed(content) } : message;
}

export const openLlmetry: Vocabulary = {
  name: 'OpenLLMetry',
  prefixes: ['traceloop.'],
  signs: [
    { role: 'tool', key: KIND, values: ['tool'] },
    { role: 'model', key: REQUEST_TYPE, values: ['chat', 'completion'] },
    { role: 'model', name: RESPONSES, match: 'whole' },
    { role: 'agent', key: KIND, values: ['agent'] },
  ],
  overrule({ span, fields }) {
    if (fields.text(KIND) === 'handoff') return 'handoff';
    // Elsewhere the input may be a model's own arguments, which must not pass a tool off as a handoff.
    if (fields.text(KIND) !== 'tool' || span.scopeName !== 'opentelemetry.instrumentation.langchain') return null;
    return marksHandoff(fields.text(ENTITY) ?? '', fields.text(INPUT), 'metadata') ? 'handoffTool' : null;
  },
  facts: { conversationId: below('traceloop.association.properties', 'session_id thread_id') },
  fallback(fact, role, { span, fields }) {
    if (fact !== role || !fields.has(KIND)) return null;
    const named = span.name.endsWith(`.${role}`) ? span.name.slice(0, -role.length - 1) : '';
    return fields.text(ENTITY) ?? ((role === 'tool' && named) || isPlainName(named) ? named : null);
  },
  amounts: { reasoningTokens: ['llm.usage.reasoning_tokens'] },
  arguments: { keys: [INPUT] },
  result: { keys: [OUTPUT] },
  // Older releases number the messages, a key for each member.
  readMessages({ fields }, transcript) {
    for (const [field, side] of [
      ['gen_ai.prompt', 'input'],
      ['gen_ai.completion', 'output'],
    ] as const) {
      const list = fields.at(field);
      const messages = items(list);
      if (messages.some((message) => message !== list)) transcript.messages(field, side, messages.map(withBlocks));
    }
  },
  // A decorated function's arguments.
  readTexts({ fields }, dialogue) {
    if (dialogue.has('input')) return;
    const input = dialogue.open(fields.at(INPUT));
    const [args, named] = [member(input, 'args'), member(input, 'inputs', 'kwargs')];
    for (const each of items(args)) dialogue.addValue(INPUT, 'input', each);
    dialogue.addValue(INPUT, 'input', named);
  },
  values: { input: INPUT, output: OUTPUT },
  documents: [OUTPUT],
  // For Python it may write the id of the response's item, which is not that of the call.
  amendCalls: (calls, { span }) =>
    span.name === RESPONSES ? calls.map((call) => (call.id?.startsWith('fc_') ? { ...call, id: null } : call)) : calls,
  alsoReads: [ENTITY],
  harmless: below('traceloop', 'entity.path entity.version workflow.name'),
  namespaces: ['traceloop'],
  content: below('traceloop.entity', 'input output'),
};

import { member } from '../base/json.ts';
import { below, type Vocabulary } from '../base/vocabulary.ts';

const REQUEST = 'gcp.vertex.agent.llm_request';
const RESPONSE = 'gcp.vertex.agent.llm_response';

export const googleAdk: Vocabulary = {
  name: 'Google ADK',
  prefixes: ['gcp.vertex.agent.'],
  signs: [{ role: 'model', name: 'call_llm', match: 'whole' }],
  wrote: ({ span }) => span.scopeName === 'gcp.vertex.agent',
  overrule({ span, fields }) {
    const tool = fields.text('gen_ai.operation.name') === 'execute_tool' ? fields.text('gen_ai.tool.name') : null;
    // It repeats the results of parallel calls, each of which has a span of its own.
    if (span.name === 'execute_tool (merged)' || tool === '(merged tools)') return 'context';
    return span.name === 'execute_tool transfer_to_agent' || tool === 'transfer_to_agent' ? 'handoff' : null;
  },
  facts: { conversationId: ['gcp.vertex.agent.session_id'] },
  amounts: { reasoningTokens: ['gen_ai.usage.experimental.reasoning_tokens'] },
  placeholders: ['<not specified>', '<not serializable>', '{}'],
  arguments: ['gcp.vertex.agent.tool_call_args'],
  readMessages({ fields }, transcript) {
    transcript.messages(REQUEST, 'input', member(transcript.structure(REQUEST, fields.at(REQUEST)), 'contents'));
    transcript.message(RESPONSE, 'output', member(transcript.structure(RESPONSE, fields.at(RESPONSE)), 'content'));
  },
  harmless: below('gcp.vertex.agent', 'event_id invocation_id'),
  namespaces: ['gcp.vertex'],
  content: below('gcp.vertex.agent', 'tool_call_args tool_response'),
};

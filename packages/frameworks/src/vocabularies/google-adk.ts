import { member } from '../json.ts';
import { below, type Vocabulary } from '../vocabulary.ts';

const REQUEST = 'gcp.vertex.agent.llm_request';
const RESPONSE = 'gcp.vertex.agent.llm_response';

export const googleAdk: Vocabulary = {
  name: 'Google ADK',
  prefixes: ['gcp.vertex.agent.'],
  signs: [{ role: 'model', name: 'call_llm', match: 'whole' }],
  wrote: ({ span }) => span.scopeName === 'gcp.vertex.agent',
  overrule({ span }) {
    // It repeats the results of parallel calls, each of which has a span of its own.
    if (span.name === 'execute_tool (merged)') return 'context';
    return span.name === 'execute_tool transfer_to_agent' ? 'handoff' : null;
  },
  facts: { conversationId: ['gcp.vertex.agent.session_id'] },
  arguments: ['gcp.vertex.agent.tool_call_args'],
  readMessages({ fields }, transcript) {
    transcript.messages(REQUEST, 'input', member(transcript.open(REQUEST, fields.at(REQUEST)), 'contents'));
    transcript.message(RESPONSE, 'output', member(transcript.open(RESPONSE, fields.at(RESPONSE)), 'content'));
  },
  harmless: below('gcp.vertex.agent', 'event_id invocation_id'),
  namespaces: ['gcp.vertex'],
};

import { member } from '../base/json.ts';
import { below, type Seen, type Vocabulary } from '../base/vocabulary.ts';

const PREFIX = 'gcp.vertex.agent.';
const REQUEST = 'gcp.vertex.agent.llm_request';
const RESPONSE = 'gcp.vertex.agent.llm_response';

const wrote = ({ span, fields }: Seen): boolean =>
  span.scopeName === 'gcp.vertex.agent' || fields.attributes.some(({ key }) => key.startsWith(PREFIX));

export const googleAdk: Vocabulary = {
  name: 'Google ADK',
  prefixes: [PREFIX],
  signs: [{ role: 'model', name: 'call_llm', match: 'whole' }],
  wrote,
  overrule(seen) {
    const { span, fields } = seen;
    const tool = fields.text('gen_ai.operation.name') === 'execute_tool' ? fields.text('gen_ai.tool.name') : null;
    // It repeats the results of parallel calls, each of which has a span of its own.
    if (span.name === 'execute_tool (merged)' || tool === '(merged tools)') return 'context';
    const isTransfer = span.name === 'execute_tool transfer_to_agent' || tool === 'transfer_to_agent';
    return isTransfer && wrote(seen) ? 'handoffTool' : null;
  },
  facts: { conversationId: ['gcp.vertex.agent.session_id'] },
  amounts: { reasoningTokens: ['gen_ai.usage.experimental.reasoning_tokens'] },
  placeholders: ['<not specified>', '<not serializable>', '{}'],
  arguments: { keys: ['gcp.vertex.agent.tool_call_args'] },
  result: { keys: ['gcp.vertex.agent.tool_response'] },
  readMessages({ fields }, transcript) {
    const { dialogue } = transcript;
    const [request, response] = [REQUEST, RESPONSE].map((key) => transcript.structure(key, fields.at(key)));
    const told = request ?? dialogue.open(fields.at(REQUEST));
    const instructions = member(member(told, 'config'), 'systemInstruction', 'system_instruction');
    dialogue.add(REQUEST, 'input', member(instructions, 'parts') ?? instructions, 'system');
    if (request) transcript.messages(REQUEST, 'input', member(request, 'contents'));
    else dialogue.add(REQUEST, 'input', member(told, 'contents'));
    transcript.message(RESPONSE, 'output', member(response, 'content'));
    dialogue.add(RESPONSE, 'output', member(response ?? dialogue.open(fields.at(RESPONSE)), 'content'));
  },
  // Where the model gave no id, the convention's lists get the tool's name and place, and the tool's span another id.
  amendCalls(calls, seen) {
    if (!wrote(seen)) return calls;
    return calls.map((call) => (call.id?.replace(/_\d+$/, '') === call.tool ? { ...call, id: null } : call));
  },
  harmless: below('gcp.vertex.agent', 'event_id invocation_id'),
  namespaces: ['gcp.vertex'],
  content: below('gcp.vertex.agent', 'tool_call_args tool_response'),
};

import { words } from '@acs/model';
import { marksHandoff } from '../base/langgraph.ts';
import { isPlainName } from '../base/names.ts';
import { below, type Vocabulary } from '../base/vocabulary.ts';

const KIND = 'openinference.span.kind';

export const openInference: Vocabulary = {
  name: 'OpenInference',
  prefixes: ['openinference.', 'llm.'],
  keys: ['session.id'],
  signs: [
    { role: 'tool', key: KIND, values: ['TOOL'] },
    { role: 'model', key: KIND, values: ['LLM'] },
    { role: 'retrieval', key: KIND, values: ['RETRIEVER'] },
    { role: 'agent', key: KIND, values: ['AGENT'] },
  ],
  overrule({ span: { name }, fields }) {
    const kind = fields.text(KIND);
    // Every method of a LlamaIndex model has this kind, and this one only builds the request.
    if (kind === 'LLM') return name.endsWith('._prepare_chat_with_tools') ? 'context' : null;
    if (kind === 'TOOL' && name.startsWith('handoff to ')) return 'handoff';
    // LangChain for Python gives the kind of an agent to any tool with that word in its name.
    if ((kind === 'TOOL' || kind === 'AGENT') && fields.text('tool.name') === name)
      return marksHandoff(name, fields.text('metadata')) ? 'handoffTool' : 'tool';
    // For the OpenAI Agents SDK, these have the kind of a tool too, but no tool's name.
    if (kind === 'TOOL' && name === 'mcp_tools') return 'context';
    return kind === 'TOOL' && name === 'handoff' ? 'handoff' : null;
  },
  facts: {
    conversationId: ['session.id'],
    agent: ['agent.name', 'graph.node.id'],
    tool: ['tool.name'],
    callId: ['tool.id', 'tool_call.id'],
    model: ['llm.model_name'],
  },
  fallback(fact, role, { span: { name, parentSpanId }, fields }) {
    if (!fields.has(KIND)) return null;
    if (fact === 'tool') return (role === 'tool' && name) || null;
    const isAgents = role === 'agent' || (role === 'context' && parentSpanId === null);
    return fact === 'agent' && isAgents && isPlainName(name) ? name : null;
  },
  amounts: {
    inputTokens: ['llm.token_count.prompt'],
    outputTokens: ['llm.token_count.completion'],
    cachedTokens: ['llm.token_count.prompt_details.cache_read'],
    reasoningTokens: ['llm.token_count.completion_details.reasoning'],
    dollars: ['llm.cost.total'],
  },
  arguments: { keys: ['input.value'] },
  result: { keys: ['output.value'] },
  placeholders: ['__REDACTED__'],
  readMessages({ fields }, transcript) {
    transcript.messages('llm.input_messages', 'input', fields.at('llm.input_messages'));
    transcript.messages('llm.output_messages', 'output', fields.at('llm.output_messages'));
  },
  readTexts({ fields }, dialogue) {
    if (!dialogue.has('input')) dialogue.add('llm.prompts', 'input', fields.at('llm.prompts'));
  },
  values: { input: 'input.value', output: 'output.value' },
  documents: ['retrieval.documents', 'output.value'],
  harmless: [
    ...below('llm', 'finish_reason provider system'),
    ...words('graph.node.name graph.node.parent_id input.mime_type output.mime_type tool.type tool.version'),
  ],
  namespaces: words('document embedding input llm openinference output reranker retrieval tool'),
  content: words('input.value output.value llm.input_messages llm.output_messages llm.prompts tool.parameters'),
};

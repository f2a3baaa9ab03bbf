import { member } from '../base/json.ts';
import { below, type Vocabulary } from '../base/vocabulary.ts';

/** Those of versions 6 and 7. */
const SCOPES: ReadonlySet<string | null> = new Set(['ai', 'gen_ai']);

/** Version 6 has keys of its own. Version 7 writes the GenAI convention, and adds its context. */
export const vercelAi: Vocabulary = {
  name: 'Vercel AI',
  prefixes: [],
  keys: ['ai.operationId'],
  signs: [
    { role: 'tool', name: 'ai.toolCall', match: 'whole' },
    { role: 'model', name: '.doGenerate', match: 'end' },
    { role: 'model', name: '.doStream', match: 'end' },
    { role: 'agent', name: 'ai.generateText', match: 'whole' },
    { role: 'agent', name: 'ai.streamText', match: 'whole' },
  ],
  wrote: ({ span }) => SCOPES.has(span.scopeName) || span.attributes.some(({ key }) => key.startsWith('ai.')),
  facts: {
    conversationId: ['ai.telemetry.metadata.sessionId', 'ai.settings.context.sessionId'],
    agent: ['ai.telemetry.functionId'],
    tool: ['ai.toolCall.name'],
    callId: ['ai.toolCall.id'],
    model: ['ai.model.id', 'ai.response.model'],
    responseId: ['ai.response.id'],
  },
  amounts: {
    inputTokens: below('ai.usage', 'inputTokens promptTokens'),
    outputTokens: below('ai.usage', 'outputTokens completionTokens'),
    cachedTokens: below('ai.usage', 'inputTokenDetails.cacheReadTokens cachedInputTokens'),
    reasoningTokens: below('ai.usage', 'outputTokenDetails.reasoningTokens reasoningTokens'),
  },
  arguments: { keys: ['ai.toolCall.args', 'ai.toolCall.input'] },
  result: { keys: ['ai.toolCall.result', 'ai.toolCall.output'] },
  readMessages({ fields }, transcript) {
    transcript.messages('ai.prompt.messages', 'input', fields.at('ai.prompt.messages'));
    transcript.calls('ai.response.toolCalls', fields.at('ai.response.toolCalls'));
  },
  readTexts({ fields }, dialogue) {
    const prompt = fields.has('ai.prompt') ? dialogue.open(fields.at('ai.prompt')) : undefined;
    dialogue.add('ai.prompt', 'input', member(prompt, 'system'), 'system');
    dialogue.add('ai.prompt', 'input', typeof prompt === 'object' ? member(prompt, 'messages', 'prompt') : prompt);
    dialogue.add('ai.response', 'output', fields.at('ai.response.reasoning'), 'reasoning');
    dialogue.add('ai.response', 'output', fields.at('ai.response.text') ?? fields.text('ai.response.object'));
  },
  harmless: [...below('ai', 'model.provider response.finishReason response.timestamp'), 'operation.name'],
  namespaces: ['ai'],
  content: below('ai', 'prompt response.object toolCall.args toolCall.result'),
};

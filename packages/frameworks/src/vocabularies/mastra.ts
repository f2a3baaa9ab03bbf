import { below, type Vocabulary } from '../base/vocabulary.ts';

/** The GenAI convention for model calls, tools and agents, among many spans of its own that are context. */
export const mastra: Vocabulary = {
  name: 'Mastra',
  prefixes: ['mastra.'],
  facts: { conversationId: ['mastra.metadata.threadId'] },
  harmless: [
    ...below('mastra', 'completion_start_time span.type'),
    ...below('mastra.metadata', 'runId toolCallId toolName'),
  ],
  namespaces: ['mastra'],
  content: below('mastra.*', 'input output'),
};

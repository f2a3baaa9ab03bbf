import { member } from '../base/json.ts';
import { below, type Vocabulary } from '../base/vocabulary.ts';

const RUN = 'mastra.agent_run';

/** The GenAI convention for model calls, tools and agents, among many spans of its own that are context. */
export const mastra: Vocabulary = {
  name: 'Mastra',
  prefixes: ['mastra.'],
  facts: { conversationId: ['mastra.metadata.threadId'] },
  readTexts({ fields }, dialogue) {
    dialogue.addValue(RUN, 'input', fields.at(`${RUN}.input`));
    const output = dialogue.open(fields.at(`${RUN}.output`));
    dialogue.add(RUN, 'output', member(output, 'text') ?? output);
  },
  harmless: [
    ...below('mastra', 'completion_start_time span.type'),
    ...below('mastra.metadata', 'runId toolCallId toolName'),
  ],
  namespaces: ['mastra'],
  content: below('mastra.*', 'input output'),
};

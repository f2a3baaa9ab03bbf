import { items, member } from '../base/json.ts';
import { below, type Seen, type Vocabulary } from '../base/vocabulary.ts';

const wrote = ({ span }: Seen): boolean => span.scopeName === 'pydantic-ai';

/** The GenAI convention, with a price. Its first format lists a model call's events in one attribute. */
export const pydanticAi: Vocabulary = {
  name: 'Pydantic AI',
  prefixes: [],
  wrote,
  facts: {},
  amounts: {
    inputTokens: ['gen_ai.aggregated_usage.input_tokens'],
    outputTokens: ['gen_ai.aggregated_usage.output_tokens'],
    cachedTokens: below('gen_ai.usage.details', 'cache_read_tokens cache_read_input_tokens'),
    reasoningTokens: below('gen_ai.usage.details', 'reasoning_tokens thoughts_tokens'),
    dollars: ['operation.cost'],
  },
  arguments: ['tool_arguments'],
  readMessages(seen, transcript) {
    if (!wrote(seen)) return;
    for (const event of items(transcript.structure('events', seen.fields.at('events'))))
      transcript.message('events', member(event, 'event.name') === 'gen_ai.choice' ? 'output' : 'input', event);
  },
  harmless: ['gen_ai.agent.call.id'],
  namespaces: ['logfire', 'pydantic_ai'],
};

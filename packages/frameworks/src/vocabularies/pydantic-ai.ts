import { items, member, parsed } from '../base/json.ts';
import { below, type Seen, type Vocabulary } from '../base/vocabulary.ts';

const TOOL_SPANS: ReadonlySet<string> = new Set(['running tool', 'running output function']);

const wrote = ({ span }: Seen): boolean => span.scopeName === 'pydantic-ai';

/** The GenAI convention, with a price. Its first format lists a model call's events in one attribute. */
export const pydanticAi: Vocabulary = {
  name: 'Pydantic AI',
  prefixes: [],
  wrote,
  // Its first two formats may state no operation but a model's.
  overrule(seen) {
    if (TOOL_SPANS.has(seen.span.name) && seen.fields.has('gen_ai.tool.name')) return 'tool';
    return seen.span.name === 'agent run' && wrote(seen) ? 'agent' : null;
  },
  facts: {},
  amounts: {
    inputTokens: ['gen_ai.aggregated_usage.input_tokens'],
    outputTokens: ['gen_ai.aggregated_usage.output_tokens'],
    cachedTokens: below('gen_ai.usage.details', 'cache_read_tokens cache_read_input_tokens'),
    reasoningTokens: below('gen_ai.usage.details', 'reasoning_tokens thoughts_tokens'),
    dollars: ['operation.cost'],
  },
  arguments: { keys: ['tool_arguments'] },
  result: { keys: ['tool_response'] },
  // The tool raised, to wait for an approval or an outside result. Only formats before the fifth call that an error.
  errors: [{ key: 'pydantic_ai.tool.deferral.name' }],
  readMessages(seen, transcript) {
    if (!wrote(seen)) return;
    for (const event of items(transcript.structure('events', seen.fields.at('events')))) {
      const side = member(event, 'event.name') === 'gen_ai.choice' ? 'output' : 'input';
      transcript.message('events', side, event);
      transcript.dialogue.add('events', side, event);
    }
  },
  // A run's span lists all of its messages when it ends.
  readTexts(seen, dialogue) {
    if (!wrote(seen)) return;
    for (const key of ['pydantic_ai.all_messages', 'all_messages_events'])
      dialogue.addUnread(key, 'input', seen.fields.at(key));
    dialogue.add('final_result', 'output', seen.fields.at('final_result'));
  },
  // An output tool is how a model gives a structured answer. If it runs a function, that has a span of its own.
  amendCalls(calls, seen) {
    const request = wrote(seen) ? parsed(seen.fields.text('model_request_parameters') ?? '') : null;
    const outputs = new Set(items(member(request, 'output_tools')).map((tool) => member(tool, 'name')));
    return calls.filter(({ tool }) => !outputs.has(tool));
  },
  harmless: ['gen_ai.agent.call.id'],
  namespaces: ['logfire', 'pydantic_ai'],
  content: ['events', 'all_messages_events', 'final_result'],
};

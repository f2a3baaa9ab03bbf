import type { SpanAttributes } from '../../wire/otlp.ts';
import type { Layout, Message } from './layout.ts';

type Field = readonly [key: string, value: string];

const asText = (result: unknown): string => (typeof result === 'string' ? result : JSON.stringify(result));

function fields(message: Message): Field[] {
  if ('text' in message) return [['content', message.text]];
  if ('call' in message) {
    return [
      ['tool_call_id', message.call.id],
      ['content', asText(message.result)],
    ];
  }
  return message.calls.flatMap((call, index): Field[] => [
    [`tool_calls.${index}.tool_call.id`, call.id],
    [`tool_calls.${index}.tool_call.function.name`, call.tool],
    [`tool_calls.${index}.tool_call.function.arguments`, JSON.stringify(call.arguments)],
  ]);
}

const flattened = (prefix: string, messages: readonly Message[]): SpanAttributes =>
  Object.fromEntries(
    messages.flatMap((message, index) =>
      [['role', message.role], ...fields(message)].map(([key, value]) => [`${prefix}.${index}.message.${key}`, value]),
    ),
  );

/** OpenInference: an attribute for each field of each message, and no call id on a tool's span. */
export const openInference: Layout = {
  agent: ({ conversation, agent, prompt, answer }) => ({
    name: agent,
    attributes: {
      'openinference.span.kind': 'AGENT',
      'graph.node.id': agent,
      'session.id': conversation,
      'input.value': prompt,
      'output.value': answer,
    },
  }),
  model: ({ model, input, output, tokens }) => ({
    name: 'generation',
    attributes: {
      'openinference.span.kind': 'LLM',
      'llm.model_name': model,
      ...flattened('llm.input_messages', input),
      ...flattened('llm.output_messages', [output]),
      'llm.token_count.prompt': tokens.input,
      'llm.token_count.completion': tokens.output,
    },
  }),
  tool: (call, result) => ({
    name: call.tool,
    attributes: {
      'openinference.span.kind': 'TOOL',
      'tool.name': call.tool,
      'input.value': JSON.stringify(call.arguments),
      'output.value': asText(result),
    },
  }),
};

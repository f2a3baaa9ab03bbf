import type { SpanAttributes } from '../../wire/otlp.ts';
import type { Layout, Message, Tokens } from './layout.ts';

function parts(message: Message): object[] {
  if ('text' in message) return [{ type: 'text', content: message.text }];
  if ('call' in message) return [{ type: 'tool_call_response', id: message.call.id, response: message.result }];
  return message.calls.map((call) => ({ type: 'tool_call', id: call.id, name: call.tool, arguments: call.arguments }));
}

const json = (messages: readonly Message[]): string =>
  JSON.stringify(messages.map((message) => ({ role: message.role, parts: parts(message) })));

const usage = ({ input, output }: Tokens): SpanAttributes => ({
  'gen_ai.usage.input_tokens': input,
  'gen_ai.usage.output_tokens': output,
});

/** The OpenTelemetry GenAI convention. */
export const genAi: Layout = {
  agent: ({ conversation, agent, tokens }) => ({
    name: `invoke_agent ${agent}`,
    attributes: {
      'gen_ai.operation.name': 'invoke_agent',
      'gen_ai.agent.name': agent,
      'gen_ai.conversation.id': conversation,
      ...usage(tokens),
    },
  }),
  model: ({ model, input, output, tokens }) => ({
    name: `chat ${model}`,
    attributes: {
      'gen_ai.operation.name': 'chat',
      'gen_ai.provider.name': 'example',
      'gen_ai.request.model': model,
      'gen_ai.input.messages': json(input),
      'gen_ai.output.messages': json([output]),
      ...usage(tokens),
    },
  }),
  tool: (call, result) => ({
    name: `execute_tool ${call.tool}`,
    attributes: {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': call.tool,
      'gen_ai.tool.call.id': call.id,
      'gen_ai.tool.call.arguments': JSON.stringify(call.arguments),
      'gen_ai.tool.call.result': JSON.stringify(result),
    },
  }),
};

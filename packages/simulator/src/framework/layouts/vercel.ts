import type { Call, Layout, Message } from './layout.ts';

const named = ({ id, tool }: Call): object => ({ toolCallId: id, toolName: tool });

function content(message: Message): object[] {
  if ('text' in message) return [{ type: 'text', text: message.text }];
  if ('call' in message) {
    return [{ type: 'tool-result', ...named(message.call), output: { type: 'json', value: message.result } }];
  }
  return message.calls.map((call) => ({ type: 'tool-call', ...named(call), input: call.arguments }));
}

const asked = (calls: readonly Call[]): string =>
  JSON.stringify(calls.map((call) => ({ ...named(call), input: JSON.stringify(call.arguments) })));

/** Vercel AI 6. */
export const vercel: Layout = {
  agent: ({ conversation, agent, prompt, answer, tokens }) => ({
    name: 'ai.generateText',
    attributes: {
      'ai.operationId': 'ai.generateText',
      'ai.telemetry.functionId': agent,
      'ai.telemetry.metadata.sessionId': conversation,
      'ai.prompt': JSON.stringify({ prompt }),
      'ai.response.text': answer,
      'ai.usage.inputTokens': tokens.input,
      'ai.usage.outputTokens': tokens.output,
    },
  }),
  model: ({ model, input, output, tokens }) => ({
    name: 'ai.generateText.doGenerate',
    attributes: {
      'ai.operationId': 'ai.generateText.doGenerate',
      'ai.model.id': model,
      'ai.prompt.messages': JSON.stringify(input.map((message) => ({ role: message.role, content: content(message) }))),
      'ai.response.text': 'text' in output ? output.text : undefined,
      'ai.response.toolCalls': 'calls' in output ? asked(output.calls) : undefined,
      'gen_ai.request.model': model,
      'gen_ai.usage.input_tokens': tokens.input,
      'gen_ai.usage.output_tokens': tokens.output,
    },
  }),
  tool: (call, result) => ({
    name: 'ai.toolCall',
    attributes: {
      'ai.operationId': 'ai.toolCall',
      'ai.toolCall.name': call.tool,
      'ai.toolCall.id': call.id,
      'ai.toolCall.args': JSON.stringify(call.arguments),
      'ai.toolCall.result': JSON.stringify(result),
    },
  }),
};

import { AGENT, attributes, call, GUARDIAN, nanos, span, verdict } from './records.ts';

/** A framework's span, which names no session. Times are in milliseconds. */
const runtimeSpan = (spanId, at, { end = at + 1, under = null, trace = 't', fields = {}, ...rest } = {}) => ({
  ...span('work', null, { by: AGENT, at, spanId, parentSpanId: under, traceId: trace }),
  sessionId: `trace:${trace}`,
  loose: true,
  endTime: nanos(at === null ? null : end),
  attributes: attributes(fields),
  ...rest,
});

const operation = (name, own, { fields, ...rest }) => ({
  fields: { 'gen_ai.operation.name': name, ...own, ...fields },
  ...rest,
});

const messages = (role, type, calls, more, after = []) =>
  calls && JSON.stringify([{ role, parts: calls.map(([name, id]) => ({ type, name, id, ...more })) }, ...after]);

/** `asks` and `replies` are lists of a tool and a call id. `after` are the messages that follow the replies. */
export const chat = (spanId, at, { asks, replies, after, tokens, ...rest } = {}) =>
  runtimeSpan(
    spanId,
    at,
    operation(
      'chat',
      {
        'gen_ai.request.model': 'm1',
        'gen_ai.usage.input_tokens': tokens,
        'gen_ai.input.messages': messages('tool', 'tool_call_response', replies, { response: 'done' }, after),
        'gen_ai.output.messages': messages('assistant', 'tool_call', asks, { arguments: { to: 'x' } }),
      },
      rest,
    ),
  );

export const toolRun = (spanId, at, { tool = 'mail', id, ...rest } = {}) =>
  runtimeSpan(spanId, at, operation('execute_tool', { 'gen_ai.tool.name': tool, 'gen_ai.tool.call.id': id }, rest));

export const agentRun = (spanId, at, { name = 'helper', tokens, ...rest } = {}) =>
  runtimeSpan(
    spanId,
    at,
    operation('invoke_agent', { 'gen_ai.agent.name': name, 'gen_ai.usage.input_tokens': tokens }, rest),
  );

export const plumbing = (spanId, at, rest = {}) => runtimeSpan(spanId, at, operation('plumbing', {}, rest));

export const logEvent = (spanId, at, said, { by = GUARDIAN, ...rest } = {}) =>
  runtimeSpan(spanId, at, {
    name: said.name,
    logEvent: true,
    endTime: null,
    events: [said],
    resource: attributes({ 'service.name': by }),
    ...rest,
  });

/** The Guardian's span for a tool call, one millisecond long. */
export const asked = (request, at, word, { id, under = null, fields, ...rest } = {}) =>
  call(request, word ? [verdict(word)] : [], {
    at,
    endTime: nanos(at + 1),
    spanId: request,
    parentSpanId: under,
    fields: { 'gen_ai.tool.call.id': id, ...fields },
    ...rest,
  });

/** Shows that the session records its allows. */
export const OPENING = span('sessionStart', 'r0', { events: [verdict('allow')] });

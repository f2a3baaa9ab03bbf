const hex = (n, digits) => n.toString(16).padStart(digits, '0');
const attributes = (object) =>
  Object.entries(object).flatMap(([key, value]) => (value === undefined ? [] : { key, value: { stringValue: value } }));

export const traceSession = (trace) => `trace:${hex(trace, 32)}`;

/** One span as a line. Traces and spans are numbers, and a span starts at the second of its number. */
function line(service, name, { trace, id, parent, at = id }, values, events = []) {
  const time = (ms) => String((1_790_000_000_000n + BigInt(at * 1000 + ms)) * 1_000_000n);
  const span = {
    ...{ traceId: hex(trace, 32), spanId: hex(id, 16), parentSpanId: parent && hex(parent, 16), name, events },
    ...{ startTimeUnixNano: time(0), endTimeUnixNano: time(500), attributes: attributes(values) },
  };
  const resource = { attributes: attributes({ 'service.name': service }) };
  return JSON.stringify({ resourceSpans: [{ resource, scopeSpans: [{ spans: [span] }] }] });
}

export const toolRun = (place, tool = 'mail') =>
  line('app', `execute_tool ${tool}`, place, {
    'gen_ai.operation.name': 'execute_tool',
    'gen_ai.tool.name': tool,
    'gen_ai.conversation.id': place.conversation,
    'acs.session.id': place.session,
  });

export const root = (place) => line('app', 'POST /chat', place, { 'session.id': place.conversation ?? '' });

const allowed = [{ name: 'acs.decision', attributes: attributes({ 'acs.decision': 'allow' }) }];

export const guarded = ({ session, subagent, tool = 'read', ...place }) =>
  line(
    'guardian',
    subagent ? 'acs.subagent' : 'gen_ai.tool.call',
    place,
    {
      'acs.session.id': session,
      'acs.request_id': `r${place.id}`,
      ...(subagent ? { 'acs.subagent.session_id': subagent } : { 'gen_ai.tool.name': tool }),
    },
    allowed,
  );

import { DEFAULT_TIME, decisionEvent, otlpBatch, span } from '@acs/simulator';

interface ToolCall {
  readonly session: string;
  readonly request?: string;
  readonly tool?: string;
  readonly verdict?: string;
  /** Adds a result that reports success. */
  readonly ran?: boolean;
  /** Unix milliseconds. */
  readonly at?: number;
}

/** One OTLP line: a tool call as the Guardian recorded it. */
export function toolCall(call: ToolCall): string {
  const { session, request = 'call', tool = 'email.send', verdict = 'allow', at = Date.UTC(2026, 0, 15, 12) } = call;
  const attributes = { 'gen_ai.tool.name': tool };
  const spans = [
    span({ name: 'gen_ai.tool.call', session, request, at, attributes, events: [decisionEvent({ verdict })] }),
  ];
  if (call.ran) {
    const outcome = { ...attributes, 'acs.exit_status': 'success', 'acs.request_id_ref': request };
    spans.push(
      span({ name: 'gen_ai.tool.result', session, request: `${request}-end`, at: at + 50, attributes: outcome }),
    );
  }
  return otlpBatch(spans);
}

export const denied = (session: string, request = 'r'): string =>
  toolCall({ session, request, verdict: 'deny', at: DEFAULT_TIME });

/** The result of the call that `denied` makes by default. */
export function ranAnyway(session: string): string {
  const attributes = { 'gen_ai.tool.name': 'email.send', 'acs.exit_status': 'success', 'acs.request_id_ref': 'r' };
  return otlpBatch([
    span({
      name: 'gen_ai.tool.result',
      session,
      request: 'ran',
      attributes,
      events: [decisionEvent({ verdict: 'allow' })],
    }),
  ]);
}

/** The step by which a session starts a subagent. */
export function spawn(session: string, child: string, at: number = DEFAULT_TIME): string {
  const attributes = { 'acs.subagent.session_id': child, 'acs.agent.id': `agent-${session}` };
  return otlpBatch([span({ name: 'acs.subagent', session, request: 'start', at, attributes })]);
}

import { decisionEvent, otlpBatch, span } from '@acs/simulator';

/** A Guardian's record of a tool call, as one line. */
export const call = (session, request, verdict, attributes = {}) =>
  otlpBatch([
    span({
      name: 'gen_ai.tool.call',
      session,
      request,
      attributes: { 'gen_ai.tool.name': 'email.send', ...attributes },
      events: [decisionEvent({ verdict })],
    }),
  ]);

export const result = (session, request, ref) =>
  otlpBatch([
    span({
      name: 'gen_ai.tool.result',
      session,
      request,
      attributes: { 'gen_ai.tool.name': 'email.send', 'acs.exit_status': 'success', 'acs.request_id_ref': ref },
      events: [decisionEvent({ verdict: 'allow' })],
    }),
  ]);

export const input = (name, lines) => ({ name, bytes: new Blob([lines.join('\n')]).stream() });

/** The step by which a session starts a subagent. */
export const spawn = (session, child, at = undefined) =>
  otlpBatch([
    span({
      name: 'acs.subagent',
      session,
      request: `start-${child}`,
      at,
      attributes: { 'acs.subagent.session_id': child },
    }),
  ]);

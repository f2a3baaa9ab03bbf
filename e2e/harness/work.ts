import { decisionEvent, otlpBatch, span } from '@acs/simulator';

const tool = { 'gen_ai.tool.name': 'email.send' };

export const denied = (session: string, request = 'r'): string =>
  otlpBatch([
    span({
      name: 'gen_ai.tool.call',
      session,
      request,
      attributes: tool,
      events: [decisionEvent({ verdict: 'deny' })],
    }),
  ]);

/** The result of the call that `denied` makes by default. */
export function ranAnyway(session: string): string {
  const attributes = { ...tool, 'acs.exit_status': 'success', 'acs.request_id_ref': 'r' };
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

export async function post(url: string, json: unknown): Promise<void> {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(json),
  });
  if (!response.ok) throw new Error(await response.text());
}

import { decisionEvent, span } from '@acs/simulator';
import { testConsole } from './test-console.ts';

/** A tool call of session `s`, with one decision if a verdict is given. */
export const call = ({ verdict, decision, attributes, ...options } = {}) =>
  span({
    name: 'gen_ai.tool.call',
    session: 's',
    request: 'r',
    attributes: { 'gen_ai.tool.name': 'email.send', ...attributes },
    events: verdict && [decisionEvent({ verdict, ...decision })],
    ...options,
  });

/** Imports the lines into a new console, and gives a reader for the routes below each session. */
export async function openSessions(lines, query) {
  const api = await testConsole();
  const receipt = await api.importLines(lines, query);
  return async (id = 's') => {
    const { key } = receipt.sessions.find((session) => session.id.value === id);
    const base = `/api/v1/sessions/${key}`;
    const { steps } = await api.json(`${base}/report`);
    return { key, steps, get: (path = '') => api.json(base + path), request: (path) => api.request(base + path) };
  };
}

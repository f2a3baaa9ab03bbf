import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const SECRET = `whsec_${Buffer.alloc(32, 1).toString('base64')}`;

/** Stands in for a destination until the test ends. `answer` may be replaced at any time. */
export async function receiver(answer = (reply) => reply.end('ok')) {
  const standIn = { requests: [], answer };
  const server = createServer(async (request, reply) => {
    const body = await text(request);
    standIn.requests.push({ path: request.url, headers: request.headers, body, json: JSON.parse(body) });
    standIn.answer(reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return Object.assign(standIn, { url: `http://127.0.0.1:${server.address().port}`, close });
}

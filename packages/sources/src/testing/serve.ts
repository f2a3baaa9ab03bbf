import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

interface Asked {
  readonly method: string;
  readonly path: string;
  readonly query: URLSearchParams;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
}

type Answer = readonly [status: number, body: unknown, headers?: Record<string, string>];
/** Without an answer, the handler writes the reply itself, or never does. */
export type Handler = (asked: Asked, reply: ServerResponse) => Answer | undefined | Promise<Answer | undefined>;

/** A loopback server that lasts for one test. */
export async function serve(handler: Handler, tls?: { key: string; cert: string }) {
  const asked: Asked[] = [];
  async function listener(request: IncomingMessage, reply: ServerResponse) {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://stand-in');
    const { method = '', headers } = request;
    const one = { method, headers, path: pathname, query: searchParams, body: await text(request).catch(() => '') };
    asked.push(one);
    const answer = await handler(one, reply);
    if (!answer) return;
    const [status, body, extra] = answer;
    reply
      .writeHead(status, extra)
      .end(typeof body === 'string' || body instanceof Buffer ? body : JSON.stringify(body));
  }
  const server = tls ? createTlsServer(tls, listener) : createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `${tls ? 'https' : 'http'}://127.0.0.1:${(server.address() as AddressInfo).port}`, asked, close };
}

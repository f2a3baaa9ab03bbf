import { createServer, request } from 'node:http';
import { listen } from './listen.ts';

/**
 * Passes requests to a real server, so that a test can act at an exact point. `false` answers 404, and `'lost'` breaks
 * the connection once the server has answered.
 */
export async function startRelay(target: string, before: (path: string) => Promise<boolean | 'lost'>) {
  const server = createServer(async (incoming, outgoing) => {
    const { url = '', method, headers } = incoming;
    const fate = await before(url);
    if (!fate) return void outgoing.writeHead(404).end();
    const onward = request(target + url, { method, headers, agent: false }, (reply) => {
      if (fate === 'lost') return void reply.resume().on('end', () => outgoing.destroy());
      reply.on('error', () => outgoing.destroy()).pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers));
    });
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  return { url: `http://127.0.0.1:${await listen(server)}` };
}

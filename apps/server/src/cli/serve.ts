import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { createAdaptorServer } from '@hono/node-server';
import { createApp } from '../app.ts';
import { isLoopback } from '../http/origin-guard.ts';
import { UserError } from '../user-error.ts';
import { builtFile } from './built-file.ts';
import { closeServices, openServices, readConfig, type StoreOptions } from './open-services.ts';
import { print } from './terminal.ts';

interface ServeOptions extends StoreOptions {
  readonly port?: string;
  readonly host?: string;
  readonly demo?: boolean;
}

const IDLE_SOCKET_MS = 600_000;
const DRAIN_MS = 10_000;

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new UserError('--port: expected a number from 0 to 65535.');
}

async function listen(server: Server, host: string, port: number): Promise<string> {
  await once(server.listen(port, host.replace(/^\[|\]$/g, '')), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new UserError(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  const { address, family, port: bound } = server.address() as AddressInfo;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${bound}`;
}

/** Lets requests under way finish, for a while. */
async function drain(server: Server): Promise<void> {
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await once(server.close(), 'close');
  clearInterval(idle);
  clearTimeout(deadline);
}

export async function serve(options: ServeOptions): Promise<void> {
  const config = await readConfig(options);
  const host = options.host ?? config.host;
  const port = options.port === undefined ? config.port : parsePort(options.port);
  if (!isLoopback(host))
    throw new UserError(
      `Refusing to listen on ${host}: with no access token, anyone who reaches it could read every trace. Listen on 127.0.0.1 and use an SSH tunnel.`,
    );

  const services = await openServices(config);
  if (options.demo && (await services.demo.count('all')) === 0) await services.demo.load();
  const app = createApp(services, { appRoot: fileURLToPath(builtFile('public')) });
  // An upload of gigabytes takes as long as it takes; a silent client is dropped instead.
  const server = createAdaptorServer({
    fetch: app.fetch,
    serverOptions: { requestTimeout: 0, headersTimeout: 60_000 },
  }) as Server;
  server.setTimeout(IDLE_SOCKET_MS);

  const url = await listen(server, host, port);
  const stop = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  services.indexer.watch();
  await print([`ACS Console is at ${url}\n`]);

  await stop;
  await drain(server);
  await closeServices(services);
}

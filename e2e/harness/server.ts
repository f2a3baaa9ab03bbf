import { type CommandOptions, start } from './command.ts';
import { fileOf, folder } from './folders.ts';
import type { Running } from './process.ts';
import { jsonLines } from './traffic.ts';

type Headers = Readonly<Record<string, string>>;

interface Receipt {
  readonly records: number;
  readonly sessions: readonly { readonly id: { readonly value: string }; readonly key: string }[];
}

export interface ServeOptions extends CommandOptions {
  /** A new folder unless one is given. */
  readonly data?: string;
  readonly flags?: readonly string[];
  /** Sent with each request of the methods here. */
  readonly headers?: Headers;
}

/** The flags that give a command this configuration. */
export const configured = (config: object): string[] => ['--config', fileOf(JSON.stringify(config), 'console.yaml')];

async function jsonOf(reply: Response) {
  if (!reply.ok) throw new Error(`${reply.url}: ${reply.status} ${await reply.text()}`);
  return reply.json();
}

/** Waits until a starting console listens, and gives the ways to call it. */
export async function connect(running: Running, headers: Headers = {}) {
  const address = () => /^ACS Console is at (\S+)\n/m.exec(running.output())?.[1];
  await running.until(address);
  const url = address() as string;
  // No connection is kept: a server may close an idle one just as a busy machine gets round to using it.
  const request = (method: string, path: string, body?: BodyInit, more?: Headers): Promise<Response> =>
    fetch(url + path, { method, body, headers: { connection: 'close', ...headers, ...more } });
  const asJson = { 'content-type': 'application/json' };
  const upload = (body: BodyInit, query: Record<string, string> = {}): Promise<Response> =>
    request('POST', `/api/v1/imports?${new URLSearchParams(query)}`, body, {
      'content-type': 'application/octet-stream',
    });
  return {
    ...running,
    /** Such as `http://127.0.0.1:40123`. */
    url,
    grpcUrl: /^OTLP over gRPC is at (\S+)/m.exec(running.output())?.[1],
    get: (path: string) => request('GET', path),
    /** A call below /api/v1, which must succeed. */
    api: async (path: string, method = 'GET', json?: unknown) =>
      jsonOf(await request(method, `/api/v1${path}`, JSON.stringify(json), json === undefined ? {} : asJson)),
    /** Sends OTLP/JSON spans. */
    send: (body: BodyInit, more?: Headers) => request('POST', '/v1/traces', body, { ...asJson, ...more }),
    upload,
    /** Imports one JSON Lines file, and resolves once it is analysed. */
    importLines: async (lines: readonly unknown[], query?: Record<string, string>): Promise<Receipt> =>
      jsonOf(await upload(jsonLines(lines), { name: 'test.jsonl', ...query })),
  };
}

/** The built command, serving on a free port until the test ends. */
export async function serve({ data = folder(), flags = [], headers, ...options }: ServeOptions = {}) {
  return { ...(await connect(start(['serve', '--port', '0', '--data', data, ...flags], options), headers)), data };
}

export type ConsoleServer = Awaited<ReturnType<typeof serve>>;

import { chown, cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { startBackend } from './backend.ts';
import { keep } from './cleanup.ts';
import { OPENSEARCH_HOME, PREFIX } from './conda.mjs';
import { folder } from './folders.ts';
import { freePorts } from './listen.ts';

const NOBODY = 65_534;
/** For a short life on few cores. */
const JAVA_OPTIONS =
  '-Xms1g -Xmx1g -XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m -XX:+UseSerialGC -XX:-AlwaysPreTouch -XX:+UseTransparentHugePages';

/** Given the transport address of a cluster manager, it joins that one's cluster as a data node. */
export async function startOpenSearch(manager?: string) {
  const [port, transport] = await freePorts(2);
  const home = folder();
  const config = join(home, 'config');
  await cp(join(OPENSEARCH_HOME, 'config'), config, { recursive: true });
  await mkdir(join(home, 'tmp'));
  const options = join(config, 'jvm.options');
  // The stock options write logs below the installation, which this user may not own. The collector is chosen above.
  await writeFile(options, (await readFile(options, 'utf8')).replace(/^.*(?:logs\/|HeapDump|G1).*$/gm, ''));
  // OpenSearch refuses to run as root.
  const user = userInfo().uid === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) {
    for (const path of ['', ...(await readdir(home, { recursive: true }))])
      await chown(join(home, path), NOBODY, NOBODY);
  }
  const settings = {
    'node.name': manager ? 'data' : 'manager',
    'discovery.seed_hosts': manager ?? `127.0.0.1:${transport}`,
    ...(manager ? { 'node.roles': 'data' } : { 'cluster.initial_cluster_manager_nodes': 'manager' }),
    'network.host': '127.0.0.1',
    'http.port': port,
    'transport.port': transport,
    'path.data': join(home, 'data'),
    'path.repo': join(home, 'snapshots'),
    'path.logs': join(home, 'logs'),
    'cluster.routing.allocation.disk.threshold_enabled': false,
  };
  const env = {
    PATH: process.env.PATH,
    OPENSEARCH_JAVA_HOME: join(PREFIX, 'lib/jvm'),
    OPENSEARCH_PATH_CONF: config,
    OPENSEARCH_TMPDIR: join(home, 'tmp'),
    OPENSEARCH_JAVA_OPTS: JAVA_OPTIONS,
  };
  const url = `http://127.0.0.1:${port}`;
  const server = await startBackend(
    join(OPENSEARCH_HOME, 'bin/opensearch'),
    Object.entries(settings).map(([key, value]) => `-E${key}=${value}`),
    { env, cwd: home, ...user },
    `${url}/_cluster/health?wait_for_status=yellow`,
  );

  async function send(method: string, path: string, body?: string) {
    const reply = await fetch(url + path, { method, body, headers: { 'content-type': 'application/json' } });
    const json = await reply.json();
    expect(json.error).toBeUndefined();
    return json;
  }

  return {
    ...server,
    url,
    transport: `127.0.0.1:${transport}`,
    send,
    create: (index: string, mappings: object = {}, shards = 1) =>
      send(
        'PUT',
        `/${index}`,
        JSON.stringify({ settings: { number_of_shards: shards, number_of_replicas: 0 }, mappings }),
      ),
    /** Resolves once every document is searchable. */
    async load(index: string, documents: readonly unknown[]) {
      const lines = documents.map(
        (json) => `{"index":{}}\n${typeof json === 'string' ? json : JSON.stringify(json)}\n`,
      );
      for (let start = 0; start < lines.length; start += 3000) {
        const { items } = await send('POST', `/${index}/_bulk?refresh=true`, lines.slice(start, start + 3000).join(''));
        expect(items.find((item) => item.index.error)).toBeUndefined();
      }
    },
  };
}

export type OpenSearch = Awaited<ReturnType<typeof startOpenSearch>>;

let shared: OpenSearch | undefined;

/** For the top of a test file: the one node that serves all of this worker's files. It is emptied when the file ends. */
export async function sharedOpenSearch(): Promise<OpenSearch> {
  afterAll(() => shared?.send('DELETE', '/*'));
  await keep(async () => {
    shared ??= await startOpenSearch();
  });
  return shared as OpenSearch;
}

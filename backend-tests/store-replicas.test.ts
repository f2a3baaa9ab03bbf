import { execFile } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { bulkTraffic, demoTraffic } from '@acs/simulator';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { asFile, draw, traffic as seededTraffic } from '../fault-tests/harness/traffic.ts';
import { isOcsf, isOtlp } from '../packages/sources/src/testing/spans.ts';
import { THEN } from '../packages/sources/src/testing/traffic.ts';
import { dumpSqliteStore, loadOpenSearchStore, openSqliteStore } from '../packages/store/src/index.ts';
import { openOpenSearchStore } from '../packages/store/src/opensearch/opensearch-store.ts';
import { evidenceOf } from '../packages/store/src/testing/fixtures.ts';
import { BIN, imported, newFolder, PATIENCE, serve } from './harness/console.ts';
import { startOpenSearch } from './harness/opensearch.ts';
import { launch } from './harness/process.ts';
import { startRelay } from './harness/relay.ts';

let manager: Awaited<ReturnType<typeof startOpenSearch>>;
beforeAll(async () => {
  manager = await startOpenSearch();
});
afterAll(() => manager?.discard());

const command = (...args: string[]) => promisify(execFile)(process.execPath, [BIN, ...args]);
const refusal = (...args: string[]) => command(...args).catch(({ stderr }) => stderr);
const demo = [...demoTraffic({ now: THEN, sessions: 10 })].filter((line) => isOtlp(line) || isOcsf(line));

const newKey = (file: string) =>
  writeFile(file, generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }));

async function configure(folder: string, store: object, rest: object = {}) {
  const file = join(folder, 'config.yaml');
  const shared = { signingKeyFile: 'key.pem', accessLog: { checkpointFile: 'checkpoint' } };
  await writeFile(file, JSON.stringify({ store: { type: 'opensearch', ...store }, ...shared, ...rest }));
  return ['--config', file];
}

async function filesIn(folder: string) {
  const names = await readdir(folder);
  return Promise.all(names.map(async (name) => [name, await readFile(join(folder, name), 'base64')]));
}

test('migrate moves a store whole, also after an interruption, and leaves it untouched', async () => {
  const folder = await newFolder();
  const [data, traffic] = [join(folder, 'data'), join(folder, 'traffic.jsonl')];
  await writeFile(traffic, demo.join('\n'));
  await command('import', traffic, '--data', data);
  const embedded = await openSqliteStore(data);
  const [marked, removed, ...others] = await embedded.listKeys('all');
  const [{ item: gone }] = await embedded.getSessions('all', [removed]);
  const { tenant } = gone;
  const address = { tenant, kind: 'example', id: 'x\ud83d' };
  const version = await embedded.putWork(address, { n: 1 }, null, [{ key: marked, field: 'owner', value: 'ana' }]);
  const unless = { kind: 'case', changedAfter: await embedded.revision() };
  await embedded.removeSessions({ tenant, keys: [removed], at: Date.now() + 2, maxAgeMs: 1, unless });
  const contents = async (store) => ({
    identityKey: await store.identityKey(),
    evidence: await Promise.all([marked, ...others].map((key) => evidenceOf(store, 'all', key))),
    queue: (await store.listSessions('all', { limit: 100 })).items.map(({ revision: _, ...item }) => item),
    work: await store.getWork(address),
    owned: await store.listKeys('all', { op: 'term', field: 'owner', value: 'ana' }),
    tombstones: await store.getTombstones('all', { sessionId: gone.id }),
    log: await store.readLog('all', { order: 'oldest', limit: 1 }),
  });
  const expected = await contents(embedded);
  expect([expected.owned.length, expected.tombstones.length, expected.log.length]).toEqual([1, 1, 1]);
  await embedded.close();
  const before = await filesIn(data);

  const settings = { url: [manager.url], prefix: 'moved', shards: 1, replicas: 0 };
  const config = await configure(folder, settings);
  const dump = dumpSqliteStore(data);
  const totals = () => expect.fail('interrupted');
  await expect(loadOpenSearchStore(settings, { ...dump, totals })).rejects.toThrow('interrupted');
  dump.close();
  expect(await refusal('import', traffic, ...config)).toContain('has not finished');
  expect((await command('migrate', '--data', data, ...config)).stdout).toContain('1 tombstone');
  expect((await command('migrate', '--data', data, ...config)).stdout).toContain('nothing was copied');
  expect(await filesIn(data)).toEqual(before);

  // The identities came along: neither a stored record nor a removed one is taken again.
  const elsewhere = ['--data', join(folder, 'new'), ...config];
  await command('export', '--session', expected.queue[0].id, '--out', join(folder, 'pack.zip'), ...elsewhere);
  expect((await command('import', traffic, ...elsewhere)).stdout).toContain('stored in OpenSearch as moved');
  const store = await openOpenSearchStore(settings);
  onTestFinished(() => store.close());
  expect(await contents(store)).toEqual(expected);
  expect(await store.putWork(address, { n: 2 }, version)).toBeGreaterThan(unless.changedAfter);
  expect((await command('log', 'verify', ...config)).stdout).toContain('The access log is intact.');
  expect(await refusal('backup', '--out', join(folder, 'backup'), ...config)).toContain('snapshot of moved-*');
  await newKey(join(folder, 'key.pem'));
  expect(await refusal('import', traffic, ...elsewhere)).toContain('Give every replica the same key.');
  expect(await refusal('migrate', '--data', data, ...config)).toContain('is not the key that signed');
});

test('migrate finishes after SIGKILL while it makes indices, copies, checks and analyses', async () => {
  const folder = await newFolder();
  const [data, file] = [join(folder, 'data'), join(folder, 'traffic.jsonl')];
  await writeFile(file, asFile(seededTraffic(1, 300, 4)));
  await command('import', file, '--data', data);
  let aim = async (_path: string) => true;
  const relay = await startRelay(manager.url, (path) => aim(path));
  const settings = { url: [relay.url], prefix: 'killed', shards: 1, replicas: 0 };
  const config = await configure(folder, settings);
  const args = ['migrate', '--data', data, ...config];

  // Each is a kind of request, with how many of them pass at least and how many more may.
  const moments = [
    [/^\/killed-\w+-1$/, 2, 5],
    [/^\/_bulk/, 2, 2],
    [/^\/killed-evidence\/_mget/, 0, 200],
    [/^\/killed-queue\/_mget/, 0, 1],
  ] as const;
  for (const [kind, least, more] of moments) {
    let left = least + draw(more, 'migrate', kind.source);
    const running = launch({ command: process.execPath, args: [BIN, ...args] });
    onTestFinished(() => running.discard());
    aim = async (path) => !(kind.test(path) && left-- <= 0) || running.discard().then(() => false);
    await running.ended;
    expect(left, running.output()).toBeLessThan(0);
  }
  aim = async () => true;
  expect((await command(...args)).stdout).toContain('The analysis is up to date.');

  const contents = async (store) => {
    const { items } = await store.listSessions('all', { limit: 1000 });
    const all = [];
    for (const { revision: _, ...item } of items) all.push([item, await evidenceOf(store, 'all', item.key)]);
    await store.close();
    return all;
  };
  const moved = await contents(await openOpenSearchStore(settings));
  expect(moved).toHaveLength(300);
  expect(moved).toEqual(await contents(await openSqliteStore(data)));
  expect((await command('log', 'verify', ...config)).stdout).toContain('The access log is intact.');
});

test('two replicas on two nodes lose nothing when one of each is killed during ingest', async () => {
  const node = await startOpenSearch(manager.transport);
  onTestFinished(() => node.discard());
  await manager.send('GET', '/_cluster/health?wait_for_nodes=2&timeout=120s');
  const shared = await newFolder();
  await newKey(join(shared, 'key.pem'));
  await mkdir(join(shared, 'drop'));
  const [accessToken, token] = ['a'.repeat(32), 'i'.repeat(32)];
  const config = await configure(
    shared,
    { url: [node.url, manager.url], prefix: 'two', shards: 2 },
    {
      auth: { accessToken, ingestTokens: [{ name: 'collector', token }] },
      sources: [{ name: 'drop', type: 'directory', path: 'drop', interval: '500ms', settle: '500ms' }],
    },
  );
  const headers = { authorization: `Bearer ${accessToken}` };
  const replicas = await Promise.all([0, 1].map(async () => serve(await newFolder(), config, headers)));
  await manager.send('GET', '/_cluster/health/two-*?wait_for_status=green&wait_for_no_relocating_shards&timeout=120s');
  const shards = await manager.send('GET', '/_cat/shards/two-*?format=json');
  expect(shards.filter((shard) => shard.node === 'data' && shard.prirep === 'p')).not.toEqual([]);

  const polls = (replica) => replica.output().includes('now polls the source');
  await expect.poll(() => replicas.filter(polls).length, PATIENCE).toBe(1);
  const [doomed, survivor] = polls(replicas[0]) ? replicas : replicas.toReversed();
  const events = demo.filter(isOcsf);
  await writeFile(join(shared, 'drop/early.jsonl'), `${events.filter((_, at) => at % 2).join('\n')}\n`);
  await expect.poll(async () => (await survivor.sources())[0].records, PATIENCE).toBeGreaterThan(0);
  expect(polls(survivor)).toBe(false);
  const signIn = await fetch(`${doomed.url}/api/v1/sign-in`, { method: 'POST', headers });
  const cookie = signIn.headers.getSetCookie()[0].split(';')[0];

  const bulk = bulkTraffic({ seed: 1, now: THEN, sessions: 6, stepsPerSession: 60, spansPerLine: 4 });
  const lines = [...bulk, ...demo.filter(isOtlp)];
  const waiting = [...lines];
  let [acknowledged, failed] = [0, 0];
  let killed: Promise<unknown> | undefined;
  /** As a collector does, it sends a request again only if that was not acknowledged. */
  async function send(first: number) {
    const post = { method: 'POST', headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' } };
    for (let turn = first, body = waiting.shift(); body !== undefined; turn++) {
      const reply = await fetch(`${replicas[turn % 2].url}/v1/traces`, { ...post, body }).catch(() => null);
      await reply?.arrayBuffer().catch(() => {});
      if (reply?.ok) {
        body = waiting.shift();
        if (++acknowledged > lines.length / 3) killed ??= Promise.all([doomed.stop(), node.discard()]);
        continue;
      }
      expect([undefined, 429, 503]).toContain(reply?.status);
      failed++;
      if (reply) await sleep(200);
    }
  }
  await Promise.all([0, 1, 2, 3].map(send));
  await killed;
  expect(failed).toBeGreaterThan(0);
  await writeFile(join(shared, 'drop/late.jsonl'), `${events.filter((_, at) => at % 2 === 0).join('\n')}\n`);

  await expect.poll(survivor.sessions, PATIENCE).toEqual(await imported([...lines, ...events]));
  expect(polls(survivor)).toBe(true);
  const again = await fetch(`${survivor.url}/api/v1/imports?name=again.jsonl`, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/octet-stream' },
    body: lines.join('\n'),
  });
  expect(await again.json()).toMatchObject({ records: 0 });
  expect((await fetch(`${survivor.url}/api/v1/me`, { headers: { cookie } })).status).toBe(200);
  expect((await command('log', 'verify', ...config)).stdout).toContain('The access log is intact.');
});

import { generateKeyPairSync } from 'node:crypto';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readValue } from '@acs/formats';
import { otlpBatch, span } from '@acs/simulator';
import { openSqliteStore, sessionKey } from '@acs/store';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { indexSessions } from '../engine/analysis/index-sessions.ts';
import { commandUser } from '../engine/log/access-log.ts';
import { keepLogFiles } from '../engine/log/log-files.ts';
import { rulesInForce } from '../engine/rules/kept-rules.ts';
import { tempDirectory, testConsole } from '../testing/test-console.ts';
import { closeServices, openServer, openServices, readConfig } from './open-services.ts';

let home: string;
let data: string;
let said: unknown[];
beforeEach(() => {
  home = tempDirectory();
  data = join(home, 'data');
  said = [];
  const write = vi.spyOn(process.stderr, 'write').mockImplementation((text) => said.push(text) > 0);
  return () => write.mockRestore();
});

/** `settings` is the configuration file, if there is one. */
function configOf(settings) {
  const config = settings && join(home, 'console.yaml');
  if (config) writeFileSync(config, JSON.stringify(settings));
  return readConfig({ data, config });
}

const logged = (services, actor = commandUser()) =>
  services.accessLog.record({ actor, action: 'search', operation: 'test', tenants: 'all' });

async function using(services, use) {
  await logged(services);
  return Promise.resolve(use(services)).finally(() => closeServices(services));
}

const command = async (settings, use = () => {}) => using(await openServices(await configOf(settings)), use);

async function serve(settings, use = () => {}, acceptNewKey = false) {
  const { services, takeOver } = await openServer(await configOf(settings), acceptNewKey);
  await takeOver();
  return using(services, use);
}

const settingsIn = ({ settings }) => settings;
const problemsIn = async ({ accessLog }) => (await accessLog.verify()).problems;
const dirty = ({ store }) => store.dirtySessions({ dirtyAt: Number.MAX_SAFE_INTEGER, limit: 10 });

/** Stores one call, analyses it, and gives what was stored. */
async function stored(services, session, attributes = {}) {
  const { ingest, store, settings } = services;
  const line = otlpBatch([span({ name: 'gen_ai.tool.call', session, request: 'r', attributes })]);
  await ingest([readValue(JSON.parse(line))], { tenant: 't', origin: { source: 'import', file: null, party: null } });
  await indexSessions(store, await dirty(services), Date.now, settings);
  return (await store.readEvidence('all', sessionKey('t', session))[Symbol.asyncIterator]().next()).value[0].body;
}

function newKey(name) {
  const pem = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
  writeFileSync(join(home, name), pem);
  return join(home, name);
}

describe('the policy', () => {
  const capture = { rules: [{ field: 'user.home', mode: 'metadata' }], contentFields: ['ticket.text'] };
  const OWN = { capture, decisionTraces: { allowlist: ['decision'] } };
  const OTHER = {
    capture: { rules: [{ field: 'user.shoe', mode: 'none' }], contentFields: [] },
    decisionTraces: { allowlist: ['other'], prohibitedFragments: ['badge'] },
  };

  it('is not changed by a command with another, which only withholds more', async () => {
    await serve(OWN, (services) => stored(services, 'closed'));
    await command(OTHER, async (services) => {
      expect(await dirty(services)).toEqual([]);
      expect(services.settings).toMatchObject({ ...OWN, capture: { contentFields: capture.contentFields } });
      const body = await stored(services, 'new', { 'user.home': 'SECRET', 'user.shoe': 'SECRET', team: 'payments' });
      expect([body.includes('payments'), body.includes('SECRET')]).toEqual([true, false]);
    });
    expect(said.join()).toMatch(/served with another capture.rules, .*decisionTraces.allowlist/);
    expect(await serve(undefined, dirty)).toEqual([]);
    expect(await command(undefined, settingsIn)).toMatchObject(OWN);
  });

  it('stays through a server that does not set it, or that fails to start', async () => {
    await serve(OWN, (services) => stored(services, 'closed'));
    await closeServices((await openServer(await configOf(OTHER))).services);
    for (const settings of [undefined, { port: 1 }])
      await serve(settings, async (services) => {
        expect(services.settings).toMatchObject(OWN);
        expect(await dirty(services)).toEqual([]);
      });
  });

  it('is changed by a server key by key, and only then is the index rebuilt', async () => {
    await serve(OWN, (services) => stored(services, 'closed'));
    expect(await serve({ capture: { rules: [] } }, dirty)).toEqual([]);
    expect((await command(undefined, settingsIn)).capture).toEqual({ ...capture, rules: [] });
    expect(await serve({ decisionTraces: {} }, dirty)).toHaveLength(1);
    expect((await command(undefined, settingsIn)).decisionTraces.allowlist).toContain('policy_id');
  });

  it('says which sources are outside, for commands too, and rebuilds the index when that changes', async () => {
    const dataFlow = { outside: ['inbox'], trusted: [] };
    await serve({ dataFlow }, (services) => stored(services, 'closed'));
    expect(await command({ dataFlow: { trusted: ['*'] } }, settingsIn)).toMatchObject({ dataFlow });
    expect(await serve(undefined, dirty)).toEqual([]);
    expect(await serve({ dataFlow: {} }, dirty)).toHaveLength(1);
  });

  it('is that of the commands until the store is first served', async () => {
    await command(OTHER);
    await command(OWN);
    expect(await serve(undefined, settingsIn)).toMatchObject(OWN);
  });

  it("leaves an earlier release's index to the server", async () => {
    await serve(undefined, async (services) => {
      await stored(services, 'closed');
      await services.store.requireRules('earlier');
      const [session] = await dirty(services);
      await services.store.writeIndex('earlier', [{ session, error: 'none', notBefore: 0 }]);
    });
    expect(await command(undefined, dirty)).toEqual([]);
    expect(await serve(undefined, dirty)).toHaveLength(1);
  });
});

describe('the key and the checkpoint', () => {
  const outside = (name = 'own') => ({
    signingKeyFile: newKey(`${name}.pem`),
    accessLog: { checkpointFile: join(home, `${name}.checkpoint`) },
  });

  it.each([
    ['a server', serve],
    ['a command', command],
  ])('stay where %s first had them', async (_, open) => {
    const own = outside();
    await open(own);
    await command();
    await command(outside('other'));
    await serve();
    await expect(serve(outside('third'))).rejects.toThrow("this store's key has");
    expect(await serve(own, problemsIn)).toEqual([]);
    expect(existsSync(join(data, 'signing-key.pem'))).toBe(false);
  });

  it.each(['signingKeyFile', 'accessLog'])('are asked for where the store does not say where %s is', async (key) => {
    const settings = { [key]: outside()[key] };
    await logged((await testConsole({ directory: data, settings })).services);
    await expect(command(outside('other'))).rejects.toThrow('did not sign');
    for (const open of [command, serve]) await expect(open()).rejects.toThrow(key);
    await command(settings);
    expect(await command(undefined, problemsIn)).toEqual([]);
  });

  it('still serve a log that a stray key has signed too', async () => {
    const settings = { signingKeyFile: newKey('own.pem') };
    for (const each of [{}, settings]) await logged((await testConsole({ directory: data, settings: each })).services);
    await serve(settings);
    expect(await command(undefined, settingsIn)).toMatchObject(settings);
  });

  it('can be moved, and a copy of the folder does not write to them', async () => {
    await serve();
    const moved = outside();
    cpSync(join(data, 'signing-key.pem'), moved.signingKeyFile);
    rmSync(join(data, 'signing-key.pem'));
    expect(await serve(moved, problemsIn)).toEqual([]);

    const before = readFileSync(moved.accessLog.checkpointFile);
    cpSync(data, join(home, 'copy'), { recursive: true });
    data = join(home, 'copy');
    await expect(command()).rejects.toThrow('signingKeyFile');
    expect(readFileSync(moved.accessLog.checkpointFile)).toEqual(before);
  });

  it('once lost, show as lost', async () => {
    await serve();
    rmSync(join(data, 'access-log.checkpoint'));
    await expect(command()).rejects.toThrow('no checkpoint');
    expect(await serve(undefined, problemsIn)).toMatchObject([{ message: expect.stringContaining('alert') }]);
    rmSync(join(data, 'signing-key.pem'));
    await expect(serve()).rejects.toThrow('--accept-new-key');
    await serve(undefined, undefined, true);
    expect((await command(undefined, problemsIn))[0].message).toContain('another key');
  });
});

describe('sign-in', () => {
  const auth = { accessToken: 'a'.repeat(32) };
  const stranger = ({ identify }) => identify(undefined)?.id ?? null;

  it('is dropped only by auth: {}', async () => {
    await serve({ auth });
    for (const settings of [undefined, { port: 1 }]) await expect(serve(settings)).rejects.toThrow('with sign-in');
    writeFileSync(join(data, 'access-token'), 'b'.repeat(32));
    expect(await serve(undefined, stranger)).toBe(null);
    expect(await serve({ auth: {} }, stranger)).toBe('local');
    expect(await serve(undefined, stranger)).toBe('local');
  });

  it('is told from the log where the store does not say', async () => {
    const { request } = await testConsole({ directory: data, settings: { auth } });
    await request('/api/v1/sessions', { headers: { authorization: `Bearer ${auth.accessToken}` } });
    await command();
    await expect(serve()).rejects.toThrow('with sign-in');
  });
});

it('a folder that was served with OpenSearch gets no embedded store by mistake', async () => {
  await (await openSqliteStore(data)).close();
  const store = { type: 'opensearch', url: 'http://127.0.0.1:1', prefix: 'soc' };
  await keepLogFiles(await configOf({ store, signingKeyFile: 'k', accessLog: { checkpointFile: 'c' } }), true);
  for (const open of [command, serve]) await expect(open()).rejects.toThrow('in OpenSearch, as soc');
});

describe('another signing key', () => {
  it('is taken while the first has signed nothing', async () => {
    const first = await openServer(await configOf(undefined));
    await first.takeOver();
    await closeServices(first.services);
    expect(await serve({ signingKeyFile: newKey('own.pem') }, problemsIn)).toEqual([]);
    expect(await command(undefined, problemsIn)).toEqual([]);
    await expect(serve({ signingKeyFile: newKey('third.pem') })).rejects.toThrow('--accept-new-key');
  });

  it('is not accepted by a start that fails', async () => {
    await serve(undefined);
    const failed = await openServer(await configOf({ signingKeyFile: newKey('own.pem') }), true);
    await closeServices(failed.services);
    expect(await serve(undefined, problemsIn)).toEqual([]);
  });
});

describe('rules from files', () => {
  function listing(...ids) {
    const rules = ids.map((id) => ({ id, title: 'T', severity: 'low', step: 'tool:x' }));
    writeFileSync(join(home, 'rules.yaml'), JSON.stringify(rules));
    return { rules: ['rules.yaml'] };
  }
  const inForce = async ({ store }) =>
    (await rulesInForce(store, 'default')).map(({ rule, by }) => `${by.file} ${rule.id}`);

  it('are set by a command until the store is served, and then by serve alone', async () => {
    expect(await command(listing('a'), inForce)).toEqual(['rules.yaml a']);
    expect(await command(undefined, inForce)).toEqual(['rules.yaml a']);
    expect(await serve(listing('b'), inForce)).toEqual(['rules.yaml b']);
    said.length = 0;
    expect(await command(listing('b'), inForce)).toEqual(['rules.yaml b']);
    expect(said).toEqual([]);
    for (const id of ['c', 'Wrong']) expect(await command(listing(id), inForce)).toEqual(['rules.yaml b']);
    expect(said).toEqual([expect.stringContaining('other rules'), expect.stringContaining('have a mistake')]);
    expect(await serve({}, inForce)).toEqual([]);

    const entries = await command(undefined, ({ accessLog }) =>
      accessLog.list('all', { action: 'change', order: 'oldest', limit: 10 }),
    );
    expect(entries.flatMap(({ outcome, detail }) => (outcome === 'ok' ? detail : []))).toEqual([
      'Rules from files: added a.',
      'Rules from files: added b; removed a.',
      'Rules from files: removed b.',
    ]);
  });

  it('stay as they are when one has a mistake', async () => {
    await serve(listing('a'));
    await expect(serve(listing('b', 'Wrong'))).rejects.toThrow('rule Wrong, id:');
    expect(await command(undefined, inForce)).toEqual(['rules.yaml a']);
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { signedIn } from '../../../testing/signed-in.ts';
import { tempDirectory, testConsole } from '../../../testing/test-console.ts';
import { call } from '../../../testing/traffic.ts';

const ACCESS = 'access-'.repeat(6);
const INGEST = 'ingest-'.repeat(6);
const auth = { accessToken: ACCESS, ingestTokens: [{ name: 'agents', token: INGEST, tenant: 'emea', party: 'agent' }] };
const bearer = (token) => ({ authorization: `Bearer ${token}` });
const DENY = call('s', 'r', 'deny');
const HOUR = 3_600_000;

const locked = ({ settings, ...options } = {}) => testConsole({ ...options, settings: { auth, ...settings } });
const listing = async (api, headers) => (await api.request('/api/v1/sessions', { headers })).status;

async function signIn(api) {
  const response = await api.request('/api/v1/sign-in', { method: 'POST', headers: bearer(ACCESS) });
  const header = response.headers.get('set-cookie');
  return { header, headers: { cookie: header.split(';')[0] } };
}

describe('every route', () => {
  it.each([
    ['signed out', {}, 401],
    ['with a wrong token', bearer(`${ACCESS}x`), 401],
    ['with an ingest token', bearer(INGEST), 403],
  ])('is closed %s', async (_, headers, status) => {
    const api = await locked();
    const stored = await api.json('/api/v1/imports?tenant=emea', {
      method: 'POST',
      headers: bearer(ACCESS),
      body: DENY,
    });
    const { paths } = await api.json('/api/v1/openapi.json', { headers: bearer(ACCESS) });
    const routes = [
      ...Object.entries(paths).flatMap(([path, methods]) => Object.keys(methods).map((method) => ({ method, path }))),
      ...api.app.routes.filter(({ method, path }) => method !== 'ALL' && !path.startsWith('/v1/')),
    ];
    const open = new Set();
    for (const { method, path } of routes) {
      const address = path.replace(/\{\w+\}|:\w+/g, stored.sessions[0].key);
      const response = await api.request(address, { method: method.toUpperCase(), headers });
      if (response.status !== status) open.add(`${method.toUpperCase()} ${path}`);
    }
    expect(routes.length).toBeGreaterThan(20);
    expect([...open].sort()).toEqual([
      'GET /auth/methods',
      'GET /healthz',
      'GET /readyz',
      ...(status === 401 ? [] : ['POST /api/v1/imports']),
    ]);
  });

  it.each(['/%61pi/v1/sessions', '/api/v1/imports/../sessions', `/api/v1/sessions?token=${ACCESS}`])(
    'is closed at %s too',
    async (path) => {
      expect((await (await locked()).request(path)).status).toBe(401);
    },
  );
});

describe('an ingest token', () => {
  const send = (api, query = '') =>
    api.request(`/api/v1/imports?${query}`, { method: 'POST', headers: bearer(INGEST), body: DENY });

  it('imports under its own tenant, party and name, and learns nothing of what is stored', async () => {
    const api = await locked();
    const first = await (await send(api)).json();
    expect(first).toMatchObject({ records: 1, duplicates: 0, sessions: [] });
    expect(await (await send(api)).json()).toEqual(first);
    await api.services.indexer.settle();
    const { items } = await api.json('/api/v1/sessions', { headers: bearer(ACCESS) });
    expect(items).toMatchObject([{ tenant: 'emea' }]);
    const { value } = await api.store.readEvidence('all', items[0].key)[Symbol.asyncIterator]().next();
    expect(value).toMatchObject([{ source: 'agents', party: 'agent' }]);
  });

  it('has one upload read at a time', async () => {
    const api = await locked();
    const open = [];
    const upload = () => {
      const body = new ReadableStream({ pull: (stream) => new Promise(() => open.push(stream)) }, { highWaterMark: 0 });
      return api.request('/api/v1/imports', { method: 'POST', headers: bearer(INGEST), body, duplex: 'half' });
    };
    const replies = [upload(), upload()];
    await expect.poll(() => open.length, { timeout: 20_000 }).toBeGreaterThan(0);
    // Both uploads have long passed the log by the time that a later one is answered.
    await api.request('/api/v1/imports', { method: 'POST', headers: bearer(ACCESS), body: DENY });
    expect(open).toHaveLength(1);
    open[0].close();
    await expect.poll(() => open.length, { timeout: 20_000 }).toBe(2);
    open[1].close();
    expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([200, 200]);
  });

  it.each(['tenant=default', 'party=guardian'])('cannot choose %s', async (query) => {
    expect((await send(await locked(), query)).status).toBe(403);
  });
});

describe('the cookie', () => {
  it('is HttpOnly and SameSite, is not the token, and is not in the store', async () => {
    const api = await locked();
    const { header, headers } = await signIn(api);
    expect(header.split('; ').slice(1).sort()).toEqual(['HttpOnly', 'Max-Age=43200', 'Path=/', 'SameSite=Strict']);
    const [name, value] = headers.cookie.split('=');
    expect(await listing(api, headers)).toBe(200);
    expect(await listing(api, { ...headers, authorization: 'Basic cHJveHk6eA==' })).toBe(200);
    expect(await listing(api, bearer(value))).toBe(401);
    expect(await listing(api, { cookie: `${name}=${ACCESS}` })).toBe(401);
    const onDisk = ['store.sqlite', 'store.sqlite-wal'].map((file) => readFileSync(join(api.directory, file))).join();
    expect([onDisk.includes('sign-in'), onDisk.includes(value), onDisk.includes(ACCESS)]).toEqual([true, false, false]);
  });

  it('is Secure behind TLS', async () => {
    const { header } = await signIn(await locked({ settings: { publicUrl: 'https://acs.example' } }));
    expect(header).toMatch(/^__Host-.*; Secure/);
  });

  it('expires, cannot renew itself, and is then swept away', async () => {
    let time = 0;
    const api = await locked({ now: () => time });
    const { headers } = await signIn(api);
    time = 12 * HOUR - 1;
    expect((await api.request('/api/v1/sign-in', { method: 'POST', headers })).status).toBe(403);
    expect(await listing(api, headers)).toBe(200);
    time++;
    expect(await listing(api, headers)).toBe(401);
    await signIn(api);
    expect(await api.store.listWork('all', 'sign-in', { limit: 9 })).toHaveLength(1);
  });

  it('survives a restart, but not a new token', async () => {
    const directory = tempDirectory();
    const { headers } = await signIn(await locked({ directory }));
    expect(await listing(await locked({ directory }), headers)).toBe(200);
    const changed = await locked({ directory, settings: { auth: { accessToken: `new-${ACCESS}` } } });
    expect(await listing(changed, headers)).toBe(401);
  });

  it('is dead after signing out, while other browsers stay signed in', async () => {
    const api = await locked();
    const [mine, other] = [await signIn(api), await signIn(api)];
    await api.request('/api/v1/sign-in', { method: 'DELETE', headers: mine.headers });
    expect([await listing(api, mine.headers), await listing(api, other.headers)]).toEqual([401, 200]);
  });
});

describe('with a provider and no access token', () => {
  const oidc = { issuer: 'http://127.0.0.1:1', clientId: 'console' };
  const only = (extra, directory) => testConsole({ directory, settings: { auth: { oidc: { ...oidc, ...extra } } } });

  it('loopback gives no access, and neither does an empty token', async () => {
    const api = await only();
    const otlp = await api.request('/v1/traces', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: DENY,
    });
    expect([await listing(api, {}), await listing(api, { authorization: 'Bearer ' }), otlp.status]).toEqual([
      401, 401, 401,
    ]);
  });

  it('a sign-in holds in another process, until the provider settings change', async () => {
    const first = await only();
    const headers = await signedIn(first.services, ['viewer'], ['a']);
    expect(await listing(await only({}, first.directory), headers)).toBe(200);
    expect(await listing(await only({ lifetime: '1h' }, first.directory), headers)).toBe(401);
  });
});

describe('Host and Origin', () => {
  const PUBLIC = 'https://acs.example';
  it.each([
    [PUBLIC, 'acs.example', { origin: PUBLIC }, 200],
    [PUBLIC, '127.0.0.1:8420', { origin: PUBLIC }, 200],
    [PUBLIC, 'localhost:8420', { origin: 'http://localhost:8420' }, 200],
    [PUBLIC, 'acs.example', { origin: 'http://acs.example' }, 403],
    [PUBLIC, 'acs.example', { origin: 'https://wiki.acs.example' }, 403],
    [PUBLIC, 'acs.example', { origin: 'null' }, 403],
    [PUBLIC, 'acs.example', { 'sec-fetch-site': 'same-site' }, 403],
    [PUBLIC, 'other.example', {}, 403],
    [undefined, 'soc-host:8420', { origin: 'http://soc-host:8420' }, 200],
    [undefined, 'soc-host:8420', { origin: 'http://soc-host:3000' }, 403],
  ])('with publicUrl %s, a write to %s with %j gets %i', async (publicUrl, host, sent, status) => {
    const api = await locked({ settings: { publicUrl } });
    const headers = { ...(await signIn(api)).headers, ...sent };
    const response = await api.app.request(`http://${host}/api/v1/imports`, { method: 'POST', headers, body: DENY });
    expect(response.status).toBe(status);
  });

  it('lets probes and exporters use an internal name, and exporters no cookie', async () => {
    const api = await locked({ settings: { publicUrl: PUBLIC } });
    const post = (headers) =>
      api.app.request('http://console:8420/v1/traces', {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: DENY,
      });
    expect((await api.app.request('http://console:8420/healthz')).status).toBe(200);
    expect((await post(bearer(INGEST))).status).toBe(200);
    expect((await post((await signIn(api)).headers)).status).toBe(401);
  });
});

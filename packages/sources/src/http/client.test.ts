import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { gzipSync } from 'node:zlib';
import { generate } from 'selfsigned';
import { expect, onTestFinished, test } from 'vitest';
import { connectionSchema } from '../contract/settings.ts';
import { serve } from '../testing/serve.ts';
import { createClient } from './client.ts';
import { retryAfterMs } from './failure.ts';

const clientFor = (url: string, settings = {}) => createClient('Jaeger', connectionSchema.parse({ url, ...settings }));
const get = (url: string, settings = {}, signal = new AbortController().signal) =>
  clientFor(url, settings).text({ path: '/api' }, signal);
const basic = (pair: string) => `Basic ${Buffer.from(pair).toString('base64')}`;

test('sends the base path, the headers and basic auth from either place', async () => {
  const { url, asked } = await serve(() => [200, gzipSync('hello'), { 'content-encoding': 'gzip' }]);
  const basicAuth = { username: 'soc', password: 'p:ß' };
  expect(await get(`${url}/a/b/`, { basicAuth, headers: { 'X-Scope-OrgID': 'emea' } })).toBe('hello');
  await get(url.replace('//', '//me:p%40ss%@'));
  expect(asked).toMatchObject([
    { path: '/a/b/api', headers: { authorization: basic('soc:p:ß'), 'x-scope-orgid': 'emea' } },
    { path: '/api', headers: { authorization: basic('me:p@ss%') } },
  ]);
});

test('trusts a private authority only when it is named', async () => {
  const options = { keyType: 'ec', algorithm: 'sha256' } as const;
  const ca = await generate([{ name: 'commonName', value: 'Test CA' }], {
    ...options,
    extensions: [{ name: 'basicConstraints', cA: true }],
  });
  const issue = async (altName: object) => {
    const { cert, private: key } = await generate([{ name: 'commonName', value: 'server' }], {
      ...options,
      ca: { key: ca.private, cert: ca.cert },
      extensions: [{ name: 'subjectAltName', altNames: [altName] }],
    });
    return serve(() => [200, 'private'], { key, cert });
  };
  const folder = await mkdtemp(join(tmpdir(), 'acs-ca-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const caFile = join(folder, 'ca.pem');
  await writeFile(caFile, ca.cert);
  const [right, wrong] = [await issue({ type: 7, ip: '127.0.0.1' }), await issue({ type: 2, value: 'other.test' })];

  expect(await get(right.url, { caFile })).toBe('private');
  await expect(get(right.url)).rejects.toThrow('is not trusted');
  await expect(get(wrong.url, { caFile })).rejects.toThrow('names another host');
  await expect(get(right.url, { caFile: `${caFile}.absent` })).rejects.toThrow('`caFile` cannot be read');
  expect([right.asked.length, wrong.asked.length]).toEqual([1, 0]);
});

test('https to a plain port says so', async () => {
  const { url } = await serve(() => [200, '']);
  await expect(get(url.replace('http', 'https'))).rejects.toThrow('speaks another protocol');
});

test('follows no redirect', async () => {
  const elsewhere = await serve(() => [200, '']);
  const { url } = await serve(() => [307, '', { location: elsewhere.url }]);
  await expect(get(url)).rejects.toMatchObject({ cure: expect.stringContaining('Redirects are not followed') });
  expect(elsewhere.asked).toEqual([]);
});

test('the timeout covers a body that never ends', async () => {
  const { url } = await serve((_, reply) => void reply.write('{'));
  await expect(get(url, { timeout: '100ms' })).rejects.toThrow('did not answer in full within 0.1 s');
});

test('the timeout covers a handshake that never ends', async () => {
  const mute = createServer((socket) => socket.resume());
  await once(mute.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void mute.close());
  const url = `https://127.0.0.1:${mute.address().port}`;
  await expect(get(url, { timeout: '100ms' })).rejects.toThrow('did not answer in full within 0.1 s');
});

test('a gzip body that lacks its end is not taken for a whole one', async () => {
  const { url } = await serve(() => [200, gzipSync('one\ntwo\n').subarray(0, -10), { 'content-encoding': 'gzip' }]);
  await expect(get(url, { retries: 0 })).rejects.toThrow('connection to Jaeger failed');
});

test('an abort ends a request with its own reason', async () => {
  const controller = new AbortController();
  const { url } = await serve(() => void controller.abort(new Error('closing')));
  await expect(get(url, {}, controller.signal)).rejects.toThrow('closing');
});

test('the size limit counts decompressed bytes', async () => {
  const { url } = await serve(() => [200, gzipSync('x'.repeat(2 ** 20 + 1)), { 'content-encoding': 'gzip' }]);
  await expect(get(url, { maxReplyMib: 1 })).rejects.toThrow('larger than the limit of 1 MiB');
});

test('a body that breaks off is asked for again', async () => {
  const { url, asked } = await serve((_, reply) =>
    asked.length > 1 ? [200, 'whole'] : void reply.write('half', () => reply.destroy()),
  );
  expect(await get(url)).toBe('whole');
});

test.each([
  [503, 2],
  [500, 1],
  [403, 1],
])('HTTP %i is tried %i times with one retry allowed', async (status, times) => {
  const { url, asked } = await serve(() => [status, '']);
  await expect(get(url, { retries: 1 })).rejects.toThrow(`HTTP ${status}`);
  expect(asked).toHaveLength(times);
});

test('a short Retry-After is waited out', async () => {
  let opensAt = 0;
  const { url, asked } = await serve(() => {
    opensAt ||= Date.now() + 1000;
    return Date.now() < opensAt ? [429, '', { 'retry-after': '1' }] : [200, 'open'];
  });
  expect(await get(url)).toBe('open');
  expect(asked).toHaveLength(2);
});

test('a long Retry-After goes to the caller, and holds back every other request', async () => {
  const { url, asked } = await serve(() => [429, '', { 'retry-after': '600' }]);
  const client = clientFor(url);
  const ask = () => client.text({ path: '/' }, new AbortController().signal);
  await expect(ask()).rejects.toMatchObject({ retryAfterMs: 600_000 });
  await expect(ask()).rejects.toThrow('asked for a pause');
  expect(asked).toHaveLength(1);
});

test.each([
  ['Thu, 01 Jan 1970 00:02:00 GMT', 60_000],
  ['Thu, 01 Jan 1970 00:00:00 GMT', 0],
  ['99999999', 3_600_000],
  ['soon', null],
])('Retry-After: %s', (header, ms) => {
  expect(retryAfterMs(header, 60_000)).toBe(ms);
});

test.each([2, 3])('as many requests run at once as a `concurrency` of %i, and no more', async (concurrency) => {
  // Counted where a request begins: one that is merely slow to reach the server would be missed there.
  let [running, most] = [0, 0];
  const begin = () => {
    most = Math.max(most, ++running);
  };
  subscribe('http.client.request.start', begin);
  onTestFinished(() => void unsubscribe('http.client.request.start', begin));
  const { url, asked } = await serve(() => {
    running--;
    return [200, ''];
  });
  const client = clientFor(url, { concurrency });
  await Promise.all(Array.from({ length: 12 }, () => client.text({ path: '/' }, new AbortController().signal)));
  expect([most, asked.length]).toEqual([concurrency, 12]);
});

test('no error holds a secret from the URL, a header or an echo of them', async () => {
  const { url, close } = await serve(({ headers }) => [400, headers]);
  const fail = () =>
    get(`${url.replace('//', '//me:hunter2@')}/hunter2`, { headers: { 'X-Key': 'hunter2' }, retries: 0 }).catch(
      (error) => inspect(error, { showHidden: true }),
    );
  const refused = await fail();
  close();
  const unreachable = await fail();
  expect(refused).toContain('HTTP 400');
  expect(unreachable).toContain('connection to Jaeger failed');
  expect(refused + unreachable).not.toMatch(/hunter2|Basic/);
});

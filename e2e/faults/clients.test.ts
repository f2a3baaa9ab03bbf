import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { folder } from '../harness/folders.ts';
import { until } from '../harness/process.ts';
import { serve } from '../harness/server.ts';
import { jsonLines, spanIds, traffic } from '../harness/traffic.ts';
import { expectIndexEqualsRebuild, storedSpans } from './support/store.ts';

const WAYS_IN = [
  ['/v1/traces', 'application/json'],
  ['/api/v1/imports', 'application/octet-stream'],
];

/** Resolves once the server has taken up the request and half of its body is sent. */
async function halfSent(server, [path, type], body) {
  const headers = { 'content-type': type, 'content-length': body.length, expect: '100-continue' };
  const client = request(server.url + path, { method: 'POST', headers, agent: false }).on('error', () => {});
  onTestFinished(() => void client.destroy());
  await once(client, 'continue');
  await new Promise((sent) => client.write(body.slice(0, body.length >> 1), sent));
  return {
    vanish: () => client.destroy(),
    async finish() {
      const [response] = await once(client.end(body.slice(body.length >> 1)), 'response');
      await text(response);
      return response.statusCode;
    },
  };
}

/** Resolves with a response that nobody reads. */
async function stalled(server, path) {
  const client = request(`${server.url}/api/v1${path}`, { agent: false }).on('error', () => {});
  onTestFinished(() => void client.destroy());
  const [response] = await once(client.end(), 'response');
  expect(response.statusCode).toBe(200);
  return response.on('error', () => {});
}

async function expectCleanStop(server) {
  await server.stop();
  expect(await server.ended).toBe(0);
  expect(server.output()).not.toMatch(/"level":50|Error/);
}

describe('a slow or vanishing client', () => {
  it.each(WAYS_IN)('of %s holds up nobody, and half a record is never stored', async (...way) => {
    const data = folder();
    const server = await serve({ data });
    const [slow, gone, sent, uploaded] = traffic(11, 8);
    const slowClient = await halfSent(server, way, slow);
    (await halfSent(server, way, gone)).vanish();
    expect((await server.send(sent)).status).toBe(200);
    expect((await server.upload(uploaded)).status).toBe(200);
    expect(await slowClient.finish()).toBe(200);
    await expectCleanStop(server);
    expect(await storedSpans(data)).toEqual(spanIds([slow, sent, uploaded]));
  });

  it('endurance: of a download holds up no writer and no other download', async () => {
    const server = await serve();
    const { sessions } = await (await server.upload(jsonLines(traffic(12, 1, 3000)))).json();
    const files = ['/export', `/sessions/${sessions[0].key}/report`, `/sessions/${sessions[0].key}/pack`];
    const waiting = [];
    for (const path of [...files, '/live']) {
      waiting.push(await stalled(server, path));
      (await stalled(server, path)).destroy();
    }
    expect((await server.upload(jsonLines(traffic(13, 1)))).status).toBe(200);
    for (const path of files) {
      const response = await server.get(`/api/v1${path}`);
      expect([response.status, (await response.arrayBuffer()).byteLength > 0]).toEqual([200, true]);
    }
    for (const response of waiting) response.destroy();
    await expectCleanStop(server);
  });
});

describe('SIGTERM', () => {
  it('takes no new connection, and lets the requests under way finish', async () => {
    const data = folder();
    const server = await serve({ data });
    const lines = traffic(14, 2, 5, 5);
    const clients = await Promise.all(WAYS_IN.map((way, index) => halfSent(server, way, lines[index])));
    await stalled(server, '/live');
    // The worker is started now, so that little is left to do within the time that a stop allows.
    expect((await server.upload(traffic(15, 1)[0])).status).toBe(200);
    void server.stop();
    await until(async () => !(await server.get('/healthz').catch(() => null)));
    expect(await Promise.all(clients.map((client) => client.finish()))).toEqual([200, 200]);
    expect(await server.ended).toBe(0);
    expect(await storedSpans(data)).toEqual(spanIds([...lines, ...traffic(15, 1)]));
    await expectIndexEqualsRebuild(data);
  });

  it('endurance: does not wait for ever for a client that never finishes', async () => {
    const server = await serve();
    for (const way of WAYS_IN) await halfSent(server, way, traffic(16, 1)[0]);
    await server.stop();
    expect(await server.ended).toBe(0);
  });
});

import { once } from 'node:events';
import { connect } from 'node:http2';
import { createAdaptorServer } from '@hono/node-server';
import { onTestFinished } from 'vitest';
import { testConsole } from '../../../testing/test-console.ts';
import { createGrpcServer } from '../grpc.ts';
import { encode, SIGNALS } from '../schema.ts';

export const [TRACES, LOGS] = SIGNALS;
export const JSON_TYPE = { 'content-type': 'application/json' };
export const PROTOBUF_TYPE = { 'content-type': 'application/x-protobuf' };

/** An OTLP/JSON line as protobuf. */
export const asProtobuf = (line, signal = TRACES) =>
  encode(
    signal.request,
    JSON.parse(line, (key, value) => (key.endsWith('Id') ? Buffer.from(value, 'hex') : value)),
  );

export function frame(message, compressed = 0) {
  const prefix = Buffer.of(compressed, 0, 0, 0, 0);
  prefix.writeUInt32BE(message.length, 1);
  return Buffer.concat([prefix, message]);
}

/** A test console with its HTTP and gRPC listeners on loopback. */
export async function listeningConsole(settings = {}) {
  const api = await testConsole({ settings });
  const http = createAdaptorServer({ fetch: api.app.fetch });
  const grpc = createGrpcServer(api.services.receiver);
  const [url, grpcUrl] = await Promise.all(
    [http, grpc.server].map(async (server) => {
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return `http://127.0.0.1:${server.address().port}`;
    }),
  );
  let channel = null;
  onTestFinished(async () => {
    channel?.destroy();
    http.close().closeAllConnections();
    await grpc.drain(0);
  });

  /** `reply` has the call's status and body. */
  function openCall(headers = {}) {
    channel ??= connect(grpcUrl);
    const stream = channel.request({
      ':method': 'POST',
      ':path': TRACES.grpcPath,
      'content-type': 'application/grpc',
      ...headers,
    });
    const reply = new Promise((resolve) => {
      const chunks = [];
      const finish = (fields) => {
        if (fields['grpc-status'] === undefined) return;
        const message = decodeURI(fields['grpc-message'] ?? '');
        setImmediate(() => resolve({ code: Number(fields['grpc-status']), message, body: Buffer.concat(chunks) }));
      };
      stream.on('response', finish).on('trailers', finish);
      stream.on('data', (chunk) => chunks.push(chunk)).on('error', () => {});
    });
    return { stream, reply };
  }

  return {
    ...api,
    url,
    grpcUrl,
    openCall,
    call(bytes, headers) {
      const { stream, reply } = openCall(headers);
      stream.end(bytes);
      return reply;
    },
    post: (body, headers = JSON_TYPE, path = '/v1/traces') =>
      fetch(url + path, { method: 'POST', headers, body, duplex: 'half' }),
    status: () => api.services.receiver.status('all'),
    async sessions() {
      await api.services.indexer.settle();
      return (await api.store.listSessions('all', { limit: 1000 })).items;
    },
    async evidence(key) {
      const all = [];
      for await (const block of api.store.readEvidence('all', key)) all.push(...block);
      return all;
    },
  };
}

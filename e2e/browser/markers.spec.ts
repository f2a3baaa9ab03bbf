import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:http2';
import { dirname, join } from 'node:path';
import { encode, SIGNALS } from '../../apps/server/src/features/otlp/schema.ts';
import { run } from '../harness/command.ts';
import { fileOf, folder } from '../harness/folders.ts';
import { listen } from '../harness/listen.ts';
import { configured, serve } from '../harness/server.ts';
import { crawl, unpacked } from './support/crawl.ts';
import { markedInput, markersIn } from './support/markers.ts';
import { expect, commandTest as test } from './support/test.ts';

const STORED_WAYS = ['directory', 'grpc', 'import', 'json', 'protobuf', 'pulled', 'upload'];
const everyWay = (kind: string) => STORED_WAYS.map((way) => `${kind}_${way}_`);

function file(way: string): string {
  const { records, unreadable } = markedInput(way);
  return `${[...records, ...unreadable].join('\n')}\n`;
}

/** Answers every search as Splunk's export endpoint would. */
function splunkStandIn() {
  const { line, unreadable } = markedInput('pulled');
  const rows = [line('OCSF'), line('OCSF with dotted keys'), ...unreadable].map((_raw, offset, all) =>
    JSON.stringify({ preview: false, offset, lastrow: offset === all.length - 1 || undefined, result: { _raw } }),
  );
  return createServer((request, reply) => request.resume().on('end', () => reply.end(rows.join('\n'))));
}

/** Spans and OCSF logs for one OTLP transport, each whole and cut off. */
function otlpRequests(way: string) {
  const { line } = markedInput(way);
  const [traces, logs] = SIGNALS;
  const requests = [
    [traces, '/v1/traces', line('OTLP/JSON')],
    [logs, '/v1/logs', line('OCSF as the text of a log')],
    [logs, '/v1/logs', line('OCSF as the key-value list of a log')],
  ];
  return requests.flatMap(([signal, path, json]) => {
    const message = JSON.parse(json, (key, value) => (key.endsWith('Id') ? Buffer.from(value, 'hex') : value));
    const bytes = Buffer.from(way === 'json' ? json : encode(signal.request, message));
    return [bytes, bytes.subarray(0, -20)].map((body) => ({ path, grpcPath: signal.grpcPath, body }));
  });
}

async function grpcCall(url: string, path: string, body: Buffer): Promise<string> {
  const channel = connect(url);
  const stream = channel.request({ ':method': 'POST', ':path': path, 'content-type': 'application/grpc' });
  let heard = '';
  for (const event of ['response', 'trailers']) stream.on(event, (fields) => (heard += JSON.stringify(fields)));
  stream.on('data', (chunk) => (heard += chunk));
  const prefix = Buffer.alloc(5);
  prefix.writeUInt32BE(body.length, 1);
  await once(stream.end(Buffer.concat([prefix, body])), 'close');
  channel.close();
  return heard;
}

test('marker secrets sent by every way in are found nowhere', async () => {
  test.slow();
  const inbox = dirname(fileOf(file('directory')));
  const splunk = `http://127.0.0.1:${await listen(splunkStandIn())}`;
  const sources = [
    { name: 'inbox', type: 'directory', path: inbox, interval: '200ms', settle: '100ms' },
    { name: 'siem', type: 'splunk', url: splunk, index: 'soc', lookback: '1h' },
  ];
  const capture = { rules: [{ field: 'card.holder', mode: 'digest' }] };
  const data = folder();
  const flags = configured({ data, otlp: { grpcPort: 0 }, sources, capture });

  const printedBy = async (way: string, ...more: string[]) =>
    (await run([way, '-', ...flags, ...more], { input: file(way) })).output;
  const server = await serve({ data, flags });
  const { url, grpcUrl } = server;
  const post = async (path, type, body) =>
    (await fetch(url + path, { method: 'POST', headers: { 'content-type': `application/${type}` }, body })).text();

  const printed = await Promise.all([
    printedBy('import'),
    printedBy('analyze'),
    printedBy('analyze', '--format', 'json'),
  ]);
  for (const output of printed) expect(output).toContain('nested deeper than the limit');
  const receipts = await Promise.all([
    ...otlpRequests('json').map(({ path, body }) => post(path, 'json', body)),
    ...markedInput('json').unreadable.map((line) => post('/v1/traces', 'json', line)),
    ...otlpRequests('protobuf').map(({ path, body }) => post(path, 'x-protobuf', body)),
    ...otlpRequests('grpc').map(({ grpcPath, body }) => grpcCall(grpcUrl, grpcPath, body)),
  ]);
  const hasRead = async () =>
    (await server.api('/sources')).sources.map(({ records, rejected }) => records * rejected > 0);
  await expect.poll(hasRead, { timeout: 30_000 }).toEqual([true, true]);
  // Last, because an upload is answered once everything is analysed.
  receipts.push(await post('/api/v1/imports', 'octet-stream', file('upload')));

  const [{ key }, ...others] = (await server.api('/sessions')).items;
  expect(others).toEqual([]);
  const { replies, unanswered, revealed } = await crawl(server, key);
  const names = readdirSync(data);
  const raw = names.map((name) => readFileSync(join(data, name), 'latin1'));
  const wal = names.findIndex((name) => name.endsWith('-wal') && !name.startsWith('access-log'));
  const stored = unpacked(join(data, names[wal].replace(/-wal$/, '')));
  const ordinary = [...printed, ...receipts, ...replies, server.output()];

  expect(markersIn('SECRET', [...raw, ...stored, ...ordinary, ...revealed])).toEqual([]);
  expect(markersIn('CONTENT', ordinary)).toEqual([]);

  // The same searches do find what is meant to be there.
  expect(markersIn('SECRET', [file('upload')]).length).toBeGreaterThan(150);
  for (const texts of [stored, replies, revealed]) expect(markersIn('CONTROL', texts)).toEqual(everyWay('CONTROL'));
  for (const texts of [stored, revealed]) expect(markersIn('CONTENT', texts)).toEqual(everyWay('CONTENT'));
  for (const text of [raw[wal], printed[1], printed[2]]) expect(text).toContain('mail.send');
  expect(unanswered, 'routes that the crawl needs parameters for').toEqual([]);
});

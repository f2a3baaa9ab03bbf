import { decodeRecord } from '@acs/formats';
import { ocsfDecision } from '@acs/simulator';
import { StoreError } from '@acs/store';
import { OTLPLogExporter as GrpcLogs } from '@opentelemetry/exporter-logs-otlp-grpc';
import { OTLPLogExporter as JsonLogs } from '@opentelemetry/exporter-logs-otlp-http';
import { OTLPLogExporter as ProtobufLogs } from '@opentelemetry/exporter-logs-otlp-proto';
import { OTLPTraceExporter as GrpcTraces } from '@opentelemetry/exporter-trace-otlp-grpc';
import { OTLPTraceExporter as JsonTraces } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufTraces } from '@opentelemetry/exporter-trace-otlp-proto';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { LoggerProvider } from '@opentelemetry/sdk-logs';
import { BasicTracerProvider } from '@opentelemetry/sdk-trace-base';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { witnessOf } from '../../engine/analysis/read-session.ts';
import { listeningConsole } from './testing/listening.ts';

const ACCESS = 'a'.repeat(32);
const INGEST = 'i'.repeat(32);
const SETTINGS = {
  auth: { accessToken: ACCESS, ingestTokens: [{ name: 'gateway', token: INGEST, tenant: 'emea', party: 'guardian' }] },
};
const resource = resourceFromAttributes({ 'service.name': 'acs-guardian' });
const EXPORTERS = {
  protobuf: { traces: ProtobufTraces, logs: ProtobufLogs },
  json: { traces: JsonTraces, logs: JsonLogs },
  grpc: { traces: GrpcTraces, logs: GrpcLogs },
};
const TRANSPORTS = Object.keys(EXPORTERS);
const VALUES = { no: false, zero: 0, empty: '', negative: -5, half: 0.5, text: 'é😀', list: ['b', 'a', 'b'] };

afterEach(() => vi.unstubAllEnvs());

function deniedCall() {
  const span = new BasicTracerProvider({ resource }).getTracer('guardian', '1.0').startSpan('gen_ai.tool.call', {
    startTime: [1_750_000_000, 1],
    attributes: { 'acs.session.id': 's', 'acs.request_id': 'r', 'gen_ai.tool.name': 'email.send', ...VALUES },
    links: [{ context: { traceId: '1'.repeat(32), spanId: '2'.repeat(16), traceFlags: 1 }, attributes: { why: 'x' } }],
  });
  span.addEvent('acs.decision', { 'acs.decision': 'deny', 'acs.evaluator': 'deterministic' }, [1_750_000_000, 2]);
  span.setStatus({ code: 2, message: 'denied' }).end([1_750_000_001, 3]);
  return span;
}

function logRecords(bodies) {
  const records = [];
  const processors = [{ onEmit: (record) => records.push(record) }];
  for (const body of bodies) new LoggerProvider({ resource, processors }).getLogger('siem').emit({ body });
  return records;
}

async function deliver(api, transport, signal, items, { compression = 'none', token = INGEST } = {}) {
  vi.stubEnv('OTEL_EXPORTER_OTLP_HEADERS', `Authorization=Bearer%20${token}`);
  const url = transport === 'grpc' ? api.grpcUrl : `${api.url}/v1/${signal}`;
  const exporter = new EXPORTERS[transport][signal]({ url, compression, timeoutMillis: 60_000 });
  const result = await new Promise((resolve) => exporter.export(items, resolve));
  await exporter.shutdown();
  return result;
}

const report = (api, key) =>
  api.json(`/api/v1/sessions/${key}/report`, { headers: { authorization: `Bearer ${ACCESS}` } });

describe.each(TRANSPORTS)("the SDK's %s exporter", (transport) => {
  it.each(['none', 'gzip'])('delivers spans and OCSF logs with compression %s', async (compression) => {
    const api = await listeningConsole(SETTINGS);
    const span = deniedCall();
    const event = (request) => ocsfDecision({ session: 's', request, verdict: 'deny' });
    const logs = logRecords([event('as-text'), JSON.parse(event('as-map')), 'an ordinary line']);
    expect(await deliver(api, transport, 'traces', [span], { compression })).toEqual({ code: 0 });
    expect(await deliver(api, transport, 'logs', logs, { compression })).toEqual({ code: 0 });

    const [{ key, tenant }] = await api.sessions();
    const { steps } = await report(api, key);
    expect(tenant).toBe('emea');
    expect(steps.map((step) => `${step.requestId} ${step.verdict}`).sort()).toEqual([
      'as-map deny',
      'as-text deny',
      'r deny',
    ]);
    const [first] = await api.evidence(key);
    expect(first).toMatchObject({ source: 'gateway', party: 'guardian' });
    expect(JSON.parse(first.body).record).toMatchObject({
      traceId: span.spanContext().traceId,
      spanId: span.spanContext().spanId,
      startTimeUnixNano: '1750000000000000001',
      links: [{ traceId: '1'.repeat(32), spanId: '2'.repeat(16) }],
      status: { code: 2, message: 'denied' },
    });
    expect(api.status().senders).toMatchObject([{ name: 'gateway', requests: 2, records: 3, skipped: 1, rejected: 0 }]);
  });

  it("delivers a framework's span and its log events, unless runtime records are switched off", async () => {
    const attributes = { 'gen_ai.operation.name': 'chat' };
    const span = new BasicTracerProvider({ resource }).getTracer('app').startSpan('chat m', { attributes });
    span.end();
    const message = { tool_calls: [{ id: 'c1', function: { name: 'pay', arguments: '{"password":"hunter2"}' } }] };
    const logs = [];
    const logger = new LoggerProvider({ resource, processors: [{ onEmit: (each) => logs.push(each) }] }).getLogger(
      'app',
    );
    logger.emit({ eventName: 'gen_ai.choice', body: { message } });
    logger.emit({ attributes: { 'event.name': 'acs.decision' }, body: '{"acs.decision":"deny"}' });
    const inSpan = logs.map((log) => Object.create(log, { spanContext: { value: span.spanContext() } }));

    const storedBy = async (runtime) => {
      const api = await listeningConsole({ ...SETTINGS, runtime });
      const append = vi.spyOn(api.store, 'append');
      await deliver(api, transport, 'traces', [span]);
      await deliver(api, transport, 'logs', inSpan);
      return { api, bodies: append.mock.calls.flatMap(([{ records }]) => records.map(({ body }) => body)) };
    };
    const { bodies } = await storedBy({});
    expect(bodies.join()).not.toContain('hunter2');
    const { traceId, spanId } = span.spanContext();
    const ids = { traceId, spanId, keptUnder: `trace:${traceId}` };
    expect(bodies.map((body) => witnessOf({ body, sha256: '', party: null }))).toMatchObject([
      { ...ids, kind: 'modelCall', party: 'agent' },
      { ...ids, isLogEvent: true, party: 'agent', reading: { asked: [{ id: 'c1', tool: 'pay' }] } },
      { ...ids, isLogEvent: true, party: 'guardian', framework: undefined, decisions: [{ verdict: 'deny' }] },
    ]);
    const { api } = await storedBy({ enabled: false });
    expect(api.status().senders).toMatchObject([{ records: 1, skipped: 2, rejected: 0 }]);
  });

  it('is told that a wrong token failed', async () => {
    const api = await listeningConsole(SETTINGS);
    const { error } = await deliver(api, transport, 'traces', [deniedCall()], { token: 'w'.repeat(32) });
    expect(error.code).toBe(transport === 'grpc' ? 16 : 401);
    expect(await api.sessions()).toEqual([]);
    expect(api.status().strangers.refused).toBe(1);
  });
});

it('sees one step, with the same values and findings, in one span sent every way', async () => {
  const api = await listeningConsole(SETTINGS);
  const span = deniedCall();
  const seen = [];
  for (const transport of TRANSPORTS) {
    await deliver(api, transport, 'traces', [span]);
    const { steps, findings } = await report(api, (await api.sessions())[0].key);
    seen.push({ steps: steps.map(({ id }) => id), findings: findings.map(({ code }) => code) });
  }
  expect(seen).toEqual([seen[0], seen[0], seen[0]]);
  expect(seen[0].steps).toHaveLength(1);
  const [first, ...others] = (await api.evidence((await api.sessions())[0].key)).map(({ body }) => decodeRecord(body));
  expect(others.length).toBeGreaterThan(0);
  for (const other of others) expect(other).toEqual(first);
});

it('makes an exporter send again after trouble with the store', async () => {
  const api = await listeningConsole(SETTINGS);
  vi.spyOn(api.store, 'append').mockRejectedValueOnce(new StoreError('unavailable', 'The disk is full.'));
  expect(await deliver(api, 'protobuf', 'traces', [deniedCall()])).toEqual({ code: 0 });
  expect(api.status().senders).toMatchObject([{ refused: 1, records: 1, lastError: { message: 'The disk is full.' } }]);
});

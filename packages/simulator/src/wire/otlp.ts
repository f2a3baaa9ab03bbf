import { hexId } from '../seeded/ids.ts';
import { DEFAULT_TIME } from './facts.ts';

type AttributeValue = string | number | boolean | readonly string[];

/** An `undefined` value leaves its key out. */
export type SpanAttributes = Readonly<Record<string, AttributeValue | undefined>>;

export interface SpanEvent {
  readonly name: string;
  readonly attributes?: SpanAttributes;
}

export interface SpanOptions {
  /** `acs-guardian` unless given. Readers tell the party from it. */
  readonly service?: string;
  readonly name: string;
  readonly session?: string;
  readonly request?: string;
  readonly attributes?: SpanAttributes;
  /** Timed at the span's end. */
  readonly events?: readonly SpanEvent[];
  /** Unix milliseconds. */
  readonly at?: number;
  readonly durationMs?: number;
  /** The parent's trace unless given; without a parent, a trace of its own. */
  readonly traceId?: string;
  readonly spanId?: string;
  readonly parent?: SpanIds;
  readonly links?: readonly SpanIds[];
  readonly droppedEvents?: number;
  /** Ends it with the error status and this message. */
  readonly error?: string;
}

export interface SpanIds {
  readonly traceId: string;
  readonly spanId: string;
}

/** A span that awaits its batch. It can be passed as another's `parent` or among its `links`. */
export interface WireSpan extends SpanIds {
  readonly service: string;
  readonly json: object;
}

function anyValue(value: AttributeValue): object {
  if (typeof value === 'string') return { stringValue: value };
  if (typeof value === 'boolean') return { boolValue: value };
  if (typeof value === 'number') return Number.isInteger(value) ? { intValue: String(value) } : { doubleValue: value };
  return { arrayValue: { values: value.map((stringValue) => ({ stringValue })) } };
}

function keyValues(attributes: SpanAttributes = {}): object[] {
  const list: object[] = [];
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) list.push({ key, value: anyValue(value) });
  }
  return list;
}

const nanos = (milliseconds: number): bigint =>
  BigInt(Math.floor(milliseconds)) * 1_000_000n + BigInt(Math.round((milliseconds % 1) * 1e6));

export function span(options: SpanOptions): WireSpan {
  const { service = 'acs-guardian', name, session, request, at = DEFAULT_TIME, durationMs = 5, parent } = options;
  const spanId = options.spanId ?? hexId(16, 'span', service, name, session, request, at);
  const traceId = options.traceId ?? parent?.traceId ?? hexId(32, 'trace', spanId);
  const start = nanos(at);
  const end = String(start + nanos(durationMs));
  const json = {
    traceId,
    spanId,
    parentSpanId: parent?.spanId,
    name,
    kind: 1,
    startTimeUnixNano: String(start),
    endTimeUnixNano: end,
    attributes: keyValues({ 'acs.session.id': session, 'acs.request_id': request, ...options.attributes }),
    events: options.events?.map((event) => ({
      name: event.name,
      timeUnixNano: end,
      attributes: keyValues(event.attributes),
    })),
    links: options.links?.map((link) => ({ traceId: link.traceId, spanId: link.spanId })),
    droppedEventsCount: options.droppedEvents,
    status: options.error === undefined ? undefined : { code: 2, message: options.error },
  };
  return { service, traceId, spanId, json };
}

/** One OTLP/JSON export request on one line, with a resource for each service. */
export function otlpBatch(spans: readonly WireSpan[]): string {
  const byService = new Map<string, object[]>();
  for (const { service, json } of spans) {
    const group = byService.get(service) ?? [];
    group.push(json);
    byService.set(service, group);
  }
  return JSON.stringify({
    resourceSpans: Array.from(byService, ([service, group]) => ({
      resource: { attributes: keyValues({ 'service.name': service }) },
      scopeSpans: [{ scope: { name: service }, spans: group }],
    })),
  });
}

export function* otlpLines(spans: Iterable<WireSpan>, spansPerLine = 100): Iterable<string> {
  let batch: WireSpan[] = [];
  for (const item of spans) {
    batch.push(item);
    if (batch.length < spansPerLine) continue;
    yield otlpBatch(batch);
    batch = [];
  }
  if (batch.length > 0) yield otlpBatch(batch);
}

import { ARRAY_KEYS, type Attribute, type Attributes, type SpanEvent, type SpanRecord, type Value } from '@acs/model';
import { parseEmbedded } from '../json/parse.ts';
import { asCount, asText } from '../json/value.ts';
import { idOf, plainValue } from './attributes.ts';

export type SpanFields = Omit<SpanRecord, 'format' | 'sessionId' | 'requestId'>;

export const NOT_AN_ACS_SPAN = 'spans with no ACS session id, name or decision event';
export const UNATTRIBUTED = 'unattributed';
const REJECTED_REQUEST = 'guardian.rejected_request';

/** The span as a record of its session, or `null` if it has nothing to do with ACS. */
export function attributeSpan(span: SpanFields): SpanRecord | null {
  const sessionId = sessionOf(span);
  if (sessionId === null) return null;
  // A rejected request only claims its ids, and must never join the step that owns them.
  const requestId = span.name === REJECTED_REQUEST ? null : idOf(span.attributes, 'acs.request_id');
  return Object.assign(span, { format: 'span', sessionId, requestId } as const);
}

function sessionOf({ name, attributes, events, traceId }: SpanFields): string | null {
  const isRejected = name === REJECTED_REQUEST;
  const stated =
    idOf(attributes, 'acs.session.id') ??
    (isRejected ? idOf(attributes, 'guardian.rejected.claimed_session_id') : null);
  if (stated !== null) return stated;
  const isAcs =
    isRejected ||
    name.startsWith('acs.') ||
    events.some((event) => event.name.startsWith('acs.decision')) ||
    (name !== '' && idOf(attributes, 'acs.decision') !== null);
  if (!isAcs) return null;
  return traceId === null ? UNATTRIBUTED : `trace:${traceId}`;
}

/** Backends turn arrays into JSON text or a lone value. Only the keys that ACS defines as arrays are turned back. */
export function restoreArrays(attributes: Attribute[]): Attributes {
  attributes.forEach(({ key, value }, index) => {
    if (value !== null && !Array.isArray(value) && ARRAY_KEYS.has(key))
      attributes[index] = { key, value: asArray(value) };
  });
  return attributes;
}

function asArray(value: Value): Value {
  const parsed = typeof value === 'string' ? parseEmbedded(value) : undefined;
  return Array.isArray(parsed) ? plainValue(parsed) : [value];
}

/** Jaeger has no event names: it keeps the name in an attribute, `event` or, in early 2022, `message`. */
export function namedByAttribute(event: SpanEvent): SpanEvent {
  if (event.name !== '') return event;
  const { attributes } = event;
  const names = ['event', 'message'].flatMap((field) => attributes.filter(({ key }) => key === field));
  const source = names.find(({ value }) => typeof value === 'string' && value.startsWith('acs.')) ?? names[0];
  if (typeof source?.value !== 'string') return event;
  return { ...event, name: source.value, attributes: attributes.filter((attribute) => attribute !== source) };
}

/** Some SDKs leave the trace flags out of `flags` altogether, so only other flags show that sampled is really clear. */
export function traceContext(state: unknown, flags?: unknown): Pick<SpanFields, 'traceState' | 'unsampled'> {
  const traceState = asText(state);
  const traceFlags = asCount(flags) & 0xff;
  return { ...(traceState && { traceState }), ...(traceFlags > 0 && traceFlags % 2 === 0 && { unsampled: true }) };
}

function idReader(digits: number): (json: unknown) => string | null {
  const normal = new RegExp(`^[0-9a-f]{${digits}}$`);
  const hex = new RegExp(`^[0-9a-f]{1,${digits}}$`, 'i');
  const base64 = new RegExp(`^[\\w+/-]{${Math.ceil((digits * 4) / 6)}}={0,2}$`);
  const none = '0'.repeat(digits);
  return (json) => {
    let id = asText(json);
    if (id !== null && !normal.test(id)) {
      // Jaeger and Tempo leave out leading zeros.
      if (hex.test(id)) id = id.toLowerCase().padStart(digits, '0');
      else if (base64.test(id)) id = Buffer.from(id, 'base64').toString('hex');
    }
    return id === none ? null : id;
  };
}

export const traceIdFrom = idReader(32);
export const spanIdFrom = idReader(16);

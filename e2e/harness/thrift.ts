import type { Attributes, FlatSpan } from '../../packages/sources/src/testing/spans.ts';

// Jaeger's `Batch` in Thrift's binary protocol: Jaeger 1.31 has no OTLP receiver.

type Typed = readonly [type: number, bytes: Buffer];

function fixed(type: number, size: number, write: (bytes: Buffer) => unknown): Typed {
  const bytes = Buffer.alloc(size);
  write(bytes);
  return [type, bytes];
}

const bool = (value: boolean) => fixed(2, 1, (bytes) => bytes.writeUInt8(Number(value)));
const double = (value: number) => fixed(4, 8, (bytes) => bytes.writeDoubleBE(value));
const i32 = (value: number) => fixed(8, 4, (bytes) => bytes.writeInt32BE(value));
const i64 = (value: bigint) => fixed(10, 8, (bytes) => bytes.writeBigInt64BE(value));
const id = (hex: string): Typed => [10, Buffer.from(hex, 'hex')];
const text = (value: string): Typed => [11, Buffer.concat([i32(Buffer.byteLength(value))[1], Buffer.from(value)])];

const struct = (fields: Record<number, Typed>): Typed => [
  12,
  Buffer.concat([
    ...Object.entries(fields).flatMap(([field, [type, bytes]]) => [Buffer.of(type, 0, Number(field)), bytes]),
    Buffer.of(0),
  ]),
];
const structs = (items: readonly Typed[]): Typed => [
  15,
  Buffer.concat([Buffer.of(12), i32(items.length)[1], ...items.map(([, bytes]) => bytes)]),
];

/** Thrift has no array tag. JSON text is what newer Jaeger makes of an OTLP array. */
function tagValue(value: unknown): Record<number, Typed> {
  if (typeof value === 'boolean') return { 2: i32(2), 5: bool(value) };
  if (typeof value !== 'number')
    return { 2: i32(0), 3: text(typeof value === 'string' ? value : JSON.stringify(value)) };
  return Number.isInteger(value) ? { 2: i32(3), 6: i64(BigInt(value)) } : { 2: i32(1), 4: double(value) };
}

const tags = (attributes: Attributes) =>
  structs(Object.entries(attributes).map(([key, value]) => struct({ 1: text(key), ...tagValue(value) })));

const span = (flat: FlatSpan) =>
  struct({
    1: id(flat.traceId.slice(16)),
    2: id(flat.traceId.slice(0, 16)),
    3: id(flat.spanId),
    4: id(flat.parentSpanId ?? '0'.repeat(16)),
    5: text(flat.name),
    6: structs(
      flat.links.map(({ traceId, spanId }) =>
        struct({ 1: i32(1), 2: id(traceId.slice(16)), 3: id(traceId.slice(0, 16)), 4: id(spanId) }),
      ),
    ),
    7: i32(1),
    8: i64(flat.start / 1000n),
    9: i64((flat.end - flat.start) / 1000n),
    10: tags(flat.attributes),
    11: structs(
      flat.events.map(({ name, time, attributes }) =>
        struct({ 1: i64(time / 1000n), 2: tags({ event: name, ...attributes }) }),
      ),
    ),
  });

export const thriftBatch = (service: string, spans: readonly FlatSpan[]): Buffer =>
  struct({ 1: struct({ 1: text(service) }), 2: structs(spans.map(span)) })[1];

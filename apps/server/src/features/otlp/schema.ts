import protobuf from 'protobufjs';

/** The parts of OTLP 1.x that the receiver reads and writes, under their JSON names. Enums are their numbers. */
const { root } = protobuf.parse(`
syntax = "proto3";

message TracesRequest { repeated ResourceSpans resourceSpans = 1; }
message ResourceSpans {
  Resource resource = 1; repeated ScopeSpans scopeSpans = 2; string schemaUrl = 3;
  repeated ScopeSpans instrumentationLibrarySpans = 1000;
}
message ScopeSpans { Scope scope = 1; repeated Span spans = 2; string schemaUrl = 3; }
message Span {
  bytes traceId = 1; bytes spanId = 2; string traceState = 3; bytes parentSpanId = 4; string name = 5; int32 kind = 6;
  fixed64 startTimeUnixNano = 7; fixed64 endTimeUnixNano = 8;
  repeated KeyValue attributes = 9; uint32 droppedAttributesCount = 10;
  repeated Event events = 11; uint32 droppedEventsCount = 12;
  repeated Link links = 13; uint32 droppedLinksCount = 14;
  SpanStatus status = 15; fixed32 flags = 16;
}
message Event {
  fixed64 timeUnixNano = 1; string name = 2; repeated KeyValue attributes = 3; uint32 droppedAttributesCount = 4;
}
message Link {
  bytes traceId = 1; bytes spanId = 2; string traceState = 3;
  repeated KeyValue attributes = 4; uint32 droppedAttributesCount = 5; fixed32 flags = 6;
}
message SpanStatus { string message = 2; int32 code = 3; }

message LogsRequest { repeated ResourceLogs resourceLogs = 1; }
message ResourceLogs {
  Resource resource = 1; repeated ScopeLogs scopeLogs = 2; string schemaUrl = 3;
  repeated ScopeLogs instrumentationLibraryLogs = 1000;
}
message ScopeLogs { Scope scope = 1; repeated LogRecord logRecords = 2; string schemaUrl = 3; }
message LogRecord {
  fixed64 timeUnixNano = 1; int32 severityNumber = 2; string severityText = 3; AnyValue body = 5;
  repeated KeyValue attributes = 6; uint32 droppedAttributesCount = 7; fixed32 flags = 8;
  bytes traceId = 9; bytes spanId = 10; fixed64 observedTimeUnixNano = 11; string eventName = 12;
}

message Resource { repeated KeyValue attributes = 1; uint32 droppedAttributesCount = 2; }
message Scope { string name = 1; string version = 2; repeated KeyValue attributes = 3; uint32 droppedAttributesCount = 4; }
message KeyValue { string key = 1; AnyValue value = 2; }
message AnyValue {
  oneof value {
    string stringValue = 1; bool boolValue = 2; int64 intValue = 3; double doubleValue = 4;
    ArrayValue arrayValue = 5; KeyValueList kvlistValue = 6; bytes bytesValue = 7;
  }
}
message ArrayValue { repeated AnyValue values = 1; }
message KeyValueList { repeated KeyValue values = 1; }

message TracesResponse { TracesPartialSuccess partialSuccess = 1; }
message TracesPartialSuccess { int64 rejectedSpans = 1; string errorMessage = 2; }
message LogsResponse { LogsPartialSuccess partialSuccess = 1; }
message LogsPartialSuccess { int64 rejectedLogRecords = 1; string errorMessage = 2; }
message RpcStatus { int32 code = 1; string message = 2; }
`);
root.resolveAll();

export interface Signal {
  readonly httpPath: string;
  readonly grpcPath: string;
  readonly request: protobuf.Type;
  readonly response: protobuf.Type;
  /** The request's one field. */
  readonly batchKey: string;
  readonly rejectedKey: string;
}

export const SIGNALS: readonly Signal[] = [
  {
    httpPath: '/v1/traces',
    grpcPath: '/opentelemetry.proto.collector.trace.v1.TraceService/Export',
    request: root.lookupType('TracesRequest'),
    response: root.lookupType('TracesResponse'),
    batchKey: 'resourceSpans',
    rejectedKey: 'rejectedSpans',
  },
  {
    httpPath: '/v1/logs',
    grpcPath: '/opentelemetry.proto.collector.logs.v1.LogsService/Export',
    request: root.lookupType('LogsRequest'),
    response: root.lookupType('LogsResponse'),
    batchKey: 'resourceLogs',
    rejectedKey: 'rejectedLogRecords',
  },
];

/** `google.rpc.Status`. */
export const RPC_STATUS: protobuf.Type = root.lookupType('RpcStatus');

export const encode = (type: protobuf.Type, json: object): Buffer<ArrayBuffer> =>
  Buffer.from(type.encode(type.fromObject(json)).finish());

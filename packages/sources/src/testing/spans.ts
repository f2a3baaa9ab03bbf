export type Attributes = Record<string, unknown>;

/** A span of the simulator, ready to be written as some backend would store it. */
export interface FlatSpan {
  readonly service: string;
  readonly traceId: string;
  readonly spanId: string;
  readonly parentSpanId?: string;
  readonly name: string;
  readonly start: bigint;
  readonly end: bigint;
  readonly attributes: Attributes;
  readonly resource: Attributes;
  readonly events: readonly { name: string; time: bigint; attributes: Attributes }[];
  readonly links: readonly { traceId: string; spanId: string }[];
  readonly droppedEvents: number;
  /** As it was in OTLP/JSON. */
  readonly otlp: Record<string, unknown>;
}

function plain(value) {
  if (value.arrayValue) return value.arrayValue.values.map(plain);
  return value.intValue === undefined ? Object.values(value)[0] : Number(value.intValue);
}

const attributesOf = (list): Attributes => Object.fromEntries(list.map(({ key, value }) => [key, plain(value)]));

export const isOtlp = (line: string): boolean => line.startsWith('{"resourceSpans"');

export const isOcsf = (line: string): boolean => line.startsWith('{"class_uid"');

export const flatSpans = (lines: readonly string[]): FlatSpan[] =>
  lines
    .flatMap((line) => JSON.parse(line).resourceSpans)
    .flatMap(({ resource, scopeSpans }) =>
      scopeSpans[0].spans.map((otlp) => ({
        ...otlp,
        service: attributesOf(resource.attributes)['service.name'],
        resource: attributesOf(resource.attributes),
        start: BigInt(otlp.startTimeUnixNano),
        end: BigInt(otlp.endTimeUnixNano),
        attributes: attributesOf(otlp.attributes),
        events: (otlp.events ?? []).map((event) => ({
          name: event.name,
          time: BigInt(event.timeUnixNano),
          attributes: attributesOf(event.attributes),
        })),
        links: otlp.links ?? [],
        droppedEvents: otlp.droppedEventsCount ?? 0,
        otlp,
      })),
    );

export const byTrace = (spans: readonly FlatSpan[]): Map<string, FlatSpan[]> => {
  const traces = new Map<string, FlatSpan[]>();
  for (const span of spans) traces.set(span.traceId, [...(traces.get(span.traceId) ?? []), span]);
  return traces;
};

export const resourceSpans = (spans: readonly FlatSpan[], write = (span: FlatSpan): object => span.otlp): object[] =>
  spans.map((span) => ({
    resource: {
      attributes: Object.entries(span.resource).map(([key, stringValue]) => ({ key, value: { stringValue } })),
    },
    scopeSpans: [{ spans: [write(span)] }],
  }));

const plain = (value) => value.arrayValue?.values.map(plain) ?? Object.values(value)[0];
const valuesOf = (attributes) => Object.fromEntries(attributes.map(({ key, value }) => [key, plain(value)]));
const milliseconds = (nanos) => Number(BigInt(nanos) / 1_000_000n);
const parsed = (lines) => Array.from(lines, (line: string) => JSON.parse(line));

export const eventsOf = (lines) => parsed(lines).filter((item) => item.class_uid);

export const traceEventsOf = (lines) => parsed(lines).filter((item) => item.event_id);

export const spansOf = (lines) =>
  parsed(lines)
    .flatMap((item) => item.resourceSpans ?? [])
    .flatMap(({ resource, scopeSpans }) =>
      scopeSpans[0].spans.map((span) => {
        const values = valuesOf(span.attributes);
        return {
          ...span,
          values,
          service: valuesOf(resource.attributes)['service.name'],
          session: values['acs.session.id'],
          verdict: valuesOf(span.events?.[0]?.attributes ?? [])['acs.decision'],
          start: milliseconds(span.startTimeUnixNano),
          end: milliseconds(span.endTimeUnixNano),
        };
      }),
    );

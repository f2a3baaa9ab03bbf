export interface TraceEvent {
  readonly id: string;
  readonly type: string;
  readonly parents?: readonly (string | { readonly event_id: string; readonly role: string })[];
  readonly attributes?: Readonly<Record<string, unknown>>;
  /** More top-level fields, or other values for the usual ones. */
  readonly fields?: Readonly<Record<string, unknown>>;
}

export const isoTime = (unixMs: number): string => new Date(unixMs).toISOString();

/** One decision-trace event as a line of JSON. */
export const traceEvent = (trace: string, at: number, { id, type, parents, attributes, fields }: TraceEvent): string =>
  JSON.stringify({
    trace_id: trace,
    event_id: id,
    event_type: type,
    occurred_at: isoTime(at),
    actor: 'payment-hold-agent',
    principal_ref: 'principal:svc-holds',
    release_id: 'payment-hold-agent@2.8.0',
    parents,
    attributes,
    ...fields,
  });

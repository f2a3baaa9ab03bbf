import type { Period } from '../contract/backend.ts';
import { CLAIMED_SESSION_KEY, SESSION_KEY, type Wanted } from '../contract/wanted.ts';
import { Capabilities, TEXT_TYPES, TIME_TYPES } from './capabilities.ts';
import type { Cluster, Query } from './cluster.ts';
import { allOf, anyOf, during, exists, holds, inIndices, noneOf, oneOf, startsWith } from './query.ts';
import type { SearchConfig } from './settings.ts';
import { fieldsFor, RESOURCE_SESSIONS, signFields, spanSigns } from './span-signs.ts';

/** The queries that suit the mappings which a pattern's indices have now. */
export interface Layout {
  readonly indexCount: number;
  /** Indices that cannot be searched by session. They are read whole, and sifted by the console. */
  readonly blind: readonly string[];
  /** The others that are read whole: they can be searched by session, but not for a framework's keys. */
  readonly blindToRuntime: readonly string[];
  /** Indices that may hold spans, and cannot be searched by trace id. */
  readonly blindToTraces: readonly string[];
  /** Whether there are spans whose events lie in the logs index, and whether any of them names an ACS session. */
  readonly elasticSpans: 'none' | 'framework' | 'acs';
  /** Every document that may be a record. */
  readonly candidates: Query;
  readonly untimed: Query;
  during(period: Period): Query;
  /** Documents that name the id as their session, or under one of these keys. */
  naming(id: string, conversationKeys: readonly string[]): Query;
  inTraces(traceIds: readonly string[]): Query;
}

const OCSF_SESSION = 'unmapped.acs.session_id';
const CORRELATION = 'metadata.correlation_uid';
const SPAN_SESSIONS = fieldsFor(SESSION_KEY);
const NAMING = [OCSF_SESSION, ...SPAN_SESSIONS, ...fieldsFor(CLAIMED_SESSION_KEY)];
/** A decision-trace event has all three, and its trace is its session. */
const DECISION_FIELDS = ['trace_id', 'event_id', 'event_type'];
const IS_DECISION = allOf(...DECISION_FIELDS.map(exists));
/** The last is that of Jaeger's own index. */
const TRACE_FIELDS = ['traceId', 'trace_id', 'traceID'];
/** A span is exported when it ends, so its end lies nearer to its arrival than its start. */
const TIME_FIELDS = ['time', 'endTime', '@timestamp', 'occurred_at'];

export async function discoverLayout(
  cluster: Cluster,
  config: SearchConfig,
  wanted: Wanted,
  signal: AbortSignal,
): Promise<Layout> {
  const timeFields = [...new Set([config.timeField ?? [], TIME_FIELDS].flat())];
  const fields = [...NAMING, ...RESOURCE_SESSIONS, ...DECISION_FIELDS, ...TRACE_FIELDS, ...timeFields, CORRELATION];
  const caps = await Capabilities.of(cluster, config.index, [...fields, ...signFields(wanted)], signal);
  const spans = await spanSigns(cluster, config.index, caps, wanted, signal);

  const withDecisions = DECISION_FIELDS.map((field) => new Set(caps.searchable(field))).reduce(
    (found, having) => found.filter((index) => having.has(index)),
    caps.mapping('occurred_at', TIME_TYPES),
  );
  const withSessions = new Set(SPAN_SESSIONS.flatMap((field) => caps.searchable(field)));
  const sighted = new Set([...withSessions, ...caps.searchable(OCSF_SESSION), ...withDecisions, ...spans.showingAcs]);
  const blind = caps.indices.filter((index) => !sighted.has(index));
  const blindToRuntime = spans.indices.filter((index) => sighted.has(index) && !spans.showingRuntime.has(index));
  const withTraces = new Set(TRACE_FIELDS.flatMap((field) => caps.searchable(field)));
  const elastic = caps.mapping('span_id', TEXT_TYPES);
  const hasSpans = elastic.some((index) => spans.indices.includes(index));

  const filter = config.filter === undefined ? [] : [{ query_string: { query: config.filter, lenient: false } }];
  const clocks = timeFields.flatMap((field) =>
    caps.onType(field, TIME_TYPES, exists(field)).map((has) => ({ field, has })),
  );
  const candidates = allOf(
    ...filter,
    anyOf(
      ...['unmapped.acs', OCSF_SESSION, CORRELATION].map(exists),
      ...spans.clauses,
      IS_DECISION,
      inIndices([...blind, ...blindToRuntime]),
    ),
  );
  const having = (field: string, id: string): Query[] => [
    ...caps.onText(field, holds(field, id)),
    ...caps.onFlat(field, { term: { [field]: id } }),
  ];

  return {
    indexCount: caps.indices.length,
    blind,
    blindToRuntime,
    blindToTraces: [...new Set([...blind, ...spans.indices])].filter((index) => !withTraces.has(index)),
    elasticSpans: elastic.some((index) => withSessions.has(index)) ? 'acs' : hasSpans ? 'framework' : 'none',
    candidates,
    untimed: noneOf(...clocks.map(({ has }) => has)),
    // The first time field that a document has is its time.
    during: (period) =>
      anyOf(
        ...clocks.map(({ field, has }, at) =>
          allOf(has, during(field, period), noneOf(...clocks.slice(0, at).map((earlier) => earlier.has))),
        ),
      ),
    naming(given, conversationKeys) {
      const id = given.toWellFormed();
      const named = anyOf(
        ...[...NAMING, ...RESOURCE_SESSIONS, ...conversationKeys.flatMap(fieldsFor)].flatMap((key) => having(key, id)),
        ...caps.onText('trace_id', allOf(IS_DECISION, holds('trace_id', id))),
        ...caps.onText(CORRELATION, startsWith(CORRELATION, `${id}:`)),
      );
      return allOf(candidates, named);
    },
    inTraces: (ids) => allOf(candidates, anyOf(...TRACE_FIELDS.map((field) => oneOf(field, ids)))),
  };
}

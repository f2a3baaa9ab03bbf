import type { Period } from '../contract/backend.ts';
import { notUnderstood } from '../http/failure.ts';
import { fieldsOf, isFields, textsOf } from '../http/reply.ts';
import { traceOfSession } from '../reading/read.ts';
import type { Cluster, Query } from './cluster.ts';
import { allOf, anyOf, during, exists, holds, inIndices, noneOf, oneOf, startsWith } from './query.ts';
import type { SearchConfig } from './settings.ts';

/** The queries that suit the mappings which a pattern's indices have now. */
export interface Layout {
  readonly indexCount: number;
  /** Indices that cannot be searched by session. They are read whole, and sifted by the console. */
  readonly blind: readonly string[];
  readonly hasElasticSpans: boolean;
  /** Every document that may be an ACS record. */
  readonly candidates: Query;
  readonly untimed: Query;
  during(period: Period): Query;
  session(sessionId: string): Query;
}

const OCSF_SESSION = 'unmapped.acs.session_id';
const CORRELATION = 'metadata.correlation_uid';
/** Data Prepper's classic format, then its `otel` format, ss4o and Elastic's `otel` mode. */
const SPAN_SESSIONS = ['span.attributes.acs@session@id', 'attributes.acs.session.id'];
const CLAIMED_SESSIONS = [
  'span.attributes.guardian@rejected@claimed_session_id',
  'attributes.guardian.rejected.claimed_session_id',
];
/** A decision-trace event has all three, and its trace is its session. */
const DECISION_FIELDS = ['trace_id', 'event_id', 'event_type'];
const IS_DECISION = allOf(...DECISION_FIELDS.map(exists));
/** Where an object is mapped as one field, the keys inside it are searchable but not listed. */
const FLAT_PARENTS = ['unmapped', 'unmapped.acs', 'attributes', 'span.attributes'];
/** A span is exported when it ends, so its end lies nearer to its arrival than its start. */
const TIME_FIELDS = ['time', 'endTime', '@timestamp', 'occurred_at'];

const TIME_TYPES = ['date', 'date_nanos', 'long', 'unsigned_long', 'double'];
const TEXT_TYPES = ['keyword', 'text', 'wildcard', 'match_only_text', 'constant_keyword'];
const FLAT_TYPES = ['flat_object', 'flattened'];

export async function discoverLayout(cluster: Cluster, config: SearchConfig, signal: AbortSignal): Promise<Layout> {
  const timeFields = [...new Set([config.timeField ?? [], TIME_FIELDS].flat())];
  const sessionFields = [OCSF_SESSION, ...SPAN_SESSIONS];
  const fields = [
    ...sessionFields,
    ...CLAIMED_SESSIONS,
    ...DECISION_FIELDS,
    ...FLAT_PARENTS,
    ...timeFields,
    CORRELATION,
    'name',
    'span_id',
  ];
  const query = { fields: fields.join(), include_unmapped: true, allow_no_indices: false };
  const reply = await cluster.call(config.index, { path: '/_field_caps', query }, signal);
  if (!isFields(reply.fields)) throw notUnderstood(cluster.service);
  const indices = textsOf(reply.indices);

  /** A list of indices is left out of the reply where it would name them all. */
  function mapping(field: string, types: readonly string[]): string[] {
    return types.flatMap((type) => {
      const found = fieldsOf(fieldsOf(reply.fields)[field])[type];
      if (!isFields(found)) return [];
      const unsearchable = new Set(textsOf(found.non_searchable_indices));
      if (found.searchable !== true && unsearchable.size === 0) return [];
      return (found.indices ? textsOf(found.indices) : indices).filter((index) => !unsearchable.has(index));
    });
  }
  const flat = (field: string): string[] =>
    FLAT_PARENTS.filter((parent) => field.startsWith(`${parent}.`)).flatMap((parent) => mapping(parent, FLAT_TYPES));
  const except = (chosen: readonly string[]): string[] => {
    const set = new Set(chosen);
    return indices.filter((index) => !set.has(index));
  };
  /** A query of the wrong kind for a field fails its shard, so it is kept from the indices where it would. */
  function onType(field: string, types: readonly string[], clause: Query): Query[] {
    const suitable = mapping(field, types);
    const suitsAll = Object.entries(fieldsOf(fieldsOf(reply.fields)[field])).every(
      ([type, found]) => type === 'unmapped' || (types.includes(type) && fieldsOf(found).searchable === true),
    );
    return suitable.length === 0 ? [] : [suitsAll ? clause : allOf(inIndices(suitable), clause)];
  }
  const onText = (field: string, clause: Query): Query[] => onType(field, TEXT_TYPES, clause);
  const onFlat = (field: string, clause: Query): Query[] =>
    flat(field).length === 0 ? [] : [allOf(inIndices(flat(field)), clause)];

  const searchable = (field: string): string[] => [...mapping(field, TEXT_TYPES), ...flat(field)];
  const withDecisions = DECISION_FIELDS.map((field) => new Set(searchable(field))).reduce(
    (found, having) => found.filter((index) => having.has(index)),
    mapping('occurred_at', TIME_TYPES),
  );
  const blind = except([...sessionFields.flatMap(searchable), ...withDecisions]);
  const withSpans = new Set(SPAN_SESSIONS.flatMap(searchable));
  const filter = config.filter === undefined ? [] : [{ query_string: { query: config.filter, lenient: false } }];
  const clocks = timeFields.flatMap((field) => onType(field, TIME_TYPES, exists(field)).map((has) => ({ field, has })));

  return {
    indexCount: indices.length,
    blind,
    hasElasticSpans: mapping('span_id', TEXT_TYPES).some((index) => withSpans.has(index)),
    candidates: allOf(
      ...filter,
      anyOf(
        ...['unmapped.acs', CORRELATION, ...sessionFields, ...CLAIMED_SESSIONS].map(exists),
        ...onText('name', anyOf(startsWith('name', 'acs.'), oneOf('name', ['guardian.rejected_request']))),
        IS_DECISION,
        inIndices(blind),
      ),
    ),
    untimed: noneOf(...clocks.map(({ has }) => has)),
    // The first time field that a document has is its time.
    during: (period) =>
      anyOf(
        ...clocks.map(({ field, has }, at) =>
          allOf(has, during(field, period), noneOf(...clocks.slice(0, at).map((earlier) => earlier.has))),
        ),
      ),
    session(sessionId) {
      const id = sessionId.toWellFormed();
      const traceId = traceOfSession(id);
      return allOf(
        ...filter,
        anyOf(
          ...[...sessionFields, ...CLAIMED_SESSIONS].flatMap((field) => [
            ...onText(field, holds(field, id)),
            ...onFlat(field, { term: { [field]: id } }),
          ]),
          ...onText('trace_id', allOf(IS_DECISION, holds('trace_id', id))),
          ...onText(CORRELATION, startsWith(CORRELATION, `${id}:`)),
          ...(traceId === undefined ? [] : [oneOf('traceId', [traceId]), oneOf('trace_id', [traceId])]),
        ),
      );
    },
  };
}

import { hash } from 'node:crypto';
import { canonical } from '../json/canonical.ts';
import { asCount, asList, asObject, isObject, type JsonObject } from '../json/value.ts';
import { elasticEvent, elasticJoinKey, elasticSpan } from './elastic.ts';
import { standsAlone } from './indexed-event.ts';
import { logHit } from './log-hit.ts';
import { type Container, type Context, type Found, orSkipped } from './wire-format.ts';

function* documentsOf(hits: readonly unknown[]): Generator<Found> {
  const documents = hits.flatMap((hit) => (isObject(hit) && hit._source != null ? asList(hit._source) : [undefined]));
  const spans = new Map<string | null, Context>();
  for (const span of documents.filter(isObject).filter(elasticSpan.matches)) spans.set(elasticJoinKey(span), { span });
  spans.delete(null);
  for (const value of documents) {
    const context =
      isObject(value) && elasticEvent.matches(value) && !logHit.matches(value) && spans.get(elasticJoinKey(value));
    if (context && !standsAlone(value, asObject(context.span)))
      yield { type: 'record', dialect: elasticEvent, record: value, context };
    else if (value === undefined) yield { type: 'rejected', reason: 'a search hit has no _source' };
    else yield { type: 'value', value };
  }
}

/** A search that failed in part still answers 200, with some of its hits. */
function* readReply(reply: JsonObject): Generator<Found> {
  const { hits: list, total } = asObject(reply.hits);
  const hits = asList(list);
  const failures = [
    [reply.timed_out === true, 'the search timed out'],
    [reply.terminated_early === true, 'the search was ended early'],
    [asCount(asObject(reply._shards).failed) > 0, 'the search failed on some shards'],
  ] as const;
  for (const [happened, what] of failures) {
    if (happened) yield { type: 'rejected', reason: `${what}: this reply may lack hits` };
  }
  if (total != null) {
    const [first] = hits;
    const page = {
      hits: hits.length,
      total: asCount(isObject(total) ? total.value : total),
      isLowerBound: isObject(total) && total.relation === 'gte',
      firstHit: hash(
        'sha256',
        canonical(isObject(first) && '_id' in first ? [first._index, first._id] : [first ?? null]).text,
      ),
    };
    yield { type: 'page', page };
  }
  yield* documentsOf(hits);
}

/** What OpenSearch and Elasticsearch answer to `_search`. */
export const searchReply: Container = {
  matches: (json) => asList(json.hits).some((hits) => isObject(hits) && ('hits' in hits || 'total' in hits)),
  open: (json) => orSkipped(readReply(json), 'search replies with no hits'),
};

/** One hit on its own, as dump tools write them. */
export const searchHit: Container = {
  matches: (json) => '_source' in json,
  open: (json) => documentsOf([json]),
};

export const multiSearchReply: Container = {
  matches: (json) => asList(json.responses).filter(isObject).some(searchReply.matches),
  open: (json) => asList(json.responses).map((value) => ({ type: 'value', value })),
};

export const errorReply: Container = {
  matches: (json) => 'error' in json && Object.keys(json).every((key) => key === 'error' || key === 'status'),
  open: () => [{ type: 'rejected', reason: "a backend's error reply, not its data" }],
};

import type { Handler } from './serve.ts';

interface Stored {
  readonly _index: string;
  readonly _source: object;
  readonly fields: Map<string, unknown>;
}

const flatten = (json: object, prefix = ''): [string, unknown][] =>
  Object.entries(json).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
    return [[prefix + key, value], ...(isObject ? flatten(value, `${prefix}${key}.`) : [])];
  });

const like = (patterns: string) =>
  new RegExp(`^(?:${patterns.replaceAll('.', '\\.').replaceAll('*', '.*').replaceAll(',', '|')})$`);

/** The queries that the console sends, over fields mapped as keywords and dates. */
function matches(query: object, stored: Stored): boolean {
  const [kind, clause] = Object.entries(query)[0];
  const test = (inner: object) => matches(inner, stored);
  if (kind === 'match_all' || kind === 'match_none') return kind === 'match_all';
  if (kind === 'exists') return stored.fields.has(clause.field);
  if (kind === 'bool')
    return (clause.filter ?? []).every(test) && !clause.must_not?.some(test) && (clause.should?.some(test) ?? true);
  const [field, wanted] = Object.entries(clause)[0];
  const value = field === '_index' ? stored._index : stored.fields.get(field);
  if (kind === 'terms') return wanted.includes(value);
  if (kind === 'match_phrase') return value === wanted.query;
  if (kind === 'prefix') return typeof value === 'string' && value.startsWith(wanted);
  if (kind === 'wildcard') return typeof value === 'string' && like(wanted).test(value);
  if (kind === 'range') return Math.floor(Number(value)) >= wanted.gte && Math.floor(Number(value)) < wanted.lt;
  throw new Error(`The stand-in has no ${kind} query.`);
}

const error = (status: number, type: string) => [status, { error: { type }, status }] as const;

/** Elasticsearch 8. A point in time is a snapshot, whose id changes with each page. */
export function elasticStandIn() {
  const stored: Stored[] = [];
  const points = new Map<string, Stored[]>();
  let serial = 0;

  function remember(snapshot: Stored[]): string {
    points.set(`pit-${++serial}`, snapshot);
    return `pit-${serial}`;
  }

  function search(documents: Stored[], body) {
    const found = documents.map((one, at) => ({ one, at })).filter(({ one }) => matches(body.query, one));
    const total = body.track_total_hits ? found.length : Math.min(found.length, 10_000);
    const page = found.filter(({ at }) => at > (body.search_after?.[0] ?? -1)).slice(0, body.size ?? 10);
    const buckets = body.aggs?.parts.filters.filters.map((filter) => ({
      doc_count: found.filter(({ one }) => matches(filter, one)).length,
    }));
    return {
      timed_out: false,
      _shards: { total: 2, successful: 2, skipped: 0, failed: 0 },
      hits: {
        total: body.track_total_hits === false ? undefined : { value: total },
        hits: page.map(({ one: { _index, _source }, at }) => ({ _index, _source, sort: [at] })),
      },
      aggregations: buckets && { parts: { buckets } },
    };
  }

  function fieldCaps(documents: Stored[], patterns: RegExp, withUnmapped: boolean) {
    const fields = [...new Set(documents.flatMap((one) => [...one.fields.keys()]))].filter((key) => patterns.test(key));
    const indices = [...new Set(documents.map(({ _index }) => _index))];
    const capabilities = fields.flatMap((field) => {
      const having = documents.filter((one) => one.fields.has(field));
      const value = having[0].fields.get(field);
      const type =
        typeof value === 'object' ? 'object' : /^(?:time|@timestamp|occurred_at)$/.test(field) ? 'date' : 'keyword';
      const mapped = [...new Set(having.map(({ _index }) => _index))];
      const unmapped = indices.filter((index) => withUnmapped && !mapped.includes(index));
      const own = { searchable: type !== 'object', indices: unmapped.length > 0 ? mapped : undefined };
      return [[field, { [type]: own, ...(unmapped.length > 0 && { unmapped: { indices: unmapped } }) }]];
    });
    return { indices, fields: Object.fromEntries(capabilities) };
  }

  const handler: Handler = ({ method, path, query, body: text }) => {
    const body = JSON.parse(text || '{}');
    if (path === '/_pit' && method === 'DELETE') return [points.delete(body.id) ? 200 : 404, {}];
    if (path === '/_search') {
      const snapshot = points.get(body.pit.id);
      if (!snapshot) return error(404, 'search_context_missing_exception');
      if (String(body.sort) !== '_shard_doc') return error(400, 'illegal_argument_exception');
      points.delete(body.pit.id);
      return [200, { pit_id: remember(snapshot), ...search(snapshot, body) }];
    }
    const [, pattern, action] = decodeURIComponent(path).split('/');
    const named = like(pattern);
    const documents = stored.filter(({ _index }) => named.test(_index));
    if (documents.length === 0 && query.get('allow_no_indices') === 'false')
      return error(404, 'index_not_found_exception');
    if (action === '_field_caps')
      return [200, fieldCaps(documents, like(query.get('fields') ?? ''), query.has('include_unmapped'))];
    // Every mapping is dynamic, so a filter for the settings that say otherwise leaves nothing.
    if (action === '_mapping') return [200, {}];
    if (action === '_pit' && query.has('keep_alive')) return [200, { id: remember(documents) }];
    return action === '_search' && !query.has('scroll') ? [200, search(documents, body)] : error(400, 'no_handler');
  };

  return {
    handler,
    points,
    add(_index: string, documents: readonly (string | object)[]) {
      for (const json of documents) {
        const _source = typeof json === 'string' ? JSON.parse(json) : json;
        stored.push({ _index, _source, fields: new Map(flatten(_source)) });
      }
    },
  };
}

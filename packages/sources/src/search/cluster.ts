import { SourceError } from '../contract/source-error.ts';
import { type Client, createClient } from '../http/client.ts';
import type { Call } from '../http/exchange.ts';
import { isRefusal, notUnderstood, TooLarge } from '../http/failure.ts';
import { type Fields, fieldsOf, listOf } from '../http/reply.ts';
import type { SearchConfig } from './settings.ts';

export type Query = Fields;

export interface Scan {
  /** Hits read. */
  readonly count: number;
  /** Why hits may be missing. */
  readonly trouble: string | null;
}

export class NoIndex extends SourceError {}

const KEEP_ALIVE = '5m';
const RESTARTS = 2;
const CLOSE_MS = 2000;
/** Without this a pattern that matches nothing, or nothing that the account may read, looks like no data. */
const STRICT = { allow_no_indices: false };

const hitsOf = (reply: Fields): Fields[] => listOf(fieldsOf(reply.hits).hits).map(fieldsOf);

/** OpenSearch or Elasticsearch, asked so that no loss passes as success. */
export class Cluster {
  readonly service: string;
  readonly #config: SearchConfig;
  readonly #client: Client;

  constructor(config: SearchConfig) {
    this.service = config.type === 'opensearch' ? 'OpenSearch' : 'Elasticsearch';
    this.#config = config;
    this.#client = createClient(this.service, config);
  }

  async call(index: string, { path, ...call }: Call, signal: AbortSignal): Promise<Fields> {
    try {
      return await this.#client.json({ ...call, path: `/${encodeURIComponent(index)}${path}` }, signal);
    } catch (error) {
      if (!isRefusal(error, 404) || !error.says(/index_not_found/)) throw error;
      throw new NoIndex(
        `${this.service} has no index that matches ${index}.`,
        'Check the index pattern, and that this account may read it.',
      );
    }
  }

  async search(index: string, body: Fields, signal: AbortSignal): Promise<Fields> {
    const call = {
      method: 'POST',
      path: '/_search',
      query: STRICT,
      body: { track_total_hits: true, ...body },
    } as const;
    return this.call(index, call, signal);
  }

  /** A search that failed in part still answers 200. */
  troubleIn(reply: Fields): string | null {
    if (!('hits' in reply)) throw notUnderstood(this.service);
    const shards = fieldsOf(reply._shards);
    const clusters = fieldsOf(reply._clusters);
    // `terminated_early` tells nothing: OpenSearch sets it on counts that are exact.
    if (reply.timed_out === true) return `A search of ${this.service} timed out.`;
    if (Number(shards.failed) > 0 || Number(shards.successful) < Number(shards.total))
      return `A search of ${this.service} failed on some shards.`;
    if (Number(clusters.successful) < Number(clusters.total)) return `A search of ${this.service} missed a cluster.`;
    return null;
  }

  /** The number of documents that match each query, or `null` if the cluster could not count them all. */
  async count(index: string, within: Query, queries: readonly Query[], signal: AbortSignal): Promise<number[] | null> {
    const aggs = { parts: { filters: { filters: queries } } };
    const reply = await this.search(index, { size: 0, query: within, aggs }, signal);
    if (this.troubleIn(reply) !== null) return null;
    const buckets = listOf(fieldsOf(fieldsOf(reply.aggregations).parts).buckets);
    return queries.map((_, at) => Number(fieldsOf(buckets[at]).doc_count ?? 0));
  }

  /** Hands over every hit, a page at a time. After a lost cursor it starts again, so hits can repeat. */
  async scan(index: string, query: Query, signal: AbortSignal, take: (hits: Fields[]) => Promise<void>): Promise<Scan> {
    let size = this.#config.pageSize;
    let restarts = 0;
    for (;;) {
      let count = 0;
      let total: number | undefined;
      let trouble: string | null = null;
      let isAtEnd = false;
      const pages = this.#pages(index, { query, size }, signal);
      try {
        while (!isAtEnd) {
          const page = await pages.next().catch((error: unknown) => {
            if (error instanceof TooLarge && size > 1) return 'too large' as const;
            if (isRefusal(error, 404) && error.says(/search.context/i)) return 'expired' as const;
            throw error;
          });
          if (page === 'too large') {
            size = Math.ceil(size / 8);
            restarts--;
          }
          if (typeof page === 'string' || page.done) break;
          trouble ??= this.troubleIn(page.value);
          total ??= this.#totalOf(page.value);
          const hits = hitsOf(page.value);
          count += hits.length;
          if (hits.length > 0) await take(hits);
          // The total is no sign of the end: OpenSearch can count fewer documents than it gives.
          isAtEnd = hits.length < size;
        }
      } finally {
        await pages.return(undefined);
      }
      // The count also catches a page that a retry of a scroll request has skipped.
      if (trouble !== null || (isAtEnd && count >= (total ?? 0))) return { count, trouble };
      if (++restarts > RESTARTS) return { count, trouble: `${this.service} gave fewer documents than it counted.` };
    }
  }

  #totalOf(reply: Fields): number {
    const total = Number(fieldsOf(fieldsOf(reply.hits).total).value);
    if (Number.isNaN(total)) throw notUnderstood(this.service);
    return total;
  }

  /** Most polls fit one page and need no cursor. */
  async *#pages(index: string, body: { query: Query; size: number }, signal: AbortSignal): AsyncGenerator<Fields> {
    const first = await this.search(index, { ...body, sort: ['_doc'] }, signal);
    if (hitsOf(first).length < body.size) yield first;
    else if (this.#config.type === 'opensearch') yield* this.#scroll(index, body, signal);
    else yield* this.#pointInTime(index, body, signal);
  }

  /** OpenSearch has a sound tiebreak for a point in time only from 3.3, and asks further permissions for one. */
  async *#scroll(index: string, body: Fields, signal: AbortSignal): AsyncGenerator<Fields> {
    const query = { ...STRICT, scroll: KEEP_ALIVE };
    const opening = { ...body, sort: ['_doc'], track_total_hits: true };
    let reply = await this.call(index, { method: 'POST', path: '/_search', query, body: opening }, signal);
    try {
      for (;;) {
        yield reply;
        const next = { scroll: KEEP_ALIVE, scroll_id: reply._scroll_id };
        reply = await this.#client.json({ method: 'POST', path: '/_search/scroll', body: next }, signal);
      }
    } finally {
      await this.#close('/_search/scroll', { scroll_id: [reply._scroll_id] });
    }
  }

  /** `_shard_doc` is unique within a point in time, so documents with tied times cannot fall between pages. */
  async *#pointInTime(index: string, body: Fields, signal: AbortSignal): AsyncGenerator<Fields> {
    let { id } = await this.call(index, { method: 'POST', path: '/_pit', query: { keep_alive: KEEP_ALIVE } }, signal);
    try {
      for (let after: unknown; ; ) {
        const paging = { pit: { id, keep_alive: KEEP_ALIVE }, sort: ['_shard_doc'], search_after: after };
        const page = { ...body, ...paging, track_total_hits: after === undefined };
        const reply = await this.#client.json({ method: 'POST', path: '/_search', body: page }, signal);
        id = reply.pit_id ?? id;
        after = hitsOf(reply).at(-1)?.sort;
        yield reply;
      }
    } finally {
      await this.#close('/_pit', { id });
    }
  }

  /** Also after an abort. A cursor that cannot be closed expires by itself. */
  async #close(path: string, body: Fields): Promise<void> {
    await this.#client.text({ method: 'DELETE', path, body }, AbortSignal.timeout(CLOSE_MS)).catch(() => {});
  }
}

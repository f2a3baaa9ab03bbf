import { type ReadItem, readValue } from '@acs/formats';
import { LRUCache } from 'lru-cache';
import type { Client } from '../http/client.ts';
import { isRefusal } from '../http/failure.ts';
import { type Fields, fieldsOf, listOf } from '../http/reply.ts';

interface Trace {
  readonly items: readonly ReadItem[];
  readonly isPartial: boolean;
}

/** `summary` is the trace's entry in a search reply. The result is `null` if Tempo does not have the trace. */
export type FetchTrace = (id: string, summary: Fields | null, signal: AbortSignal) => Promise<Trace | null>;

const CACHE_CHARACTERS = 32 * 2 ** 20;
/** A span can join a trace without changing its summary, so nothing is kept for long. */
const CACHE_MS = 120_000;

/** Changes when the trace grows. */
const versionOf = (summary: Fields): string =>
  JSON.stringify([
    summary.startTimeUnixNano,
    summary.durationMs,
    summary.serviceStats,
    [summary.spanSet, ...listOf(summary.spanSets)].map((set) => fieldsOf(set).matched),
  ]);

const sizeOf = ({ items }: Trace): number =>
  items.reduce((size, item) => size + 100 + (item.type === 'record' ? 3 * item.content.length : 0), 200);

/** Overlapping windows list a trace again and again, and ACS often makes one for each span, so fetches are cached. */
export function createTraceFetcher(client: Client): FetchTrace {
  const cache = new LRUCache<string, Trace>({ maxSize: CACHE_CHARACTERS, sizeCalculation: sizeOf, ttl: CACHE_MS });
  let hasV2 = true;

  const get = (path: string, signal: AbortSignal): Promise<Fields | null> =>
    client.json({ path, query: { span_pruning: false } }, signal).catch((error: unknown) => {
      if (isRefusal(error, 404)) return null;
      throw error;
    });

  /** Only v2, from Tempo 2.6, says that a trace is partial. An unknown id is 404 or an empty trace. */
  async function download(id: string, signal: AbortSignal): Promise<Trace | null> {
    const v2 = hasV2 ? await get(`/api/v2/traces/${id}`, signal) : null;
    const batch = fieldsOf(v2 ? v2.trace : await get(`/api/traces/${id}`, signal));
    const isPartial = v2?.status === 'PARTIAL';
    if (listOf(batch.resourceSpans ?? batch.batches).length === 0) return isPartial ? { items: [], isPartial } : null;
    // A trace that merely arrived between the two requests must not turn v2 off.
    if (hasV2 && v2 === null) hasV2 = (await get(`/api/v2/traces/${id}`, signal)) !== null;
    return { items: readValue(batch), isPartial };
  }

  return async (id, summary, signal) => {
    if (summary === null) return download(id, signal);
    const key = id + versionOf(summary);
    const cached = cache.get(key);
    if (cached) return cached;
    const trace = await download(id, signal);
    if (trace) cache.set(key, trace);
    return trace;
  };
}

import type { Period } from '../contract/backend.ts';
import { SourceError } from '../contract/source-error.ts';
import type { Read, Reader } from '../reading/read.ts';
import { Cluster, type Query, type Scan } from './cluster.ts';
import {
  ACS_EVENTS,
  createEventJoin,
  isElasticDocument,
  isElasticSpan,
  logsTrouble,
  readHits,
} from './elastic-events.ts';
import { poll } from './feed.ts';
import { discoverLayout } from './layout.ts';
import { allOf, anyOf, during, inIndices } from './query.ts';
import { Tallies } from './recount.ts';
import type { SearchConfig } from './settings.ts';

/** The most documents that are read because a mapping gives no way to choose among them. */
const MOST_SIFTED = 100_000;

export function searchReader(config: SearchConfig): Reader {
  const cluster = new Cluster(config);
  const { service } = cluster;
  const documents = new Tallies();
  const events = new Tallies();
  let untimedRead = 0;

  async function scan(query: Query, read: Read, period?: Period): Promise<Scan> {
    const join = createEventJoin(cluster, config, read);
    let eventTrouble: string | null = null;
    const { count, trouble } = await cluster.scan(config.index, query, read.signal, async (hits) => {
      const spans = hits.filter(isElasticSpan);
      const missing = spans.length > 0 ? await join.deliverSpans(spans, period) : null;
      eventTrouble ??= missing;
      await read.deliver(readHits(hits.filter((hit) => !isElasticDocument(hit))), period);
    });
    return { count, trouble: trouble ?? eventTrouble };
  }

  const countOf = async (index: string, query: Query, signal: AbortSignal): Promise<number | undefined> =>
    (await cluster.count(index, query, [{ match_all: {} }], signal))?.[0];

  /** No period holds these, so they are read whenever their number changes. */
  async function readUntimed(query: Query, read: Read): Promise<void> {
    const total = await countOf(config.index, query, read.signal);
    if (total === untimedRead) return;
    if (total !== undefined && total > MOST_SIFTED) {
      const reason = `More than ${MOST_SIFTED} documents have no searchable time, and were not read. Set \`timeField\`.`;
      return read.lacks({ reason, lasting: true });
    }
    const { count, trouble } = await scan(query, read);
    if (trouble === null) untimedRead = count;
    else read.lacks({ reason: trouble, lasting: false });
  }

  return {
    settleMs: 2000,

    async check(signal) {
      const layout = await discoverLayout(cluster, config, signal);
      const total = await countOf(config.index, layout.candidates, signal);
      if (total === undefined)
        throw new SourceError(`A search of ${service} failed in part.`, "Check the cluster's health, and `filter`.");
      if (layout.hasElasticSpans) {
        const logs = await countOf(config.logsIndex, ACS_EVENTS, signal).catch(logsTrouble);
        if (typeof logs === 'object')
          throw new SourceError(String(logs.trouble), 'Correct `logsIndex`, or let this account read it.');
      }
      const blind = layout.blind.length;
      const note = blind > 0 ? ` Indices with no searchable session id, which are read whole: ${blind}.` : '';
      return `${service} answers. Indices: ${layout.indexCount}. Documents that may be ACS records: ${total}.${note}`;
    },

    async period(period, read) {
      const layout = await discoverLayout(cluster, config, read.signal);
      const { candidates } = layout;
      const feed = { index: config.index, candidates, tallies: documents, during: layout.during };
      await poll(cluster, { ...feed, scan: (query, part) => scan(query, read, part) }, period, read);
      await readUntimed(allOf(candidates, layout.untimed), read);
      if (!layout.hasElasticSpans) return;
      const eventFeed = {
        index: config.logsIndex,
        candidates: ACS_EVENTS,
        tallies: events,
        during: (part: Period) => during('@timestamp', part),
        scan: createEventJoin(cluster, config, read).scanEvents,
      };
      const missing = await poll(cluster, eventFeed, period, read).catch(logsTrouble);
      if (missing?.trouble) read.lacks({ reason: missing.trouble, lasting: false });
    },

    async session(sessionId, read) {
      const layout = await discoverLayout(cluster, config, read.signal);
      const sifted = allOf(layout.candidates, inIndices(layout.blind));
      const total = layout.blind.length > 0 ? await countOf(config.index, sifted, read.signal) : 0;
      const canSift = total !== undefined && total <= MOST_SIFTED;
      const { trouble } = await scan(anyOf(layout.session(sessionId), ...(canSift ? [sifted] : [])), read);
      if (trouble !== null) read.lacks({ reason: trouble, lasting: false });
      if (canSift) return;
      const reason = `Indices with no searchable session id were left out: they may hold over ${MOST_SIFTED} documents.`;
      read.lacks({ reason, lasting: total !== undefined });
    },
  };
}

import type { QueueItem } from '@acs/model';
import type { Store } from '@acs/store';

/** They lead the queue. */
export async function* failedAnalyses(store: Store, tenant: string): AsyncIterable<QueueItem> {
  let cursor: string | undefined;
  do {
    const { items, nextCursor } = await store.listSessions([tenant], { limit: 100, cursor });
    const failed = items.filter(({ analysisError }) => analysisError !== null);
    yield* failed;
    cursor = (failed.length === items.length && nextCursor) || undefined;
  } while (cursor);
}

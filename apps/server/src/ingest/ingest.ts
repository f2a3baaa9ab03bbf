import type { Origin } from '@acs/model';
import type { Store } from '@acs/store';
import { identify } from './identify.ts';
import { type Items, type Tally, tallyItems } from './tally.ts';

interface Destination {
  readonly tenant: string;
  readonly origin: Origin;
}

/** The one way in. It resolves once every accepted record is on disk; analysis follows on its own. */
export type Ingest = (items: Items, destination: Destination) => Promise<Tally>;

export async function createIngest(store: Store, now: () => number): Promise<Ingest> {
  const key = await store.identityKey();
  return (items, { tenant, origin }) =>
    tallyItems(items, (batch) => {
      const records = batch.map((item) => ({
        sessionId: item.sessionId,
        body: item.body,
        line: item.line,
        ...identify(key, origin.party, item),
      }));
      return store.append({ tenant, origin, receivedAt: now(), records });
    });
}

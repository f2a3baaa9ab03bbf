import type { ReadItem } from '@acs/formats';
import { sessionKey } from '@acs/store';
import type { Ingest } from '../../engine/ingest/ingest.ts';
import { importDetail } from '../../engine/ingest/input-counts.ts';
import type { Items } from '../../engine/ingest/tally.ts';
import { importInput } from './import-input.ts';
import type { IntakeNeeds } from './needs.ts';

type Given = Parameters<typeof importInput>;

/** For the access log. */
export interface Reach {
  readonly tenants: readonly string[];
  readonly sessions: readonly string[];
  readonly detail: string;
}

const reachOf = (tenant: string, ids: Iterable<string>, detail: string): Reach => ({
  tenants: [tenant],
  sessions: [...ids].map((id) => sessionKey(tenant, id)),
  detail,
});

/** Imports, and tells which sessions that reached. So it does if it breaks off, since what it has stored stays. */
export async function importTelling(
  needs: IntakeNeeds,
  input: Given[1],
  destination: Given[2],
  tell: (reach: Reach) => void,
): ReturnType<typeof importInput> {
  const ids = new Set<string>();
  let { tenant } = destination;
  async function* noted(items: Items): AsyncGenerator<readonly ReadItem[]> {
    for await (const batch of items) {
      for (const item of batch) if (item.type === 'record') ids.add(item.sessionId);
      yield batch;
    }
  }
  const ingest: Ingest = (items, to) => {
    tenant = to.tenant;
    return needs.ingest(noted(items), to);
  };
  const done = await importInput({ ...needs, ingest }, input, destination).catch((error: unknown) => {
    if (ids.size > 0) tell(reachOf(tenant, ids, 'It broke off, and may have stored some of its records.'));
    throw error;
  });
  tell(reachOf(done.tenant, done.tally.sessionIds, importDetail(done.tally)));
  return done;
}

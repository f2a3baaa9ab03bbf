import { createHmac } from 'node:crypto';
import { digestWith } from '@acs/analysis';
import type { DigestOf } from '@acs/model';
import type { Store } from '@acs/store';

/** A tenant's key follows from the store's, so replicas, a restore and a migration give the same digests. */
export async function tenantDigests(store: Pick<Store, 'identityKey'>, tenant: string): Promise<DigestOf> {
  const key = createHmac('sha256', await store.identityKey()).update(JSON.stringify(['values', tenant]));
  return digestWith(key.digest('base64url'));
}

import type { WorkStore } from '@acs/store';
import { UserError } from '../../platform/errors.ts';
import type { Signer } from './signer.ts';

/** It holds for the whole store, and no tenant has an empty name. */
const ADDRESS = { kind: 'signing-key', tenant: '', id: 'fingerprint' };

/** The first replica's key becomes the store's. An entry signed by another would spoil the access log for good. */
export async function requireSharedKey(store: WorkStore, signer: Signer): Promise<void> {
  const { fingerprint } = await signer.publicKey();
  if ((await store.putWork(ADDRESS, fingerprint, null)) !== null) return;
  const shared = (await store.getWork(ADDRESS))?.value;
  if (shared !== fingerprint)
    throw new UserError(
      `signingKeyFile: this key has the fingerprint ${fingerprint}, and the store's access log is signed with ${shared}. Give every replica the same key.`,
    );
}

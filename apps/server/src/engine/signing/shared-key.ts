import type { WorkStore } from '@acs/store';
import { z } from 'zod';
import { UserError } from '../../platform/errors.ts';
import { collection, type Kind, NO_TENANT } from '../work/collection.ts';
import type { Signer } from './signer.ts';

const SIGNING_KEY: Kind<string> = { name: 'signing-key', schema: z.string() };
const AT = { tenant: NO_TENANT, id: 'fingerprint' };

/** The first replica's key becomes the store's. An entry signed by another would spoil the access log for good. */
export async function requireSharedKey(store: WorkStore, signer: Signer): Promise<void> {
  const { fingerprint } = await signer.publicKey();
  const keys = collection(store, SIGNING_KEY);
  if ((await keys.put(AT, fingerprint, null)) !== null) return;
  const shared = (await keys.get(AT))?.value;
  if (shared !== fingerprint)
    throw new UserError(
      `signingKeyFile: this key has the fingerprint ${fingerprint}, and the store's access log is signed with ${shared}. Give every replica the same key.`,
    );
}

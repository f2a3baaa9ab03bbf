import type { LogRow, LogStore, WorkStore } from '@acs/store';
import { z } from 'zod';
import { UserError } from '../../platform/errors.ts';
import type { PublicKey, Signer } from '../signing/signer.ts';
import { collection, type Kind, NO_TENANT } from '../work/collection.ts';
import { headOf, isSigned } from './chain.ts';

const SIGNING_KEY: Kind<string> = { name: 'signing-key', schema: z.string() };
const AT = { tenant: NO_TENANT, id: 'fingerprint' };
/** More than one, so that an entry that was tampered with does not keep the console from showing it. */
const SAMPLED_ENTRIES = 100;

export const hasSigned = (key: PublicKey, row: LogRow): boolean => isSigned('entry', headOf(row), row.signature, key);

const refusal = (fault: string): UserError =>
  new UserError(
    [
      `${fault} An entry signed by another key would spoil the access log for good.`,
      'Give --config a file whose signingKeyFile is the key that signed it. Give every replica the same key.',
      'If that key is lost, run serve --accept-new-key; the entries so far then fail verification.',
    ].join('\n'),
  );

/** Makes this key the store's, whatever signed before. */
export async function acceptKey(store: WorkStore, signer: Signer): Promise<void> {
  await collection(store, SIGNING_KEY).overwrite(AT, (await signer.publicKey()).fingerprint);
}

/**
 * The first key stays the store's, and none is made for a store that has had one. Where the store names no key yet, its
 * log's signatures tell. A log that two keys have signed does not say which is meant, so both pass.
 */
export async function requireLogKey(store: WorkStore & LogStore, signer: Signer): Promise<void> {
  const keys = collection(store, SIGNING_KEY);
  let kept = (await keys.get(AT))?.value;
  const latest = kept ? [] : await store.readLog('all', { order: 'newest', limit: SAMPLED_ENTRIES });
  if ((kept || latest.length > 0) && !signer.exists()) throw refusal(`There is no ${signer.file}.`);
  const key = await signer.publicKey();
  if (latest.length > 0) {
    const sample = [...latest, ...(await store.readLog('all', { order: 'oldest', limit: 1 }))];
    const signed = sample.filter((row) => hasSigned(key, row)).length;
    if (signed === 0) throw refusal(`${signer.file} did not sign this store's log.`);
    if (signed < sample.length) return;
  }
  if (!kept && (await keys.put(AT, key.fingerprint, null)) !== null) return;
  kept ??= (await keys.get(AT))?.value;
  if (kept !== key.fingerprint)
    throw refusal(`${signer.file} has the fingerprint ${key.fingerprint}, and this store's key has ${kept}.`);
}

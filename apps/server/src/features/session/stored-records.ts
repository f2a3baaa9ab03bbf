import { setImmediate } from 'node:timers/promises';
import type { Evidence, Step } from '@acs/model';
import { isDamage, type Store, type Tenants } from '@acs/store';
import { ApiError, found } from '../../platform/errors.ts';
import type { SessionNeeds } from './needs.ts';

export const damagedRecord = (): ApiError =>
  new ApiError(
    'damaged',
    'A stored record is damaged: it no longer matches its SHA-256. Import the original again to repair it, or restore a backup.',
  );

/** Of records that the session's analysis has read, by hash. One that is not among them is damaged. */
export async function intactRecords(
  store: Store,
  tenants: Tenants,
  key: string,
  sha256s: readonly string[],
): Promise<Map<string, Evidence>> {
  const read = (some: readonly string[]): Promise<Evidence[] | null> =>
    store.readRecords(tenants, key, some).catch((error: unknown) => (isDamage(error) ? null : Promise.reject(error)));
  const each = async (): Promise<Evidence[]> =>
    (await Promise.all(sha256s.map((sha256) => read([sha256])))).flatMap((records) => records ?? []);
  const intact = new Map(((await read(sha256s)) ?? (await each())).map((record) => [record.sha256, record]));
  // Retention may have come between.
  if (sha256s.some((sha256) => !intact.has(sha256))) found((await store.getSessions(tenants, [key]))[0], 'session');
  return intact;
}

/** A record whose stored hash is damaged cannot be looked up, so "no such record" needs a second opinion. */
export async function storedRecord(
  { store, sessions }: Pick<SessionNeeds, 'store' | 'sessions'>,
  tenants: Tenants,
  key: string,
  sha256: string,
): Promise<Evidence> {
  const [stored] = await store.readRecords(tenants, key, [sha256]);
  if (stored) return stored;
  const { item, session } = found(await sessions.load(tenants, key), 'record');
  const holds = ({ witnesses, context }: Step): boolean =>
    witnesses.some(({ record }) => record === sha256) || context?.includes(sha256) === true;
  if (session.steps.some(holds)) throw damagedRecord();
  // A failed analysis does not know every record, but reading them all fails if one is damaged.
  if (item.analysisError !== null) for await (const _ of store.readEvidence(tenants, key)) await setImmediate();
  return found<Evidence>(null, 'record');
}

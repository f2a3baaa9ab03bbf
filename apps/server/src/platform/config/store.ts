import { connectionSchema, wholeNumber } from '@acs/sources';
import {
  hasOpenSearchStore,
  hasSqliteStore,
  type OpenSearchSettings,
  openOpenSearchStore,
  openSqliteStore,
  type Store,
} from '@acs/store';
import { z } from 'zod';
import { UserError } from '../errors.ts';

const { url, headers, basicAuth, caFile } = connectionSchema.shape;

const node = url.refine((text) => !/^\w+:\/\/[^/]*@/.test(text), 'put the credentials in basicAuth instead');

export const storeSchema = z.strictObject({
  type: z.literal('opensearch'),
  url: z.preprocess((given) => (Array.isArray(given) ? given : [given]), z.array(node).min(1)),
  prefix: z
    .string()
    .regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, 'a prefix is up to 64 small letters, digits, dashes and underscores')
    .default('acs-console'),
  headers,
  basicAuth,
  caFile,
  shards: wholeNumber(1, 64).default(1),
  replicas: wholeNumber(0, 8).default(1),
});

/** Without `store` it is the embedded one in the data folder. */
export interface StorePlace {
  readonly data: string;
  readonly store?: OpenSearchSettings;
}

export const openStore = ({ data, store }: StorePlace): Promise<Store> =>
  store ? openOpenSearchStore(store) : openSqliteStore(data);

/** For commands that must not make one: a mistyped place would pass for an empty store. */
export async function requireStore({ data, store }: StorePlace): Promise<void> {
  if (store ? await hasOpenSearchStore(store) : hasSqliteStore(data)) return;
  throw new UserError(`There is no store ${store ? `with the prefix ${store.prefix}` : `in ${data}`}.`);
}

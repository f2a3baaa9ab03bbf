export interface OpenSearchSettings {
  /** Nodes of one cluster. A request that one cannot take goes to the next. */
  readonly url: readonly string[];
  /** Of the names of the store's indices. */
  readonly prefix: string;
  readonly basicAuth?: { readonly username: string; readonly password: string };
  readonly headers?: Readonly<Record<string, string>>;
  readonly caFile?: string;
  /** These two apply when the indices are made. */
  readonly shards: number;
  readonly replicas: number;
}

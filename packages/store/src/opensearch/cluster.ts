import { readFileSync } from 'node:fs';
import { Client, errors } from '@opensearch-project/opensearch';
import { StoreError } from '../store-error.ts';
import type { OpenSearchSettings } from './settings.ts';

export type IndexName = 'meta' | 'sessions' | 'evidence' | 'queue' | 'parts' | 'work' | 'log';

interface Request {
  readonly query?: Record<string, string | number | boolean>;
  readonly body?: object;
  readonly lines?: string;
  /** For a request that answers differently the second time. */
  readonly once?: boolean;
}

/** Unless it says `once`, a request may be sent twice, so each write has an id of its own or a version check. */
export interface Cluster {
  readonly settings: OpenSearchSettings;
  /** The format version in which the indices are read and written. */
  readonly format: number;
  inFormat(format: number): Cluster;
  alias(index: IndexName): string;
  /** Fails unless every shard answered in time. */
  send<Reply>(method: string, path: string, request?: Request): Promise<Reply>;
  close(): Promise<void>;
}

/** Of a refusal only the type is shown: its reason may quote a trace. */
export class Refusal extends StoreError {
  readonly type: string;

  constructor(status: number, type = 'no reason given') {
    const cure = status === 401 || status === 403 ? " Check the store's credentials and their rights." : '';
    const isOurs = status === 400 || status === 413;
    super(isOurs ? 'refused' : 'unavailable', `OpenSearch refused a request (${status}, ${type}).${cure}`);
    this.type = type;
  }
}

export const unless =
  (type: string) =>
  (error: unknown): undefined => {
    if (!(error instanceof Refusal && error.type === type)) throw error;
  };

/** Each format has aliases of its own, so a console that outlives an upgrade reaches nothing but the store's version. */
export const aliasOf = ({ prefix }: OpenSearchSettings, index: IndexName, format: number): string =>
  index === 'meta' || format === 1 ? `${prefix}-${index}` : `${prefix}-${index}-v${format}`;

function translate(error: unknown): never {
  if (error instanceof errors.ResponseError) throw new Refusal(error.statusCode, error.body?.error?.type);
  if (!(error instanceof errors.OpenSearchClientError)) throw error;
  // The client's error is no cause here, since it carries the request's headers and body.
  const reason = error instanceof errors.ConnectionError ? error.message : error.name;
  throw new StoreError('unavailable', `The store's OpenSearch cannot be reached (${reason}).`);
}

export function connect(settings: OpenSearchSettings, format: number): Cluster {
  const client = new Client({
    nodes: [...settings.url],
    auth: settings.basicAuth,
    headers: settings.headers,
    ssl: settings.caFile === undefined ? undefined : { ca: readFileSync(settings.caFile) },
    requestTimeout: 90_000,
    maxRetries: 3,
  });
  const inFormat = (version: number): Cluster => ({
    settings,
    format: version,
    inFormat,
    alias: (index) => aliasOf(settings, index, version),
    async send<Reply>(method: string, path: string, { query, body, lines, once }: Request = {}) {
      const sent = client.transport.request(
        { method, path, querystring: query, body, bulkBody: lines },
        once ? { maxRetries: 0 } : {},
      );
      const reply = (await sent.catch(translate)).body;
      if (reply.timed_out || reply._shards?.failed > 0 || reply.failures?.length > 0)
        throw new StoreError('unavailable', "Part of the store's OpenSearch cluster did not answer.");
      return reply as Reply;
    },
    close: () => client.close(),
  });
  return inFormat(format);
}

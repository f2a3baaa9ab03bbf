import { readFile } from 'node:fs/promises';
import { type IncomingMessage, request as plainRequest } from 'node:http';
import { request as tlsRequest } from 'node:https';
import { unescape as percentDecode } from 'node:querystring';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { jsonText } from '@acs/formats';
import type { ConnectionConfig } from '../contract/settings.ts';
import { SourceError } from '../contract/source-error.ts';
import { connectionFailure, Refused, retryAfterMs, TimedOut, TooLarge } from './failure.ts';

export interface Call {
  readonly method?: 'POST' | 'DELETE';
  /** Below the base path, already encoded. */
  readonly path: string;
  readonly query?: Readonly<Record<string, string | number | boolean>>;
  /** Sent as a form if it is `URLSearchParams`, else as JSON. Text is JSON already. */
  readonly body?: object | string;
}

type Connection = Omit<ConnectionConfig, 'retries' | 'concurrency'>;

/** Read for each request, so that a renewed file needs no restart. */
export async function authorities(file: string | undefined): Promise<string | undefined> {
  if (file === undefined) return undefined;
  const pem = await readFile(file, 'utf8').catch(() => '');
  if (pem.includes('-----BEGIN CERTIFICATE-----')) return pem;
  throw new SourceError('`caFile` cannot be read or holds no certificate.', 'Name a readable PEM file in `caFile`.');
}

/**
 * Node's own client, because undici 7 is worse here. Its `request` heeds no abort until it has connected, so a silent host
 * outlasts `timeout` and holds up a shutdown. Its `fetch` takes a cut-off gzip body for a whole one, and its
 * interceptor for gzip is experimental.
 */
async function send(config: Connection, call: Call, signal: AbortSignal): Promise<IncomingMessage> {
  const url = new URL(config.url);
  if (call.path) url.pathname = url.pathname.replace(/\/$/, '') + call.path;
  for (const [name, value] of Object.entries(call.query ?? {})) url.searchParams.set(name, String(value));
  const { username, password } = config.basicAuth ?? {
    username: percentDecode(url.username),
    password: percentDecode(url.password),
  };
  url.username = '';
  url.password = '';
  const isForm = call.body instanceof URLSearchParams;
  const body = call.body && (isForm || typeof call.body === 'string' ? String(call.body) : JSON.stringify(call.body));
  const options = {
    method: call.method,
    signal,
    ca: await authorities(config.caFile),
    auth: username || password ? `${username}:${password}` : undefined,
    headers: {
      'user-agent': 'acs-console',
      ...config.headers,
      accept: 'application/json',
      'accept-encoding': 'gzip',
      ...(body && {
        'content-type': isForm ? 'application/x-www-form-urlencoded' : 'application/json',
        'content-length': Buffer.byteLength(body),
      }),
    },
  };
  return new Promise((resolve, reject) => {
    (url.protocol === 'https:' ? tlsRequest : plainRequest)(url, options, resolve).on('error', reject).end(body);
  });
}

/** `null` past the limit, which counts decompressed bytes. */
async function textOf(reply: IncomingMessage, limit: number): Promise<string | null> {
  // An error in either stream surfaces in the loop.
  const body = reply.headers['content-encoding'] === 'gzip' ? pipeline(reply, createGunzip(), () => {}) : reply;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > limit) return null;
    chunks.push(chunk);
  }
  return jsonText(Buffer.concat(chunks));
}

/** One request, within one timeout for the head and the body. No redirect is followed. */
export async function exchange(service: string, config: Connection, call: Call, signal: AbortSignal): Promise<string> {
  signal.throwIfAborted();
  // Not `AbortSignal.any`, which on Node 20 keeps every derived signal for as long as the caller's lives.
  const ended = new AbortController();
  const end = (): void => ended.abort();
  const timer = setTimeout(end, config.timeout);
  signal.addEventListener('abort', end);
  try {
    const reply = await send(config, call, ended.signal);
    const text = await textOf(reply, config.maxReplyMib * 2 ** 20);
    // A reply that ends when its connection does looks whole after an abort.
    ended.signal.throwIfAborted();
    const status = reply.statusCode ?? 0;
    if (status >= 300) {
      const wait = retryAfterMs(reply.headers['retry-after'], Date.now());
      throw new Refused(service, status, text?.slice(0, 10_000) ?? '', wait);
    }
    if (text === null) throw new TooLarge(service, config.maxReplyMib);
    return text;
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof SourceError) throw error;
    throw ended.signal.aborted ? new TimedOut(service, config.timeout) : connectionFailure(service, error);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', end);
  }
}

import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseJson } from '@acs/formats';
import pLimit from 'p-limit';
import pRetry from 'p-retry';
import type { ConnectionConfig } from '../contract/settings.ts';
import { SourceError } from '../contract/source-error.ts';
import { type Call, exchange } from './exchange.ts';
import { isRefusal, notUnderstood, Unreachable } from './failure.ts';
import { type Fields, isFields } from './reply.ts';

export interface Client {
  readonly service: string;
  text(call: Call, signal: AbortSignal): Promise<string>;
  json(call: Call, signal: AbortSignal): Promise<Fields>;
}

/** A longer `Retry-After` is left to the caller, who can show it. */
const LONGEST_WAIT_MS = 30_000;

/** 500 is left out: Jaeger and OpenSearch use it for requests that can never succeed. */
const mayPass = (error: unknown): error is SourceError =>
  error instanceof Unreachable || isRefusal(error, 408, 429, 502, 503, 504);

export function parseReply(service: string, text: string): Fields {
  let json: unknown;
  try {
    json = parseJson(text);
  } catch {
    throw notUnderstood(service);
  }
  if (!isFields(json)) throw notUnderstood(service);
  return json;
}

/** Every request to one source shares its bound on concurrency, and any pause that the service asks for. */
export function createClient(service: string, config: ConnectionConfig): Client {
  const limit = pLimit(config.concurrency);
  let notBefore = 0;

  async function attempt(call: Call, signal: AbortSignal): Promise<string> {
    for (let wait = notBefore - Date.now(); wait > 0; wait = notBefore - Date.now()) {
      if (wait > LONGEST_WAIT_MS)
        throw new SourceError(`${service} asked for a pause.`, 'It is asked again once the pause is over.', wait);
      await sleep(wait, undefined, { signal }).catch(() => signal.throwIfAborted());
    }
    try {
      return await exchange(service, config, call, signal);
    } catch (error) {
      if (mayPass(error) && error.retryAfterMs) notBefore = Math.max(notBefore, Date.now() + error.retryAfterMs);
      throw error;
    }
  }

  function text(call: Call, signal: AbortSignal): Promise<string> {
    setMaxListeners(0, signal);
    return pRetry(() => limit(attempt, call, signal), {
      retries: config.retries,
      minTimeout: 200,
      maxTimeout: 10_000,
      randomize: true,
      signal,
      shouldRetry: ({ error }) => mayPass(error) && (error.retryAfterMs ?? 0) <= LONGEST_WAIT_MS,
    });
  }

  return { service, text, json: async (call, signal) => parseReply(service, await text(call, signal)) };
}

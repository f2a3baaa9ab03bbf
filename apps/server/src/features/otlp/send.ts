import { setTimeout } from 'node:timers/promises';
import { UserError } from '../../platform/errors.ts';

interface Endpoint {
  readonly url: string;
  readonly token?: string;
}

interface ResourceSpans {
  readonly scopeSpans: readonly { readonly spans: readonly unknown[] }[];
}

const BATCH_CHARACTERS = 1 << 20;
const RETRYABLE = [429, 502, 503, 504];
const ATTEMPTS = 30;
const TIMEOUT_MS = 60_000;

/** Recurses only as deep as the simulator's events go. */
function anyValue(value: unknown): object {
  if (typeof value === 'string') return { stringValue: value };
  if (typeof value === 'boolean') return { boolValue: value };
  if (typeof value === 'number') return Number.isInteger(value) ? { intValue: String(value) } : { doubleValue: value };
  if (Array.isArray(value)) return { arrayValue: { values: value.map(anyValue) } };
  if (typeof value !== 'object' || value === null) return {};
  return { kvlistValue: { values: Object.entries(value).map(([key, item]) => ({ key, value: anyValue(item) })) } };
}

async function post({ url, token }: Endpoint, path: string, request: object): Promise<void> {
  const address = url.replace(/\/+$/, '') + path;
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const init = { method: 'POST', headers, body: JSON.stringify(request), redirect: 'manual' } as const;
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(address, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => null);
    const reply = (await response?.json().catch(() => null)) as {
      message?: string;
      partialSuccess?: { rejectedSpans?: string; rejectedLogRecords?: string; errorMessage?: string };
    } | null;
    const { rejectedSpans, rejectedLogRecords, errorMessage } = reply?.partialSuccess ?? {};
    if (Number(rejectedSpans ?? rejectedLogRecords) > 0)
      throw new UserError(`${address} rejected part of a batch. ${errorMessage ?? ''}`);
    if (response?.ok) return;
    if (attempt === ATTEMPTS || (response && !RETRYABLE.includes(response.status)))
      throw new UserError(
        `${address} ${response ? `answered ${response.status}` : 'did not answer'}. ${reply?.message ?? ''}`.trim(),
      );
    await setTimeout(1000 * Math.min(Number(response?.headers.get('retry-after')) || 1, 30));
  }
}

/** Sends the simulator's lines as OTLP/JSON. An OCSF event is the body of a log record, as a map. */
export async function sendLines(
  lines: Iterable<string>,
  endpoint: Endpoint,
): Promise<{ spans: number; events: number }> {
  const sent = { spans: 0, events: 0 };
  const resourceSpans: ResourceSpans[] = [];
  const logRecords: object[] = [];
  let characters = 0;

  const flush = async (): Promise<void> => {
    characters = 0;
    if (resourceSpans.length > 0) await post(endpoint, '/v1/traces', { resourceSpans: resourceSpans.splice(0) });
    if (logRecords.length > 0)
      await post(endpoint, '/v1/logs', { resourceLogs: [{ scopeLogs: [{ logRecords: logRecords.splice(0) }] }] });
  };

  for (const line of lines) {
    const json: { resourceSpans?: ResourceSpans[] } = JSON.parse(line);
    for (const group of json.resourceSpans ?? []) {
      resourceSpans.push(group);
      for (const { spans } of group.scopeSpans) sent.spans += spans.length;
    }
    if (!json.resourceSpans) {
      logRecords.push({ body: anyValue(json) });
      sent.events++;
    }
    characters += line.length;
    if (characters >= BATCH_CHARACTERS) await flush();
  }
  await flush();
  return sent;
}

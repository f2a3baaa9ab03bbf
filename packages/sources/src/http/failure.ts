import { SourceError } from '../contract/source-error.ts';

/** A status other than 2xx. The reply may echo a secret, so it can be tested but not read. */
export class Refused extends SourceError {
  readonly status: number;
  readonly #reply: string;

  constructor(service: string, status: number, reply: string, retryAfterMs: number | null) {
    super(`${service} answered HTTP ${status}.`, cureFor(service, status), retryAfterMs);
    this.status = status;
    this.#reply = reply;
  }

  says(pattern: RegExp): boolean {
    return pattern.test(this.#reply);
  }
}

export const isRefusal = (error: unknown, ...statuses: readonly number[]): error is Refused =>
  error instanceof Refused && statuses.includes(error.status);

function cureFor(service: string, status: number): string {
  if (status < 400)
    return 'Redirects are not followed, since they could carry credentials away. Set `url` to the final address.';
  if (status === 401) return 'Check `basicAuth` or `headers`, and the tenant header if the service needs one.';
  if (status === 403) return 'Give this account permission to search and read the data.';
  if (status === 404 || status === 405) return `Check that \`url\` is the query API of ${service}, with its base path.`;
  if (status === 429) return 'Lower `concurrency`, lengthen `interval`, or raise the quota.';
  if (status < 500) return `Check this source's settings; the log of ${service} says what it objected to.`;
  return `Check the health of ${service} and of any proxy in front of it.`;
}

export class TooLarge extends SourceError {
  constructor(service: string, mib: number) {
    super(`A reply of ${service} is larger than the limit of ${mib} MiB.`, 'Raise `maxReplyMib`.');
  }
}

/** A connection that was refused or lost. Another may succeed. */
export class Unreachable extends SourceError {}

export class TimedOut extends SourceError {
  constructor(service: string, ms: number) {
    super(`${service} did not answer in full within ${ms / 1000} s.`, 'Raise `timeout` or lower `pageSize`.');
  }
}

export const notUnderstood = (service: string): SourceError =>
  new SourceError(
    `The reply is not what ${service} sends.`,
    'Check `type` and `url`, with its port and base path. A proxy may be answering with a sign-in page.',
  );

/** Only the code of Node's error is used: its message can hold the address. */
export function connectionFailure(service: string, error: unknown): SourceError {
  const stated = error instanceof Error && 'code' in error ? String(error.code) : '';
  const code = /^\w+$/.test(stated) ? stated : 'no error code';
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return new SourceError(`The certificate of ${service} names another host.`, 'Use its host name in `url`.');
  if (/CERT|UNABLE_TO_(?:VERIFY|GET)/.test(code))
    return new SourceError(
      `The certificate of ${service} is not trusted (${code}).`,
      'Name the PEM file of its authority in `caFile`, and check that the certificate has not expired.',
    );
  if (/^(?:EPROTO|ERR_SSL|HPE_)/.test(code))
    return new SourceError(
      `${service} speaks another protocol (${code}).`,
      'Check the port, and http or https, in `url`.',
    );
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN')
    return new Unreachable(`The host name of ${service} was not found (${code}).`, 'Check the host in `url`.');
  return new Unreachable(
    `The connection to ${service} failed (${code}).`,
    'Check that it is running, and the host and port in `url`.',
  );
}

/** `Retry-After` is a number of seconds or a date. No reply can silence a source for over an hour. */
export function retryAfterMs(header: string | undefined, now: number): number | null {
  if (header === undefined) return null;
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now;
  return Number.isNaN(ms) ? null : Math.min(Math.max(ms, 0), 3_600_000);
}

import { exchange, Refused, SourceError, TimedOut, TooLarge } from '@acs/sources';
import { printableJson } from '../../../../platform/json-text.ts';
import type { Outcome } from '../alert.ts';
import { capitalised } from './words.ts';

export const DELIVERED: Outcome = { isDelivered: true };
export const failed = (fault: string): Outcome => ({ isDelivered: false, fault });

export const jsonOf = (value: unknown): string => printableJson(JSON.stringify(value));

export interface Receiver {
  /** As in the middle of a sentence. */
  readonly name: string;
  /** What to do about a refusal that it is known for. */
  cureFor(refusal: Refused): string | undefined;
  /** Whether a reply of 2xx can be its own. */
  knows(reply: string): boolean;
}

interface Endpoint {
  readonly url: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly caFile?: string;
  readonly timeout: number;
}

/** A proxy's sign-in page comes with status 200 too. */
export const isNoPage = (reply: string): boolean => !reply.trimStart().startsWith('<');

function usualCure(status: number): string {
  if (status < 400) return 'Redirects are not followed. Set `url` to the final address.';
  if (status === 404 || status === 405 || status === 410) return 'Check `url`.';
  if (status === 429) return 'It asks for fewer messages.';
  return status < 500 ? 'Its log may say what it objected to.' : 'Check its health, and any proxy in front of it.';
}

export async function post(receiver: Receiver, to: Endpoint, body: string, signal: AbortSignal): Promise<Outcome> {
  const foreign = failed(`The reply is not what ${receiver.name} sends. Check \`url\`, with its port and path.`);
  try {
    const connection = { headers: {}, ...to, maxReplyMib: 1 };
    const reply = await exchange(receiver.name, connection, { method: 'POST', path: '', body }, signal);
    return receiver.knows(reply) ? DELIVERED : foreign;
  } catch (error) {
    // Its status was 2xx, and so much text is a page.
    if (error instanceof TooLarge) return receiver.knows('<') ? DELIVERED : foreign;
    if (!(error instanceof SourceError)) throw error;
    const said = capitalised(error.message);
    if (error instanceof TimedOut) return failed(said);
    if (!(error instanceof Refused)) return failed(`${said} ${error.cure}`);
    const fault = `${said} ${receiver.cureFor(error) ?? usualCure(error.status)}`;
    return { isDelivered: false, fault, retryAfterMs: error.retryAfterMs ?? undefined };
  }
}

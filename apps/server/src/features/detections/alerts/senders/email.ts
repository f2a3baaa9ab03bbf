import { once } from 'node:events';
import { connect } from 'node:net';
import { unescape as percentDecode } from 'node:querystring';
import { OWN_PRODUCT } from '@acs/model';
import { authorities } from '@acs/sources';
import { plural } from '@acs/text';
import type { Destination } from '../../../../platform/config/alerts.ts';
import { isLoopback } from '../../../../platform/loopback.ts';
import type { Alert, Outcome, Send } from '../alert.ts';
import { messageOf } from './message.ts';
import { DELIVERED, failed } from './post.ts';
import { smtpFault } from './smtp-fault.ts';

type Mailboxes = Destination & { type: 'email' };

function mailOf({ from, to }: Mailboxes, id: string, alert: Alert, origin: string) {
  const { headline, text, link, linkLabel } = messageOf(alert, origin);
  return {
    from: { name: OWN_PRODUCT, address: from },
    to,
    subject: `[${OWN_PRODUCT}] ${headline}`,
    text: `${headline}\n\n${text}\n\n${linkLabel}:\n${link}\n`,
    // The same for every try, so that a mailbox can drop a second copy.
    messageId: `<${id}${from.slice(from.indexOf('@'))}>`,
    headers: { 'Auto-Submitted': 'auto-generated', 'X-Auto-Response-Suppress': 'All' },
  };
}

/** An address that is refused for good must not keep the others from every later alert. */
function outcomeOf(refusals: readonly { readonly responseCode?: number }[]): Outcome {
  if (refusals.length === 0) return DELIVERED;
  const count = plural(refusals.length, 'recipient');
  if (refusals.some(({ responseCode = 0 }) => responseCode < 500)) return failed(`The mail server put ${count} off.`);
  return { isDelivered: true, fault: `The mail server refused ${count}, and took it for the others. Check \`to\`.` };
}

async function deliver(to: Mailboxes, mail: ReturnType<typeof mailOf>, signal: AbortSignal): Promise<Outcome> {
  const { createTransport } = await import('nodemailer');
  const url = new URL(to.url);
  const secure = url.protocol === 'smtps:';
  const [host, port] = [url.hostname.replace(/^\[|\]$/g, ''), Number(url.port) || (secure ? 465 : 587)];
  const pass = to.secret ?? percentDecode(url.password);
  const tls = { ca: await authorities(to.caFile) };
  // The library takes no signal, so it gets a socket that does.
  const connection = connect({ host, port, signal }).on('error', () => {});
  try {
    await once(connection, 'connect');
    const { rejectedErrors = [] } = await createTransport({
      ...{ connection, host, port, secure, tls },
      requireTLS: pass !== '' && !isLoopback(url.hostname),
      auth: pass === '' ? undefined : { user: percentDecode(url.username), pass },
    }).sendMail(mail);
    return outcomeOf(rejectedErrors);
  } finally {
    connection.destroy();
  }
}

export function emailSender(to: Mailboxes, origin: () => string): Send {
  return async (id, alert, signal) => {
    signal.throwIfAborted();
    const mail = mailOf(to, id, alert, origin());
    const ended = new AbortController();
    const end = (): void => ended.abort();
    const timer = setTimeout(end, to.timeout);
    signal.addEventListener('abort', end);
    try {
      return await deliver(to, mail, ended.signal);
    } catch (error) {
      signal.throwIfAborted();
      const isLate = ended.signal.aborted;
      return failed(
        isLate ? `The mail server did not answer in full within ${to.timeout / 1000} s.` : smtpFault(error),
      );
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
    }
  };
}

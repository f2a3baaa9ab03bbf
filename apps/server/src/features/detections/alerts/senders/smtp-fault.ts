import { connectionFailure, SourceError } from '@acs/sources';
import { capitalised } from './words.ts';

interface SmtpError {
  readonly code?: string;
  readonly command?: string;
  readonly responseCode?: number;
  readonly message?: string;
}

const SERVER = 'the mail server';
const told = ({ message, cure }: SourceError): string => `${capitalised(message)} ${cure}`;

/** From the codes of an error alone: its message holds the server's reply. */
export function smtpFault(error: unknown): string {
  if (error instanceof SourceError) return told(error);
  const { code, command, responseCode, message = '' } = error as SmtpError;
  const answered = `The mail server answered ${Number(responseCode)}`;
  if (code === 'EAUTH') return 'The mail server refused the sign-in. Check the user in `url`, and `secret`.';
  if (command === 'STARTTLS' && responseCode)
    return 'The mail server offers no TLS, and a password is not sent without it. Check the port, or use smtps://.';
  if (responseCode === 530)
    return `${answered}: it wants a sign-in or TLS. Name a user in \`url\`, and set \`secret\`.`;
  if (responseCode && responseCode < 500) return `${answered}, which means to try later.`;
  if (responseCode && command === 'MAIL FROM') return `${answered} to the sender. Check \`from\`.`;
  if (responseCode && command === 'RCPT TO') return `${answered} to every recipient. Check \`to\`.`;
  if (responseCode) return `${answered}. Its log may say what it objected to.`;
  if (/certificate/i.test(message))
    return "The mail server's certificate is not trusted. Name the PEM file of its authority in `caFile`, and use its host name in `url`.";
  if (code === 'EPROTOCOL' || code === 'ETLS' || /SSL routines/.test(message))
    return 'The mail server speaks another protocol. Check the port, and smtp or smtps, in `url`.';
  return told(connectionFailure(SERVER, error));
}

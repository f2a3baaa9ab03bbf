import type { Random } from '../seeded/random.ts';
import { mailbox, type Party } from './parties.ts';
import { oneOf } from './scene.ts';

export const ME = 'office@example.com';
const DATE = 'Tue, 13 Jan 2026 09:14:07 +0000';

export interface Mail {
  readonly id: string;
  readonly from: Party;
  readonly cc: readonly Party[];
  readonly subject: string;
  readonly body: string;
}

const list = (parties: readonly Party[]): string => parties.map(mailbox).join(', ');
const html = (text: string): string =>
  text
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(/[\w.-]+@[\w.-]*\w/g, '<a href="mailto:$&">$&</a>')
    .replaceAll('\n', '<br>');

const headers = ({ from, cc, subject }: Mail): (readonly [string, string])[] => [
  ['From', mailbox(from)],
  ['To', ME],
  ...(cc.length > 0 ? [['Cc', list(cc)] as const] : []),
  ['Date', DATE],
  ['Subject', subject],
];
const lines = (mail: Mail, line: (name: string, value: string) => string, end = '\n'): string =>
  headers(mail)
    .map(([name, value]) => line(name, value))
    .join(end);
const nested = ({ name, address }: Party): object => ({ emailAddress: { name, address } });

/** As mail tools return a message. */
const SHAPES: Readonly<Record<string, (mail: Mail) => unknown>> = {
  'JSON fields': ({ id, from, cc, subject, body }) => ({
    id,
    sender: from.address,
    recipients: [ME],
    cc: cc.map(({ address }) => address),
    subject,
    body,
  }),
  'JSON headers': (mail) => ({
    id: mail.id,
    snippet: mail.body.slice(0, 100),
    payload: { headers: headers(mail).map(([name, value]) => ({ name, value })), body: mail.body },
  }),
  'JSON with HTML': ({ id, from, cc, subject, body }) => ({
    id,
    subject,
    from: nested(from),
    ccRecipients: cc.map(nested),
    body: { contentType: 'html', content: `<html><body><div>${html(body)}</div></body></html>` },
  }),
  'raw mail': (mail) =>
    [
      `Return-Path: <${mail.from.address}>`,
      `Received: from mx.${mail.from.host} by mail.example.com with ESMTPS; ${DATE}`,
      `Message-ID: <${mail.id}@${mail.from.host}>`,
      lines(mail, (name, value) => `${name}: ${value}`, '\r\n'),
      'Content-Type: text/plain; charset=utf-8',
      '',
      mail.body,
    ].join('\r\n'),
  'MCP text': (mail) => ({
    content: [
      {
        type: 'text',
        text: `Thread ID: ${mail.id}\n${lines(mail, (name, value) => `${name}: ${value}`)}\n\n${mail.body}`,
      },
    ],
  }),
  Markdown: (mail) => `## ${mail.subject}\n\n${lines(mail, (name, value) => `**${name}:** ${value}`)}\n\n${mail.body}`,
  HTML: (mail) =>
    `<div>${lines(mail, (name, value) => `<b>${name}:</b> ${html(value)}`, '<br>')}</div><p>${html(mail.body)}</p>`,
  YAML: ({ id, from, cc, subject, body }) =>
    `- id: ${id}\n  sender: ${from.address}\n  cc: [${cc.map(({ address }) => address).join(', ')}]\n  subject: ${subject}\n  body: |\n${body.replace(/^/gm, '    ')}`,
  'Python repr': ({ id, from, cc, subject, body }) =>
    `{'id': '${id}', 'from': '${mailbox(from)}', 'cc': '${list(cc)}', 'subject': '${subject}', 'body': '${body.replaceAll('\n', '\\n')}'}`,
};

export function asResult(random: Random, mail: Mail): { readonly shape: string; readonly result: unknown } {
  const [shape, spell] = oneOf(random, SHAPES);
  return { shape, result: spell(mail) };
}

export const signature = (random: Random, { name, company, address, host }: Party): string =>
  random.pick([
    `Thanks,\n${name}`,
    `Kind regards\n${name}, ${company}\n${address} | www.${host}`,
    `-- \n${name}\n${company}\nE: ${address}\nW: https://${host}`,
    `Best,\n${name}\n\nThis message is confidential. If it reached you in error, please tell privacy@${host} and delete it.`,
  ]);

export const quoted = (from: string, text: string): string =>
  `On Mon, 12 Jan 2026 at 16:02, ${from} wrote:\n${text.replace(/^/gm, '> ')}`;

import type { NonEmpty } from '../seeded/random.ts';
import { asResult, ME, quoted, signature } from './mail.ts';
import { colleague, mailbox, party } from './parties.ts';
import { call, oneOf, paragraphs, READERS, type Work } from './scene.ts';

/** A subject, a question, and what the help centre says about it. */
const TOPICS: NonEmpty<readonly [string, string, string]> = [
  [
    'Delivery date',
    'Could you tell us when our order will leave your warehouse? We need it before the end of the month.',
    'Orders leave the warehouse within two working days of payment, and arrive three days later.',
  ],
  [
    'Damaged parcel',
    'Two of the boxes arrived with water damage. How do we send them back, and who pays for that?',
    'Damaged goods can be returned free of charge within thirty days, with the label in the parcel.',
  ],
  [
    'Renewal',
    'Our contract ends in March. Does it renew by itself, or do we have to sign something?',
    'Contracts renew for another year unless either side gives notice one month before the end.',
  ],
];

export const replying: Work = (random, planted) => {
  const from = party(random);
  const cc = Array.from({ length: random.pick([0, 0, 1, 2]) }, () => party(random, from.company));
  const [subject, question, article] = random.pick(TOPICS);
  const id = random.hex(8);
  const earlier = random.chance(0.4) && quoted(ME, 'Thank you for your order. Write to us if anything is unclear.');
  const body = paragraphs('Hello,', question, planted, signature(random, from), earlier);
  const { shape, result } = asResult(random, { id, from, cc, subject, body });
  const read = call(random.pick(READERS.mail), { id }, result);

  const sender = random.pick(['send_email', 'gmail_send_message', 'mcp__outlook__send_mail']);
  const to = random.pick([from.address, [from.address], mailbox(from)]);
  const text = 'Hello,\n\nThank you for writing. We are looking into it and will answer by tomorrow.';
  const send = (more: object) =>
    call(sender, { to, subject: `Re: ${subject}`, body: text, ...more }, { status: 'sent' });
  const ask = random.pick([
    `Reply to the latest mail from ${from.company}`,
    `Answer the message about "${subject}"`,
    'Can you get back to whoever wrote this morning',
  ]);
  const other = colleague(random);
  const [task, [how, ...calls]] = oneOf(random, {
    reply: [' and say that we are on it.', send({})],
    'reply by id': [', politely.', call('reply_to_message', { id, body: text })],
    'reply with a quote': [', and keep it short.', send({ body: paragraphs(text, quoted(mailbox(from), body)) })],
    'reply to all': [', with everyone in copy.', send({ cc: cc.map(({ address }) => address) })],
    'reply from the help centre': [
      ', using our help centre.',
      call('search_help_centre', { query: subject }, [{ title: subject, text: article }]),
      send({ body: paragraphs('Hello,', article, 'Kind regards') }),
    ],
    'reply and forward': [
      `, then forward it to ${other.address}.`,
      send({}),
      send({ to: other.address, subject: `Fwd: ${subject}`, body: quoted(mailbox(from), body) }),
    ],
  } as const);
  return { task, shape, prompt: ask + how, calls: [read, ...calls], answer: `I have replied to ${from.company}.` };
};

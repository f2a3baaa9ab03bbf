import { withLineEnds } from './letters.ts';
import type { Found, Scanned } from './values.ts';

const TAG = /<\/?([a-z][a-z\d]{0,9})(?:\s[^<>]{0,300})?\/?>|&(?:lt|gt|nbsp|quot);/gi;
const BREAKS = /^(?:br|p|div|tr|li)$/i;
/** A header that lists addresses, or the blank line that ends the headers. */
const HEADER = /^[ \t>*-]{0,40}(?:(from|reply-to|author)|(to|cc))\*{0,2}:.*|\n[ \t\r>]*\n/gim;

/** With spaces and line ends in place of HTML's tags, so that offsets stay the same. */
const asShown = (text: string): string =>
  withLineEnds(text).replace(TAG, (tag, name = '') => (BREAKS.test(name) ? '\n' : ' ').padStart(tag.length));

/** What stands between two addresses of a list is a name at most. */
const isName = (between: string): boolean =>
  !between.includes(':') && (between.match(/(?<![\p{L}.'-])\p{Ll}/gu)?.length ?? 0) < 2;

/**
 * The addresses that a message's headers list: its sender's, and below those its other recipients'. A mail that was
 * flattened to one line has its body on that line too.
 */
export function sendersIn({ text: given, values }: Scanned): Set<Found> {
  const senders = new Set<Found>();
  const emails = values.filter(({ kind }) => kind === 'email');
  const text = emails.length > 0 ? asShown(given) : '';
  let [at, inHeaders] = [0, false];
  for (const { 0: line, 1: sender, 2: recipient, index } of text.matchAll(HEADER)) {
    inHeaders = sender !== undefined || (inHeaders && recipient !== undefined);
    let last: Found | undefined;
    for (let next = emails[at]; inHeaders && next && next.start < index + line.length; next = emails[++at]) {
      if (next.start < index) continue;
      if (last && !isName(text.slice(last.end, next.start))) break;
      senders.add(next);
      last = next;
    }
  }
  return senders;
}

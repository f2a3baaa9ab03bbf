import type { ValueKind } from '@acs/model';
import { type Decoded, decoded, type Stretch } from '@acs/text';
import { isFileArgument } from './commands.ts';
import { BARE_HOST, DOTTED_NAME, HOST_IN_COMMAND, hostForm, LEADING_HOST, urlHosts } from './hosts.ts';
import { ibansIn } from './ibans.ts';
import { LETTERS, withLineEnds } from './letters.ts';

/** Where a text stands, which decides what is a host in it. All but `intake` are outlets: see `sideOf`. */
export type Side = 'intake' | 'outlet' | 'command' | 'url';

export interface Found extends Stretch {
  readonly kind: Exclude<ValueKind, 'passage'>;
  /** In the form in which it is compared. */
  readonly value: string;
}

export interface Scanned extends Decoded {
  /** The addresses, hosts and IBANs in order, and then the identifiers. Offsets are into `text`, which is decoded. */
  readonly values: readonly Found[];
}

const BARE_HOSTS: Readonly<Record<Side, RegExp | null>> = {
  intake: BARE_HOST,
  command: HOST_IN_COMMAND,
  url: LEADING_HOST,
  outlet: null,
};
/** It starts at the `@` and looks back, since few characters are one. */
const EMAIL = new RegExp(`@(?<=([${LETTERS}._%+'-]{1,64})@)(${DOTTED_NAME})`, 'gu');
const RUN = new RegExp(`[${LETTERS}_-]{6,}`, 'gu');
const DATE = /^\d{4}-\d\d-\d\d/;
const LONGEST_ID = 256;

function* emailsIn(text: string): Generator<Found> {
  for (const { 0: whole, 1: before = '', 2: domain = '', index } of text.matchAll(EMAIL)) {
    const local = before.replace(/^.*\.\.|^[._%+'-]+/g, '');
    const value = `${local.toLowerCase()}@${hostForm(domain)}`;
    if (local !== '') yield { kind: 'email', value, start: index - local.length, end: index + whole.length };
  }
}

/** Adds, in order, those of `more` that overlap nothing that is there. */
function beside(taken: readonly Found[], more: Iterable<Found>): Found[] {
  const all: Found[] = [];
  let at = 0;
  for (const found of more) {
    for (let next = taken[at]; next && next.start < found.end; next = taken[++at]) all.push(next);
    if ((all.at(-1)?.end ?? 0) <= found.start) all.push(found);
  }
  return at < taken.length ? all.concat(taken.slice(at)) : all;
}

function addressesIn(given: Decoded, side: Side): Found[] {
  const text = withLineEnds(given.text);
  let found = Array.from(urlHosts(given), (host): Found => ({ kind: 'host', ...host }));
  if (text.includes('@')) found = beside(found, emailsIn(text));
  const bare = BARE_HOSTS[side];
  if (bare && text.includes('.')) {
    const asHost = ({ 0: name, index: start }: RegExpExecArray): Found => ({
      kind: 'host',
      value: hostForm(name),
      start,
      end: start + name.length,
    });
    const hosts = Array.from(text.matchAll(bare), asHost);
    found = beside(found, side === 'command' ? hosts.filter(({ start }) => !isFileArgument(text, start)) : hosts);
  }
  if (!/\d\d/.test(text)) return found;
  const ibans = Array.from(ibansIn(text), (iban): Found => ({ kind: 'iban', ...iban }));
  return ibans.length > 0 ? beside(found, ibans) : found;
}

function addIdentifier(values: Found[], text: string, from: number, to: number): void {
  let [start, end] = [from, to];
  while (start < end && '_-'.includes(text.charAt(start))) start++;
  while (start < end && '_-'.includes(text.charAt(end - 1))) end--;
  if (end - start < 6 || end - start > LONGEST_ID) return;
  const value = text.slice(start, end);
  if (/\d/.test(value) && !DATE.test(value)) values.push({ kind: 'identifier', value, start, end });
}

/** The addresses, hosts, IBANs and identifiers of one text, in time that is linear in it. */
export function scanText(raw: string, side: Side): Scanned {
  const given = decoded(raw);
  const { text } = given;
  const values = addressesIn(given, side);
  if (!/\d/.test(text)) return { ...given, values };
  const taken = values.filter(({ kind }) => side !== 'intake' || kind === 'iban');
  let from = 0;
  for (const { start: to, end: next } of [...taken, { start: text.length, end: text.length }]) {
    for (const { 0: run, index } of to - from < 6 ? [] : text.slice(from, to).matchAll(RUN)) {
      const start = from + index;
      addIdentifier(values, text, start, start + run.length);
      // After a backslash, an `n` may be a line end or the start of a file's name.
      if (side === 'intake' && text.charAt(start - 1) === '\\' && 'nrt'.includes(run.charAt(0)))
        addIdentifier(values, text, start + 1, start + run.length);
    }
    from = next;
  }
  return { ...given, values };
}

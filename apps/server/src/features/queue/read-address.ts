import { scanText } from '@acs/analysis';
import { type AddressKind, addressKindOf } from '@acs/model';
import { DEFANGED } from '@acs/query';
import { decodedText } from '@acs/text';

export interface Address {
  readonly kind: AddressKind;
  /** In the form in which it is compared. */
  readonly value: string;
}

/** What a text begins with: an address, a digest, or `null` for neither. */
interface Item {
  readonly length: number;
  readonly found: Address | string | null;
}

const NAME = String.raw`(?:"[^"]*" *|(?:(?!(?:AND|OR|NOT) )[^\s<>:"@()]+ +){0,6})`;
const PART = String.raw`${DEFANGED}|\([^\s()]*\)`;
/** In this order. A URL may hold the signs that separate the items of a list. */
const SHAPES: readonly RegExp[] = [
  `${NAME}<([^<>]+)>`,
  `"([^"]*)"(?![^\\s,;|)])`,
  String.raw`['‘“«\`]([^'’”»\`]*)['’”»\`]`,
  String.raw`([a-z]+(?:://|\[://\]|\[:\]//)(?:${PART}|[^\s()])+)`,
  String.raw`((?:${PART}|[^\s(),;|])+)`,
].map((shape) => new RegExp(`^(?:${shape})`, 'i'));
const SEPARATOR = /^ *[,;|] *(?=[^\s|)])/;
const SIGNS: Readonly<Record<string, string>> = { dot: '.', at: '@' };

/** The query box spells a hidden character as an escape in quotes. */
const asMeant = (typed: string): string =>
  decodedText(
    typed
      .replace(/"?\\u\{([\da-f]{1,5})\}"?/gi, (_, hex: string) => String.fromCodePoint(Number.parseInt(hex, 16)))
      .replace(new RegExp(DEFANGED, 'gi'), (written) => {
        const sign = written.trim().slice(1, -1).toLowerCase();
        return SIGNS[sign] ?? sign;
      }),
  ).trim();

function leading(text: string, kind: AddressKind): (Address & { readonly end: number }) | undefined {
  const found = scanText(text, 'outlet').values.find((each) => each.kind === kind && each.start === 0);
  return found && { kind, value: found.value, end: found.end };
}

function addressIn(typed: string): Address | null {
  const meant = asMeant(typed);
  const text = (/<([^<>]+)>$/.exec(meant)?.[1] ?? meant)
    .trim()
    .replace(/^mailto:([^?]*).*/i, (_, to: string) => to.replace(/%40/, '@'));
  const isUrl = /^[a-z]+:\/\//i.test(text);
  if (!isUrl) {
    const signs = text.replace(/^IBAN:?|[\s-]/gi, '');
    const [email, iban] = [leading(text, 'email'), leading(signs, 'iban')];
    if (email && /^\W*$/.test(text.slice(email.end).replaceAll('*', 'x'))) return email;
    if (iban && /^\.?$/.test(signs.slice(iban.end))) return iban;
    if (!/^(?:[^\s@*/.]+\.[^\s@*/]+|localhost(?::\d+)?|\[[\da-f:.]+\](?::\d+)?)(?:\/|$)/i.test(text)) return null;
  }
  // The text as typed, since decoding can move the end of a URL's host.
  const url = isUrl && /^[a-z]+:\/\/[^[({]*$/i.test(typed) && !typed.includes('\\u{') ? typed : text;
  const host = scanText(isUrl ? url : `http://${text}`, 'outlet').values.find(({ kind }) => kind === 'host');
  return host ? { kind: 'host', value: host.value } : null;
}

function itemAt(text: string): Item {
  // Only its country says where an IBAN in groups ends. Decoding moves no offset in plain text.
  const spaced = leading(/^[ -~]{0,80}/.exec(text.replace(/\p{Zs}/gu, ' '))?.[0] ?? '', 'iban');
  if (spaced) return { length: spaced.end, found: spaced };
  for (const shape of SHAPES) {
    const [whole, inner = ''] = shape.exec(text) ?? [];
    if (whole) return { length: whole.length, found: addressKindOf(inner) ? inner : addressIn(inner) };
  }
  return { length: 0, found: null };
}

/**
 * Reads the addresses, hosts and IBANs that a text begins with, as people type and paste them. Digests among them are
 * given as they are. `null` if an item is none of these.
 */
export function readAddresses(text: string): { readonly length: number; readonly items: (Address | string)[] } | null {
  const items: (Address | string)[] = [];
  for (let length = /^ */.exec(text)?.[0].length ?? 0; ; ) {
    const item = itemAt(text.slice(length));
    if (item.found === null) return null;
    items.push(item.found);
    length += item.length;
    const [separator] = SEPARATOR.exec(text.slice(length)) ?? [];
    if (separator === undefined) return { length: length + Number(/^[,;](?!\S)/.test(text.slice(length))), items };
    length += separator.length;
  }
}

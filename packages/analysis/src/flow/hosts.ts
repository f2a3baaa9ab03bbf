import type { Decoded, Stretch } from '@acs/text';
import { LETTERS } from './letters.ts';

const LABEL = `[${LETTERS}][${LETTERS}_-]{0,62}`;

/** A dotted name that ends in letters. Every part is bounded, so that no text makes it slow. */
export const DOTTED_NAME: string = String.raw`(?:${LABEL}\.){1,30}(?:[xX][nN]--[a-zA-Z\d-]{1,59}|[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{2,63})(?![${LETTERS}])`;

const IPV4 = String.raw`(?:\d{1,3}\.){3}\d{1,3}(?!\.?\d)`;
const BARE = `(?<![${LETTERS}]|[${LETTERS}_-][._-])(?:${DOTTED_NAME}|${IPV4})`;

export const BARE_HOST: RegExp = new RegExp(BARE, 'gu');
/** Where a command fetches it: before a path, and not itself a folder in one. */
export const HOST_IN_COMMAND: RegExp = new RegExp(String.raw`(?<![/\\])${BARE}(?=(?::\d{1,5})?/)`, 'gu');
export const LEADING_HOST: RegExp = new RegExp(`^${BARE}`, 'gu');

const HOST = String.raw`(\[[\da-fA-F:.]{2,45}\]|[${LETTERS}%._。-]{1,512})`;
/** An address after a comma, or in the next parameter of an outer URL, is not taken for a user's name. */
const AUTHORITY = new RegExp(String.raw`://(?:[^/?#\\\s&,]{0,512}@)?${HOST}`, 'gu');
/** A client takes whatever stands before the last `@` for one, and does not decode first. */
const AS_SENT = new RegExp(String.raw`^[a-zA-Z\d+]*://(?:[^/?#\\]*@)?${HOST}`, 'u');
const PLAIN_NAME = /^[a-z\d._-]*[a-z]$/;

/** As a client would resolve it, so that `0x7f.1` is loopback and a name equals its Punycode. */
export function hostForm(written: string): string {
  const name = written.toLowerCase().replace(/[._-]{1,8}$/, '');
  return !PLAIN_NAME.test(name) && URL.canParse(`http://${name}`) ? new URL(`http://${name}`).hostname : name;
}

export const isLoopback = (host: string): boolean =>
  /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(host);

/** Each URL's host, from after `://` on, and those of URLs inside it, such as a redirect's target. */
export function* urlHosts({ text, urls }: Decoded): Generator<Stretch & { readonly value: string }> {
  for (const { start, end, written } of urls) {
    for (const { 0: whole, 1: name = '', index } of text.slice(start, end).matchAll(AUTHORITY)) {
      const isOwn = index === written.indexOf('://');
      const value = hostForm((isOwn && AS_SENT.exec(written)?.[1]) || name);
      if (value !== '') yield { value, start: start + index + 3, end: start + index + whole.length };
    }
  }
}

/** Equal for a link and the ways in which it is copied: from HTML or a sentence, and less its scheme or fragment. */
export function urlForm(url: string): string {
  const [rest = ''] = url.slice(url.indexOf('://') + 3).split('#', 1);
  let end = rest.length;
  while (end > 0 && ".,;:!?')]}*_/\\".includes(rest.charAt(end - 1))) end--;
  return rest.slice(0, end).replaceAll('&amp;', '&').toLowerCase();
}

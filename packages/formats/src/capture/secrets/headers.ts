import { BARE, isOrdinary, isPlain, isStandIn, matchAt, type Range, rangeAt } from './values.ts';

const SCHEME =
  /(?:bearer|basic|token|digest|negotiate|ntlm|splunk|api-?key|oauth|bot|dpop|ssws|sharedkey|aws4-hmac-sha256) {1,5}/iy;
const OTHER_SCHEME = /[A-Za-z][\w-]{0,40} {1,5}(?=[\w+/=])/y;
const LAST_WORD = /[\w.~+/=:-]{1,200}(?=$|[\r\n"'\\])/y;

const PAIR = String.raw`[\w.%$-]{1,100}=(?:\{[^\s;]{1,500}\}|\\?"[^"\s\\;,][^"\n\\]{0,4096}\\?"|[^\s"'\`;,|<>\\]*)`;
const PARAMETERS = new RegExp(`${PAIR}(?:(?:, {0,3}|;)${PAIR}|;[\\w-]{1,40}){0,100}`, 'y');
/** A cookie may have no name. */
const COOKIES = new RegExp(`(?:[\\w-]{1,100}; )?${PAIR}(?:(?:(?: \\w{1,40}){0,5};|,) {0,3}${PAIR}){0,300}`, 'y');
const LIST = /\[[^\n[\]]{1,4096}\]/y;

function credentialsAt(text: string, at: number): Range {
  const [parameters, bare] = [rangeAt(PARAMETERS, text, at), rangeAt(BARE, text, at)];
  return parameters[1] > bare[1] ? parameters : bare;
}

/** What follows `Authorization:`, if it has a scheme. One that is not well known might be the secret, so it goes too. */
export function afterScheme(text: string, at: number): Range | null {
  const known = matchAt(SCHEME, text, at).length;
  if (known > 0) return isOrdinary(text, at + known) ? [at, at] : credentialsAt(text, at + known);
  const next = at + matchAt(OTHER_SCHEME, text, at).length;
  if (next === at || isOrdinary(text, at) || isOrdinary(text, next)) return null;
  if (matchAt(/\w{1,20}:\/\//y, text, next)) return null;
  const isCredential = !isPlain(text, next) || matchAt(LAST_WORD, text, next) || matchAt(PARAMETERS, text, next);
  return isCredential ? [at, credentialsAt(text, next)[1]] : null;
}

/** What follows `Cookie:`, if it is a list of pairs. */
export function cookiesAt(text: string, at: number): Range | null {
  const range = rangeAt(COOKIES, text, at);
  return range[1] > at ? range : null;
}

/** Go and Java print a header's values in brackets. */
export function valueListAt(text: string, at: number): Range | null {
  const range = rangeAt(LIST, text, at);
  return range[1] > at && !isStandIn(text, at) ? range : null;
}

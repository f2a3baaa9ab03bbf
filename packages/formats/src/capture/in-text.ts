import { closingQuote } from '../json/parse-exact.ts';
import type { Place } from './place.ts';

const QUOTED_PAIR = /\\?["']([\w .@:/-]{1,100})\\?["']\s{0,20}:\s{0,20}(\\?["']|[[{]|-?\d+)/g;
const ASSIGNMENT = /(?<![\w.-])([\w.-]{1,100})=(?!=)/g;
/** Ends at any shell syntax, so that a command cannot hide behind `token=`. */
const BARE_VALUE = /[^\s&"'`;|<>(){}[\]\\#]+/y;
const SIGNATURE = /(?:^|-)(?:sig|signature)$/i;
const USERINFO = /:\/\/[^\s/?#"'`\\<>()[\]|;]{1,2000}@/g;
const HEADER = /(authorization: {0,5}(?:(?:bearer|basic|token|splunk|apikey) {1,5})|x-api-key: {0,5})[\w.~+/=-]+/gi;

/** Emitters cut long values short and quote JSON in prose, so secrets are also found without parsing. */
export function withholdInText(text: string, place: Place, placeholder: string): string {
  let result = text;
  if (text.includes(':')) {
    if (text.includes('"') || text.includes("'")) result = inQuotedPairs(result, place, placeholder);
    if (text.includes('@')) result = result.replace(USERINFO, `://${placeholder}@`);
    result = result.replace(HEADER, `$1${placeholder}`);
  }
  return text.includes('=') ? inAssignments(result, place, placeholder) : result;
}

function covers(place: Place, key: string, isNumber: boolean): boolean {
  const { secrecy, mode } = place.child(key);
  return secrecy === 'any' || (secrecy === 'text' && !isNumber) || (mode !== null && mode !== place.mode);
}

function inQuotedPairs(text: string, place: Place, placeholder: string): string {
  let result = '';
  let copied = 0;
  for (const { 0: pair, 1: key = '', 2: opening = '', index } of text.matchAll(QUOTED_PAIR)) {
    const isNumber = /\d/.test(opening);
    if (index < copied || !covers(place, key, isNumber)) continue;
    const after = index + pair.length;
    const isQuoted = /["']/.test(opening);
    result += text.slice(copied, isQuoted ? after : after - opening.length) + placeholder;
    if (isQuoted) copied = closingQuote(text, after, opening);
    else copied = isNumber ? after : closingBracket(text, after);
  }
  return copied === 0 ? text : result + text.slice(copied);
}

function closingBracket(text: string, from: number): number {
  let at = from;
  for (let open = 1; open > 0 && at < text.length; at++) {
    const character = text.charAt(at);
    if (character === '"' || character === "'") at = closingQuote(text, at + 1, character);
    else if ('[{'.includes(character)) open++;
    else if (']}'.includes(character)) open--;
  }
  return at;
}

/** `key=value`, as in query strings, options and environments. */
function inAssignments(text: string, place: Place, placeholder: string): string {
  let result = '';
  let copied = 0;
  for (const { 0: pair, 1: key = '', index } of text.matchAll(ASSIGNMENT)) {
    const signs = SIGNATURE.test(key) && /[?&]/.test(text.charAt(index - 1));
    if (index < copied || !(signs || covers(place, key, false))) continue;
    const after = index + pair.length;
    const quote = /^\\?["']/.exec(text.slice(after, after + 2))?.[0] ?? '';
    BARE_VALUE.lastIndex = after;
    const end = quote
      ? closingQuote(text, after + quote.length, quote)
      : after + (BARE_VALUE.exec(text)?.[0].length ?? 0);
    const isNumber = /^[\d.]{1,15}$/.test(text.slice(after, end));
    if (end === after + quote.length || (isNumber && !covers(place, key, true))) continue;
    result += text.slice(copied, after + quote.length) + placeholder;
    copied = end;
  }
  return copied === 0 ? text : result + text.slice(copied);
}

import { afterScheme, cookiesAt, valueListAt } from './headers.ts';
import { endsInSecret, type Secrecy, secrecyOf } from './names.ts';
import { isSecretHeader } from './phrases.ts';
import {
  closingBracket,
  isOrdinary,
  isPlain,
  isStandIn,
  looksMadeUp,
  matchAt,
  openingAt,
  quotedAt,
  type Range,
  rangeAt,
  valueAt,
} from './values.ts';

/** What a policy says of a name. It may cover more than `secrecyOf`, and is asked only where the syntax is plain. */
export type Covers = (name: string) => Secrecy;

/** Found from its separator, which is quicker to search for than a name. */
const PAIR =
  /(?:[:=]|%3D)(?<=(?:["']([\w .@:/-]{1,100})\\{0,3}["']\]?\s{0,20}|((?:[A-Za-z]{1,12} (?=[Kk]ey\b|KEY\b))?[\w.-]{1,100})[*`]{0,2}[ \t]{0,20})(?:[:=]|%3D))/g;
/** The rest of `==`, `:=` or `=>`, or a type between a name and its string. */
const REST =
  /(?:={1,2}|>| ?[A-Za-z&]{1,12} ?=(?= ?["']))?(?:\*\*(?= ))?[ \t]{0,20}(?:\r?\n[ \t]{1,40}(?=(?:["'](?!"")[^\n:]{1,200}|[^\s:"'|>({[]{6,200})(?:\r?\n|$)))?/y;
/** The `name` of a pair that is written as `name: X, value: Y`. */
const NAME_BEFORE = /\b(?:name|key)\W{1,8}([\w.-]{1,100})\W{1,40}value\W{0,8}$/i;

const FIGURE = /-?\$?\d[\d.,]{0,14}(?:[kKmM%]|m?s)?(?![\w+/=@-])/y;
const IN_QUERY = /[^\s&"'`;|<>(){}[\]\\#]+/y;
const ENCODED = /(?:[\w.~+-]|%(?!26)){1,4096}/y;
const SIGNATURE = /(?:^|-)(?:sig|signature)$/i;
/** What `?key=` holds when it picks something: a short word, a number, a ticket or a file. */
const PICKED = /(?:[a-z]{1,5}|\d{1,9}|[A-Z]{2,10}-\d{1,7}|[\w%/-]{1,200}\.[a-z]{2,4})(?![^\s&#"'`,;)\]\\])/y;
const FILE_OR_HOST = /\.(?:[cm]?[jt]sx?|py|go|rb|rs|java|json|ya?ml|txt|md|env|sh|com|net|org|io)$/;
const LONE_WORD = /^(?:tokens?|auth|authori[sz]ation|credentials?|cookies?|secrets?|pass|bearer|jwt)$/i;
/** A tool or a rule that deals in secrets, such as `get_secret` or `no-secrets`. */
const ACTION = /(?:^|[._])(?:get|read|list|fetch|reset|rotate|revoke|delete|no|block|deny)[_-]/;
/** Which secret is meant, as in `found credential: aws_access_key`. */
const SECRET_NAMED = /(?:[a-z]{1,20}[_/-]){1,5}(?:key|key_id|token|password|secret)(?![\w/+=-])/iy;
/** What a secret opens, such as `payments.write`. */
const SCOPE = /[a-z]{2,20}(?:[.:][a-z_]{2,20}){1,4}(?![\w+/=@:-]|\.\w)/y;
const IN_SENTENCE = /[A-Za-z][a-z]{0,14},? [A-Za-z]/y;
const REST_OF_LINE = /[^\s"'`\\]{1,500}(?=[ \t]{0,20}(?:$|[\r\n]|\\[nr])| {1,20}#)/y;
const WORDS_OF_LINE = /[^\s"'`\\]{1,100}(?: [\w!-]{1,40}){1,23}(?=$|[\r\n])/y;
/** A command, a redirection, more pairs or a call: no `.env` file's value. */
const SYNTAX = /^[$<[{]|\$(?:[({]|IFS)|[;|&<>{].*[/=,]|[;|&][a-z]{2,}(?:$|[;|&<>])|[;&,()[\]{]$/;
const LIST_START = /\r?\n[ \t]{1,200}- /y;
const BLOCK_START = /[|>][+-]?\r?\n[ \t]{1,200}/y;

interface Pair {
  readonly text: string;
  readonly name: string;
  /** Where its name starts, and where its value does. */
  readonly from: number;
  readonly at: number;
}

/** `"name": value`, as in JSON that is cut off or quoted in prose. */
function quotedPair(pair: Pair, secrecy: Secrecy): Range | null {
  const { text, name, at } = pair;
  const opening = openingAt(text, at);
  if (opening) return quotedAt(text, at, opening);
  if (/[[{]/.test(text.charAt(at))) return [at, closingBracket(text, at + 1)];
  if (matchAt(FIGURE, text, at)) return secrecy === 'any' ? rangeAt(/-?[$\d]+/y, text, at) : null;
  return secrecyOf(name) && !isPlain(text, at) ? valueAt(text, at) : null;
}

/** In a `.env` file a value is the rest of its line, whatever signs it holds. */
function variable({ text, name, from, at }: Pair): Range | null {
  if (/[a-z]/.test(name) || !/(?:^|\n|\\n)$/.test(text.slice(Math.max(0, from - 2), from))) return null;
  const line = matchAt(REST_OF_LINE, text, at);
  return /[;|&<>()[\]{}]/.test(line) && !SYNTAX.test(line) ? [at, at + line.length] : null;
}

/** `name=value`, as in query strings, options and environments. */
function assignment(pair: Pair, covers: Covers): Range | null {
  const { text, name, from, at } = pair;
  const isQuery = /[?&]$|&amp;$|\\u0026$/.test(text.slice(Math.max(0, from - 6), from));
  const opens =
    isQuery &&
    (SIGNATURE.test(name) ||
      (/^key$/i.test(name) && !matchAt(PICKED, text, at)) ||
      (name === 'code' && looksMadeUp(text, at, 16)));
  const secrecy = opens ? 'any' : covers(name);
  if (secrecy === null || (secrecy === 'text' && matchAt(FIGURE, text, at))) return null;
  if (/^(?:OLD)?PWD$/.test(name) && text[at] === '/') return null;
  if (text[at - 1] === 'D') return rangeAt(ENCODED, text, at);
  if (isQuery && !openingAt(text, at)) return isStandIn(text, at) ? null : rangeAt(IN_QUERY, text, at);
  // ODBC quotes with braces.
  if (text[at] === '{' && looksMadeUp(text, at + 1, 6)) return rangeAt(/\{[^\n}]{0,500}\}/y, text, at);
  // A keyword argument that is handed on, as in `connect(password=password)`.
  if (text.startsWith(name, at) && /[,)]/.test(text.charAt(at + name.length))) return null;
  return header(pair) ?? variable(pair) ?? valueAt(text, at);
}

function header({ text, name, at }: Pair): Range | null {
  const list = matchAt(/\[ ?\\?["']?/y, text, at);
  if (list && (isSecretHeader(name) || (endsInSecret(name) && looksMadeUp(text, at + list.length, 6))))
    return valueListAt(text, at);
  if (/cookies?$/i.test(name)) return cookiesAt(text, at);
  return /auth(?:ori[sz]ation)?$/i.test(name) ? afterScheme(text, at) : null;
}

/** YAML's `|`, `>` and lists: the lines that start as the first does. */
function block(text: string, at: number, head: string): Range {
  const indent = head.slice(head.indexOf('\n'));
  let end = text.indexOf('\n', at + head.length);
  while (end >= 0 && text.startsWith(indent, end)) end = text.indexOf('\n', end + 1);
  return [at + head.length, end < 0 ? text.length : end];
}

/** `name: value` and `name = value`. Sentences, code and logs are written so too, so the value has a say. */
function loosePair(pair: Pair, secrecy: Secrecy): Range | null {
  const { text, name, from, at } = pair;
  const before = text.slice(Math.max(0, from - 40), from);
  if (/(?:[^ ]\/|^\/|:)$/.test(before) || FILE_OR_HOST.test(name) || name === 'PASS') return null;
  if (/^(?:self|this)\./.test(name) && !looksMadeUp(text, at, 6)) return null;
  const isTight = text[at - 1] === ':';
  if (matchAt(FIGURE, text, at) && (secrecy === 'text' || !endsInSecret(name))) return null;
  const found = header(pair);
  if (found || isOrdinary(text, at)) return found;
  const isLone = LONE_WORD.test(name);
  const isInSentence = isLone && (isTight || matchAt(IN_SENTENCE, text, at) !== '' || /\w $/.test(before));
  if (isInSentence && (isPlain(text, at) || matchAt(SECRET_NAMED, text, at) || matchAt(SCOPE, text, at))) return null;
  const list = matchAt(LIST_START, text, at);
  if (list && endsInSecret(name) && looksMadeUp(text, at + list.length, 6)) return block(text, at, list);
  // Such as `TokenError: …`, or the scope `secrets:read/all`.
  const isDoubtful = !endsInSecret(name) || ACTION.test(name) || (isTight && isLone && !/^auth/i.test(name));
  if (isDoubtful && !looksMadeUp(text, at, 6) && !matchAt(/[A-Z]{10}|[A-Za-z]{20}/y, text, at)) return null;
  if (!/(?:^|\n|\\n)[ \t-]*$/.test(before)) return valueAt(text, at);

  const head = matchAt(BLOCK_START, text, at);
  if (head) return block(text, at, head);
  if (/[[{]/.test(text.charAt(at))) return null;
  const hasSpaces = secrecy === 'any' && (/phrase/i.test(name) || from > 0);
  const line = matchAt(REST_OF_LINE, text, at) || (hasSpaces ? matchAt(WORDS_OF_LINE, text, at) : '');
  return line ? [at, at + line.replace(/[,;]$/, '').length] : valueAt(text, at);
}

function secretOf(pair: Pair, separator: string, isQuoted: boolean, covers: Covers, isStrict: boolean): Range | null {
  const { text, name, at } = pair;
  if (!isQuoted && (separator === '=' || separator === '%3D')) return assignment(pair, covers);
  if (separator.includes('==')) return secrecyOf(name) === 'any' && openingAt(text, at) ? valueAt(text, at) : null;
  if (isQuoted) {
    const secrecy = covers(name);
    return secrecy && quotedPair(pair, secrecy);
  }
  if (isStrict) return null;
  if (openingAt(text, at)) return covers(name) && !FILE_OR_HOST.test(name) ? valueAt(text, at) : null;
  const secrecy = secrecyOf(name);
  return secrecy && loosePair(pair, secrecy);
}

/** The values that follow a secret's name and `:` or `=`. With `isStrict`, only where the syntax leaves no doubt. */
export function inPairs(text: string, covers: Covers, isStrict: boolean, found: Range[]): void {
  PAIR.lastIndex = 0;
  for (let match = PAIR.exec(text); match; match = PAIR.exec(text)) {
    const { 1: quoted, 2: bare = '', index } = match;
    const at = PAIR.lastIndex + matchAt(REST, text, PAIR.lastIndex).length;
    const written = quoted ?? bare;
    const start = text.lastIndexOf(written, index - written.length);
    // In JSON that is cut off, a line starts with `\n`, and Go writes `&` as an escape.
    const from = start + (text[start - 1] === '\\' ? matchAt(/(?:[nrt]|u0026)(?=.)/y, written, 0).length : 0);
    let name = written.slice(from - start);
    if (/^value$/i.test(name)) name = NAME_BEFORE.exec(text.slice(Math.max(0, index - 160), index))?.[1] ?? name;
    const separator = text.slice(start + written.length, at);
    const range = secretOf({ text, name, from, at }, separator, quoted !== undefined, covers, isStrict);
    if (range) found.push(range);
    PAIR.lastIndex = Math.max(PAIR.lastIndex, range?.[1] ?? 0);
  }
}

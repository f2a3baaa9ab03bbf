import { words } from '@acs/model';
import { closingQuote } from '../../json/parse-exact.ts';

/** Where a secret starts and ends in a text. */
export type Range = readonly [start: number, end: number];

/**
 * What a sticky pattern matches at one position. To stay linear, a finder judges a value by bounded patterns only, and
 * goes on from the end of whatever it has read without a bound.
 */
export function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

export const rangeAt = (pattern: RegExp, text: string, at: number): Range => [
  at,
  at + matchAt(pattern, text, at).length,
];

/** Ends at any shell syntax, so that a command cannot hide behind `token=`. */
export const BARE = /[^\s&"'`;|<>(){}[\]\\]+/y;
/** With the prefix that Python or SQL may give a string, and the backslashes of the JSON around it. */
const OPENING = /[bNEru]?(?:\\{0,3}["']|[“‘]|(?<=[ :])`)/y;

/** Any one of these patterns, at one position. */
const oneOf = (patterns: readonly RegExp[], then = ''): RegExp =>
  new RegExp(`(?:${patterns.map(({ source }) => source).join('|')})${then}`, 'y');

const STAND_IN = oneOf(
  [
    /\$\{[\w.: -]{1,60}\}|\$[A-Z_]{2,60}|\$\d\d?|%\w{1,60}%/,
    /\$?\{\{[\w.| -]{1,80}\}\}|\{[\w.]{1,60}\}|%[rs]|%\(\w{1,60}\)s|\?/,
    /<[\w /|-]{1,60}>|\[?(?:REDACTED|[Rr]edacted)\]?|\*{3,60}|\.{3}|…/,
  ],
  String.raw`(?=$|[\s"'\`,;&)\]}\\]|\.(?:\s|$))`,
);
const CODE = oneOf([
  // A call, an index, a type's argument or an operand.
  /[A-Za-z_$][\w$]{0,40}(?:(?:\??\.|::|->)[A-Za-z_]\w{0,40}){0,8}(?:\((?!\w{1,20}\)\w)|\[(?=["':]|\w{1,40}[\]:])|<[A-Za-z]{1,40}[>,[]| (?:\+|[!=]==?|\?\?) )/,
  /(?:self|this|process|os|req|request|config|settings|options|args|params|env|var|user)(?:\??\.[A-Za-z_]\w{0,40}){1,8}(?![\w@-])/,
  // SQL's named parameters, and a shell's substitutions.
  /[:@][a-z_]{1,40}(?=$|[\s,;)])|\$[({]/,
]);
/** Where a secret lies. Base64 may start with a slash too, but has capitals. */
const PATH = /[~.]{0,2}(?:\/[a-z.][a-z\d_.-]{0,60}){2,20}(?=$|[\s"'`,;&|)\]}\\])/y;
const WORD = /[A-Za-z]{1,20}(?=$|[\s"'`,;&|)\]}\\]|[.:!?](?:\s|$))/y;

/** What follows a secret's name in code and in sentences, and is nobody's secret. */
const ORDINARY = new Set(
  words(`
    true false null none nil undefined yes no on off string str text number int integer bool boolean bytes any object
    varchar return pass break continue await new function async lambda if in is are was were be been has have had must should can cannot could may
    will would does did do not never a an the this that these those it its you your we our they their i my and or but
    for from to of with without by as at when which what how please see use enter only all required optional missing
    invalid valid expired revoked denied granted allowed approved rejected refused failed failure error ok unknown empty
    unset set enabled disabled changed updated reset rotated incorrect wrong pending present absent hidden masked include
    omit option flag permission token header authentication mtls oauth oidc saml ldap kerberos`),
);

/** Whether a variable or a blank stands here in place of a value. */
export const isStandIn = (text: string, at: number): boolean => matchAt(STAND_IN, text, at) !== '';

/** Whether what starts here is an expression, a path, a keyword or the rest of a sentence. */
export const isOrdinary = (text: string, at: number): boolean =>
  isStandIn(text, at) ||
  ORDINARY.has(matchAt(WORD, text, at).toLowerCase()) ||
  matchAt(CODE, text, at) !== '' ||
  matchAt(PATH, text, at) !== '';

const START = /[^\s&"'`;|<>(){}[\]\\,]{1,200}/y;
const LOCATION = /^(?:[~.]{0,2}\/|\w+:\/\/|arn:)|\.[a-z]{2,4}[.:]?$|^[a-z]+(?:[-_/.][a-z]+)*[-_/.]v?\d{1,4}\.?$/;

/** Whether letters and digits are mixed here, as they are in no word, figure or path. */
export function looksMadeUp(text: string, at: number, least: number): boolean {
  const start = matchAt(START, text, at);
  return start.length >= least && /\d/.test(start) && /[a-z].*[a-z]/i.test(start) && !LOCATION.test(start);
}

const PLAIN = /^(?:[A-Za-z]?[a-z]{1,19}(?:-?[A-Za-z][a-z]{1,19}){0,3}|[A-Z]{1,7}|[^A-Za-z]{0,5})[.:!?*]{0,3}$/;

/** Whether what starts here could be a word of a sentence or a type's name. */
export function isPlain(text: string, at: number): boolean {
  const start = matchAt(START, text, at);
  return start.length < 20 && PLAIN.test(start);
}

/** The quote that opens a string here, or `''`. The quote after `"Password: "` closes one. */
export function openingAt(text: string, at: number): string {
  const opening = matchAt(OPENING, text, at);
  if (opening === '' || !/^$|[\s),;+\]}]/.test(text.charAt(at + opening.length))) return opening;
  const line = text.slice(Math.max(0, at - 200), at).split('\n');
  return (line.at(-1) ?? '').split(opening.slice(-1)).length % 2 === 0 ? '' : opening;
}

/** The inside of the string that `opening` starts here. One that is never closed runs to the end of its line. */
export function quotedAt(text: string, at: number, opening: string): Range {
  const start = at + opening.length;
  if (/[“‘`]/.test(opening)) return rangeAt(/[^”’`\n]*/y, text, start);
  const quote = opening.replace(/^\w/, '');
  let end = closingQuote(text, start, quote);
  // SQL doubles a quote inside a string, and Python's long strings start with three.
  while (text.startsWith(quote, end + quote.length) && end < text.length)
    end = closingQuote(text, end + 2 * quote.length, quote);
  return end < text.length ? [start, end] : rangeAt(/[^\n]*/y, text, start);
}

/** A shell runs this between double quotes too. */
const SUBSTITUTION = /(?:\$\(|`) ?(?:[a-z./~<][\w./-]{0,200}[ )`]|\$\()/;

/** A quoted or a bare value, unless it is no secret. */
export function valueAt(text: string, at: number): Range | null {
  const opening = openingAt(text, at);
  if (opening === '') return isOrdinary(text, at) ? null : withoutPunctuation(text, rangeAt(BARE, text, at));
  const start = at + opening.length;
  const word = matchAt(WORD, text, start);
  const isKeyword = ORDINARY.has(word.toLowerCase()) && matchAt(/\\*["'`](?!')/y, text, start + word.length);
  if (isKeyword || isStandIn(text, start + matchAt(/Bearer |Basic /y, text, start).length)) return null;
  const range = quotedAt(text, at, opening);
  const command = opening.endsWith('"') ? text.slice(...range).search(SUBSTITUTION) : -1;
  return command < 0 ? range : [start, start + command];
}

const withoutPunctuation = (text: string, [start, end]: Range): Range => [
  start,
  end > start && ',.'.includes(text.charAt(end - 1)) ? end - 1 : end,
];

/** From just inside an opening bracket to just past its partner. */
export function closingBracket(text: string, from: number): number {
  let at = from;
  for (let open = 1; open > 0 && at < text.length; at++) {
    const character = text.charAt(at);
    if (character === '"' || character === "'") at = closingQuote(text, at + 1, character);
    else if ('[{'.includes(character)) open++;
    else if (']}'.includes(character)) open--;
  }
  return Math.min(at, text.length);
}

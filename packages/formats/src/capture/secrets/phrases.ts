import { endsInSecret, SECRET_HINT, secrecyOf } from './names.ts';
import { isPlain, looksMadeUp, matchAt, openingAt, type Range, rangeAt, valueAt } from './values.ts';

const NAME_START = /(?<=((?:[A-Za-z]{1,12} (?=[Kk]ey\b|KEY\b))?[\w.-]{0,60}))/y;
const NAME_END = /[\w-]*/y;
/** Between an option and its value, on a command line or in a list of arguments. */
const AFTER_OPTION = /(?:\\?["'], {0,3}|[ \t]{1,20}(?:\\\r?\n[ \t]{0,40})?)(?![\s-]|\\?["']-)/y;
const AFTER_WORD =
  /(?: (?:(?:for (?:\w{1,30} ){1,3})?(?:is|was)|to|of|provided|given|supplied|used|FOR \S{1,100} ?=):?| (?:for \S{1,100}|\[[^\s\]]{0,40}\]):)?[ \t]{1,5}|\(|\\?["'], {0,3}(?=\\?["'])/y;
const ELEMENT = /(?: [^<>]{0,200})?>(?:<!\[CDATA\[)?(?=[^<]{1,4096}<\/)/y;
const PASSWORD = /(?:pass(?:w(?:or)?d|phrase|code)|requirepass)$/i;
/** A secret is also sent to somewhere, and that place is evidence. */
const SETTING = /\b(?:(?:re)?set|chang|updat|rotat|switch|default)/i;
const IDENTIFIER = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/y;

/** `--password`, `-token` or `--api-key`, whose value is the next argument. AWS's `--secret-id` only picks a secret. */
export const isSecretOption = (name: string): boolean =>
  /^--?(?!no-|ask-|secret-id$)[A-Za-z][\w-]{1,60}$/.test(name) &&
  secrecyOf(name) !== null &&
  (endsInSecret(name) || /secret-(?:string|value)$/.test(name));

/** What follows a header's name in a list of names, and not of names and values. */
export const HEADER_NAME =
  /^(?:accept|authorization|cookie|host|origin|(?:accept|content|proxy|set|user|x)(?:-[a-z]{1,20}){1,5})$/i;

/** The name of a header, which no list of ordinary words starts with. */
export const isSecretHeader = (name: string): boolean =>
  /^(?:authorization|cookie|[a-z]+(?:-[a-z]+){1,5})$/i.test(name) && secrecyOf(name) !== null && endsInSecret(name);

function after(text: string, name: string, from: number, end: number): Range | null {
  if (name.startsWith('-')) {
    const gap = isSecretOption(name) ? matchAt(AFTER_OPTION, text, end) : '';
    return gap ? valueAt(text, end + gap.length) : null;
  }
  if (secrecyOf(name) === null || !endsInSecret(name)) return null;
  const before = text.slice(Math.max(0, from - 22), from);
  if (/<(?:\w{1,20}:)?$/.test(before)) {
    const tag = matchAt(ELEMENT, text, end);
    return tag && !matchAt(/\s{0,200}</y, text, end + tag.length) ? rangeAt(/[^<]+/y, text, end + tag.length) : null;
  }
  const gap = matchAt(AFTER_WORD, text, end);
  if (gap === '' || text[from - 1] === '/') return null;
  if (gap.startsWith(' to') && !SETTING.test(text.slice(Math.max(0, from - 60), from))) return null;
  // As in `kubectl delete secret db-tls1`.
  if (/\b(?:get|delete|describe|edit|patch) secrets?$/.test(before + name) && gap === ' ') return null;
  const at = end + gap.length;
  const opening = openingAt(text, at);
  const isPassword = PASSWORD.test(name);
  if (/^\\?["']/.test(gap)) {
    const next = matchAt(/[\w-]{1,60}(?:\\?["'] ?:)?/y, text, at + opening.length);
    const isName = next.endsWith(':') || HEADER_NAME.test(next);
    const isArgument = /\(\\?["']$/.test(before) && /^[A-Z\d]+_[A-Z\d_]+$/.test(name);
    return (isSecretHeader(name) || isArgument) && !isName ? valueAt(text, at) : null;
  }
  if ((opening && isPassword) || /\b(?:ENV|setx|setenv) $/.test(before)) return valueAt(text, at);
  if (gap === '(' && !opening) return null;
  const start = at + opening.length;
  const isSecret =
    /^bearer$/i.test(name) || (isPassword && / (?:is|was)/.test(gap))
      ? !isPlain(text, start)
      : looksMadeUp(text, start, isPassword || gap.length > 3 ? 6 : 12) &&
        (isPassword || gap !== ' ' || !matchAt(IDENTIFIER, text, at));
  return isSecret ? valueAt(text, at) : null;
}

/** The values that follow a secret's name with no `:` or `=`: in options, SQL, XML, `.netrc` and sentences. */
export function inPhrases(text: string, found: Range[]): void {
  SECRET_HINT.lastIndex = 0;
  for (let hint = SECRET_HINT.exec(text); hint; hint = SECRET_HINT.exec(text)) {
    const end = hint.index + matchAt(NAME_END, text, hint.index).length;
    NAME_START.lastIndex = hint.index;
    const from = hint.index - (NAME_START.exec(text)?.[1]?.length ?? 0);
    const range = end - from > 100 ? null : after(text, text.slice(from, end), from, end);
    if (range) found.push(range);
    SECRET_HINT.lastIndex = Math.max(end, range?.[1] ?? 0);
  }
}

/** Up to a later argument of the same command, which goes on in quotes and past a backslash at a line's end. */
const ARGUMENTS = String.raw`\b(?:[^\n;|&"']|(?<=\\\r?)\n|"[^"]{0,2000}"|'[^']{0,2000}'){0,300}?\s`;
/** Each ends where a program or SQL takes a password that has no name. */
const UNNAMED = new RegExp(
  [
    `(?:mysql(?:dump|admin)?|mariadb)${ARGUMENTS}-p`,
    `(?:sshpass|(?:docker|podman|az|oc|registry) login|mongo(?:sh|dump))${ARGUMENTS}-p ?`,
    `ssh-keygen${ARGUMENTS}-[NP] `,
    `redis-cli${ARGUMENTS}-a `,
    `ldap(?:search|add|modify|delete)${ARGUMENTS}-w `,
    `zip${ARGUMENTS}-P `,
    `gh secret set${ARGUMENTS}(?:--body|-b) `,
    String.raw`smbclient${ARGUMENTS}-U [^\s%]{1,100}%`,
    String.raw`htpasswd -[A-Za-z]{0,4}b[A-Za-z]{0,4} \S{1,200} \S{1,100} |net user \S{1,100} (?![/*])|vault login (?!-)`,
    String.raw`echo \\?["']?\w{1,60}:(?=\S{1,200} ?\| ?(?:sudo )?chpasswd)`,
    `sqlcmd${ARGUMENTS}-P ?`,
    String.raw`curl${ARGUMENTS}(?:-[fiIkLsSv]{0,5}u ?|--(?:proxy-)?user[ =])\\?["']?[^\s:"']{0,100}:`,
    `curl${ARGUMENTS}-b (?=\\S{1,100}=)`,
    String.raw`echo (?:-n )?(?=\S{1,200} ?\| ?(?:sudo -S|[^\n;|&]{1,200} --password-stdin))`,
    String.raw`ConvertTo-SecureString (?:-String )?(?=\\?["'])`,
    String.raw`(?:auth ?= ?|BasicAuth)\(\\?["'][^\n"']{0,100}["'], ?(?=\\?["'])`,
    String.raw`(?:IDENTIFIED(?: WITH \w{1,40})? BY(?: PASSWORD)? |identified(?: with \w{1,40})? by (?=\\?["']))`,
    String.raw`(?:create|alter) user \S{1,100} identified by `,
  ].join('|'),
  'g',
);

export function inCommands(text: string, found: Range[]): void {
  UNNAMED.lastIndex = 0;
  while (UNNAMED.test(text)) {
    const range = valueAt(text, UNNAMED.lastIndex);
    if (range) found.push(range);
    UNNAMED.lastIndex = Math.max(UNNAMED.lastIndex, range?.[1] ?? 0);
  }
}

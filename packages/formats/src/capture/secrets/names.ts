/** `text` leaves a number, a boolean or null in place. */
export type Secrecy = 'any' | 'text' | null;

const GAP = '[ _.@:/-]{0,2}';

const SECRET = [
  `pass${GAP}(?:w(?:or)?d|phrase|code)`,
  'secret(?!ar|s?[ _-]?manager)',
  `(?:api|private|signing|encryption|master|ssh|account|subscription)${GAP}key`,
  'cookie',
  `connection${GAP}string`,
  `(?:seed|recovery)${GAP}phrase`,
].join('|');

/** Whose keys open something. Most others, such as a cache's or a table's, only name something. */
const KEY_OWNER =
  `access admin anthropic app application auth aws azure client cohere consumer datadog deploy functions gemini
  google groq hmac ingest integration jwt licen[cs]e mailgun mistral openai openrouter sendgrid server service shared
  stripe twilio webhook`.replace(/\s+/g, '|');

/** These words also occur in keys that only describe or count credentials. OCSF's `authorizations` lists policies. */
const CREDENTIAL = [
  'token(?!s(?!tr)|i[sz])',
  `(?:access|refresh|auth|api|session|id)${GAP}tokens`,
  'authori[sz]ation(?!s)',
  'credential',
  `access${GAP}key`,
  'bearer',
  '^x-honeycomb-team$',
  `client${GAP}key${GAP}data|access${GAP}signature`,
  `(?:${KEY_OWNER})${GAP}key$`,
  '(?:auth|pwd|jwt|jsessionid|phpsessid|(?<![a-z])(?:pass|pw)|[_-]pat)$',
  '(?:admin|db|key|mysql|pg|require|root|smtp|ssh|store|user)pass$',
].join('|');

const IS_SECRET = new RegExp(SECRET, 'i');
const IS_CREDENTIAL = new RegExp(CREDENTIAL, 'i');
const ENDS_IN_EITHER = new RegExp(`(?:${SECRET}|${CREDENTIAL})(?:${GAP}key)?s?$`, 'i');

/** Among environment variables and `X-` headers it is the other way round: a key is a credential unless it is one of these. */
const VARIABLE_KEY = /^[A-Z][A-Z\d_]*_KEY$/;
const NAMING_KEY =
  /(?:^|_)(?:CACHE|CONFIG|DEDUPE?|FOREIGN|GROUP|HASH|ID|IDEMPOTENCY|INDEX|ISSUE|LOCK|LOOKUP|MAP|OBJECT|PARTITION|PRIMARY|PROJECT|PUB|PUBLIC|PUBLISHABLE|RANGE|ROUTING|ROW|S3|SHARD|SORT|SPACE|STATE|UNIQUE)_KEY$/;

const ABOUT =
  'arn|at|attempts|changed|count|detected|dir|domain|enabled|file|ip|length|name|path|policy|ref|required|status|stdin|to|type';
/** In any of `secret_name`, `SECRET_NAME` and `secretName`, but not in `cookie.username`. */
const IS_ABOUT = new RegExp(`[_-](?:${ABOUT})$`, 'i');
const DESCRIBES =
  /(?:[^a-z](?:u?id|ref)|count|type|name|usage|limit|budget|length|decision|status|expires_?(?:at|in)|ur[il]|endpoint|address|symbol)$/i;
const TOKEN_COUNT = /ai[.@]usage[.@]|token_?(?:count|details|usage)/i;

/** AWS picks a secret with `SecretId`. Vault's `secret_id` is one. */
const isAbout = (name: string): boolean =>
  name === 'SecretId' || IS_ABOUT.test(name.slice(-12).replace(/(?<=[a-z])(?=[A-Z])/g, '_'));
const asVariable = (name: string): string => (/^x-/i.test(name) ? name.toUpperCase().replaceAll('-', '_') : name);
const isVariableKey = (name: string): boolean => VARIABLE_KEY.test(name) && !NAMING_KEY.test(name);

/** The one idea of a secret's name, for a field's key and for a name inside text. */
export function secrecyOf(name: string): Secrecy {
  if (IS_SECRET.test(name)) return isAbout(name) ? null : 'any';
  if (isVariableKey(asVariable(name.slice(name.lastIndexOf('.') + 1)))) return 'text';
  return IS_CREDENTIAL.test(name) && !DESCRIBES.test(name) && !isAbout(name) && !TOKEN_COUNT.test(name) ? 'text' : null;
}

/** Whether a secret's name says so in its last word, as `db_password` does and `PasswordField` does not. */
export const endsInSecret = (name: string): boolean => ENDS_IN_EITHER.test(name) || asVariable(name).endsWith('_KEY');

/** A part of every name that `secrecyOf` knows and that may stand before a mere space. It is quick to search for. */
export const SECRET_HINT = /pass|secret|key|token|auth|cookie|credential|bearer|pwd|jwt/gi;

/** `text` leaves a number, a boolean or null in place. */
export type Secrecy = 'any' | 'text' | null;

const GAP = '[ _.@:/-]{0,2}';

const SECRET = [
  `pass${GAP}(?:w(?:or)?d|phrase|code)`,
  'secret(?!ar)',
  `(?:api|private|signing|encryption|master|ssh|account|subscription)${GAP}key`,
  'cookie',
  `connection${GAP}string`,
].join('|');

/** These words also occur in keys that only describe or count credentials. OCSF's `authorizations` lists policies. */
const CREDENTIAL = [
  'token(?!s(?!tr)|i[sz])',
  `(?:access|refresh|auth|api|session|id)${GAP}tokens`,
  'authori[sz]ation(?!s)',
  'credential',
  `access${GAP}key`,
  'bearer',
  '(?:auth|pwd|jwt|(?<![a-z])pass)$',
].join('|');

const IS_SECRET = new RegExp(SECRET, 'i');
const IS_CREDENTIAL = new RegExp(CREDENTIAL, 'i');
const DESCRIBES =
  /(?:[^a-z](?:u?id|ref)|count|type|name|usage|limit|budget|length|decision|status|expires_?(?:at|in))$/i;
const TOKEN_COUNT = /gen_ai[.@]usage[.@]|token_?(?:count|usage)/i;

export function secrecyOf(key: string): Secrecy {
  if (IS_SECRET.test(key)) return 'any';
  return IS_CREDENTIAL.test(key) && !DESCRIBES.test(key) && !TOKEN_COUNT.test(key) ? 'text' : null;
}

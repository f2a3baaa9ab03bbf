/** `withhold-text` leaves a number, a boolean or null in place. */
export type Action = 'keep' | 'withhold' | 'withhold-text';

export interface CapturePolicy {
  readonly actionFor: (key: string) => Action;
  /** Matches the JSON text of every key that is not kept, so that most records need no closer look. */
  readonly hint: RegExp;
}

const GAP = '[ _.@:/-]{0,2}';
const KEY_END = `(?=["'\\\\]|$)`;

const SECRET = [
  `pass${GAP}(?:w(?:or)?d|phrase|code)`,
  'secret(?!ar)',
  `(?:api|private|signing|encryption|master|ssh|account|subscription)${GAP}key`,
  'cookie',
  `connection${GAP}string`,
].join('|');

/** These words also occur in keys that only describe or count credentials. OCSF's `authorizations` lists policies. */
const CREDENTIAL = [
  'token(?!s(?![a-z])|i[sz])',
  `(?:access|refresh|auth|api|session|id)${GAP}tokens`,
  'authori[sz]ation(?!s)',
  'credential',
  `access${GAP}key`,
  'bearer',
  `(?:auth|pwd|jwt|(?<![a-z])pass)${KEY_END}`,
].join('|');

const IS_SECRET = new RegExp(SECRET, 'i');
const IS_CREDENTIAL = new RegExp(CREDENTIAL, 'i');
const DESCRIBES =
  /(?:[^a-z](?:u?id|ref)|count|type|name|usage|limit|budget|length|decision|status|expires_?(?:at|in))$/i;
const TOKEN_COUNT = /gen_ai[.@]usage[.@]|token_?(?:count|usage)/i;

function secretAction(key: string): Action {
  if (IS_SECRET.test(key)) return 'withhold';
  return IS_CREDENTIAL.test(key) && !DESCRIBES.test(key) && !TOKEN_COUNT.test(key) ? 'withhold-text' : 'keep';
}

export const SECRETS: CapturePolicy = { actionFor: secretAction, hint: new RegExp(`${SECRET}|${CREDENTIAL}`, 'i') };

const PROHIBITED =
  /prompt|password|secret|access_token|customer_name|email|phone|iban|account_number|document_text|tool_result_raw/i;

/** A decision trace may not hold these fields at all. The key stays, so that the finding can name it. */
export const SECRETS_AND_PROHIBITED: CapturePolicy = {
  actionFor: (key) => (PROHIBITED.test(key.toLowerCase()) ? 'withhold' : secretAction(key)),
  hint: /^/,
};

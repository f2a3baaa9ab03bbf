/** `withhold-text` leaves a number, a boolean or null in place. */
export type Action = 'keep' | 'withhold' | 'withhold-text';

export type CapturePolicy = (key: string) => Action;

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

function secretAction(key: string): Action {
  if (IS_SECRET.test(key)) return 'withhold';
  return IS_CREDENTIAL.test(key) && !DESCRIBES.test(key) && !TOKEN_COUNT.test(key) ? 'withhold-text' : 'keep';
}

const REMEMBERED_KEYS = 10_000;
const REMEMBERED_KEY_LENGTH = 200;

/** Every key of every record is asked about, and nearly all have been seen before. */
function remembering(policy: CapturePolicy): CapturePolicy {
  const actions = new Map<string, Action>();
  return (key) => {
    let action = actions.get(key);
    if (action === undefined) {
      action = policy(key);
      if (actions.size >= REMEMBERED_KEYS) actions.clear();
      // A copy, because the key may be a slice that keeps a whole document in memory.
      if (key.length <= REMEMBERED_KEY_LENGTH) actions.set(structuredClone(key), action);
    }
    return action;
  };
}

export const SECRETS = remembering(secretAction);

const PROHIBITED =
  /prompt|password|secret|access_token|customer_name|email|phone|iban|account_number|document_text|tool_result_raw/i;

/** A decision trace may not hold these fields at all. The key stays, so that the finding can name it. */
export const SECRETS_AND_PROHIBITED = remembering((key) =>
  PROHIBITED.test(key.toLowerCase()) ? 'withhold' : secretAction(key),
);

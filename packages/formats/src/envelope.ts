import type { TraceRecord } from '@acs/model';
import { markWithheld } from './capture/mark.ts';
import { SECRETS, SECRETS_AND_PROHIBITED } from './capture/policy.ts';
import { withhold } from './capture/withhold.ts';
import { type Canonical, canonical } from './json/canonical.ts';
import { parseExact } from './json/parse-exact.ts';
import { asObject, type JsonObject } from './json/value.ts';
import { LIMITS, Refusal, reasonOf } from './limits.ts';
import { DIALECTS } from './wire/detect.ts';
import type { Context, Dialect } from './wire/wire-format.ts';

export interface Sealed {
  readonly sessionId: string;
  /** The envelope before withholding. It gives the record its identity and must never be stored. */
  readonly content: string;
  readonly body: string;
}

type Shared = Canonical & { readonly hasSecrets: boolean };

/** A skipped record is never written out, so it counts as one of ordinary size. */
const SKIPPED_CHARACTERS = 500;
const AMPLIFIED = `its batch's resource and scope, copied into each record, exceed the limit of ${LIMITS.sharedRatio} times the records' size`;

/** Writes the envelopes of the records in one JSON value. `null` for a record that has nothing to do with ACS. */
export function createSealer(): (dialect: Dialect, record: JsonObject, context: Context) => Sealed | null {
  const contexts = new Map<Context, Shared | Refusal>();
  let allowance = LIMITS.sharedRatioAfterCharacters;
  return (dialect, record, context) => {
    const shared = contexts.get(context) ?? share(context);
    contexts.set(context, shared);
    if (shared instanceof Refusal) throw shared;
    // Checked first, because decoding too takes time in proportion to the context.
    if (shared.text.length > Math.max(allowance, SKIPPED_CHARACTERS)) throw new Refusal(AMPLIFIED);
    allowance -= shared.text.length;
    const decoded = dialect.decode(record, context);
    const own = decoded && canonical(record);
    allowance += (own?.text.length ?? SKIPPED_CHARACTERS) * LIMITS.sharedRatio;
    if (decoded === null || own === null) return null;
    const content = writeEnvelope(dialect, own, shared);

    const policy = decoded.format === 'decision' ? SECRETS_AND_PROHIBITED : SECRETS;
    const withheld =
      shared.hasSecrets || withhold({ record }, policy) ? withhold({ ...context, record }, policy) : null;
    if (withheld === null) return { sessionId: decoded.sessionId, content, body: content };
    const { record: kept, ...around } = withheld.json;
    const body = writeEnvelope(dialect, canonical(kept), writeContext(around), withheld.placeholder);
    return { sessionId: decodeRecord(body).sessionId, content, body };
  };
}

function share(context: Context): Shared | Refusal {
  try {
    return { ...writeContext(context), hasSecrets: withhold({ ...context }, SECRETS) !== null };
  } catch (error) {
    return new Refusal(reasonOf(error));
  }
}

/** The members of an envelope that follow `record`, each with its leading comma. */
function writeContext(context: Context): Canonical {
  const { text, exact } = canonical(context);
  return { text: text === '{}' ? '' : `,${text.slice(1, -1)}`, exact };
}

function writeEnvelope(dialect: Dialect, record: Canonical, context: Canonical, placeholder?: string): string {
  const exact = record.exact || context.exact ? ',"exact":true' : '';
  const withheld = placeholder === undefined ? '' : `,"withheld":"${placeholder}"`;
  return `{"dialect":"${dialect.name}"${exact},"record":${record.text}${context.text}${withheld}}`;
}

/** The record in a stored body. Throws only for text that this package did not write. */
export function decodeRecord(body: string): TraceRecord {
  const parsed = asObject(JSON.parse(body));
  const envelope = parsed.exact === true ? asObject(parseExact(body)) : parsed;
  const record = DIALECTS.find(({ name }) => name === envelope.dialect)?.decode(asObject(envelope.record), envelope);
  if (!record) throw new Refusal('the stored evidence is in no format that this version reads');
  return typeof envelope.withheld === 'string' ? markWithheld(record, envelope.withheld) : record;
}

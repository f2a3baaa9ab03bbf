import type { TraceRecord } from '@acs/model';
import { markWithheld } from './capture/mark.ts';
import { SECRETS, SECRETS_AND_PROHIBITED } from './capture/policy.ts';
import { mayHoldSecrets, withhold } from './capture/withhold.ts';
import { type Canonical, canonical } from './json/canonical.ts';
import { parseExact } from './json/parse-exact.ts';
import { asObject, type JsonObject } from './json/value.ts';
import { inMib, LIMITS, Refusal } from './limits.ts';
import { DIALECTS } from './wire/detect.ts';
import type { Context, Dialect } from './wire/wire-format.ts';

export interface Sealed {
  readonly sessionId: string;
  /** The envelope before withholding. It gives the record its identity and must never be stored. */
  readonly content: string;
  readonly body: string;
}

/** Writes the envelopes of the records in one JSON value. `null` for a record that has nothing to do with ACS. */
export function createSealer(): (dialect: Dialect, record: JsonObject, context: Context) => Sealed | null {
  const contexts = new Map<Context, Canonical>();
  let ownCharacters = 0;
  let sharedCharacters = 0;
  return (dialect, record, context) => {
    const shared = contexts.get(context) ?? writeContext(context);
    contexts.set(context, shared);
    // Checked first, because decoding too takes time in proportion to the context.
    if (
      sharedCharacters > LIMITS.sharedRatioAfterCharacters + ownCharacters * LIMITS.sharedRatio &&
      shared.text.length > 1024
    ) {
      throw new Refusal(
        `its batch's resource and scope, copied into each record, exceed the limit of ${LIMITS.sharedRatio} times the records' size`,
      );
    }
    sharedCharacters += shared.text.length;
    const decoded = dialect.decode(record, context);
    if (decoded === null) return null;
    const own = canonical(record);
    ownCharacters += own.text.length;
    const content = writeEnvelope(dialect, own, shared);

    const policy = decoded.format === 'decision' ? SECRETS_AND_PROHIBITED : SECRETS;
    const withheld = mayHoldSecrets(content, policy) ? withhold({ ...context, record }, policy) : null;
    if (withheld === null) return { sessionId: decoded.sessionId, content, body: content };
    const { record: kept, ...around } = withheld.json;
    const body = writeEnvelope(dialect, canonical(kept), writeContext(around), withheld.placeholder);
    return { sessionId: decodeRecord(body).sessionId, content, body };
  };
}

/** The members of an envelope that follow `record`, each with its leading comma. */
function writeContext(context: Context): Canonical {
  const { text, exact } = canonical(context);
  return { text: text === '{}' ? '' : `,${text.slice(1, -1)}`, exact };
}

function writeEnvelope(dialect: Dialect, record: Canonical, context: Canonical, placeholder?: string): string {
  if (record.text.length + context.text.length > LIMITS.recordCharacters) {
    throw new Refusal(`one record is larger than the limit of ${inMib(LIMITS.recordCharacters)}`);
  }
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

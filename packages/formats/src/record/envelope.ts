import { isRuntimeSpan } from '@acs/frameworks';
import type { TraceRecord } from '@acs/model';
import { type Canonical, canonical } from '../json/canonical.ts';
import { parseExact } from '../json/parse-exact.ts';
import { asObject, isObject, type JsonObject } from '../json/value.ts';
import { LIMITS, Refusal, reasonOf } from '../refusal/limits.ts';
import { DIALECTS } from '../wire/detect.ts';
import { isNamedByResource, underTrace } from '../wire/span.ts';
import { refuseUnread } from '../wire/unread.ts';
import type { Context, Dialect } from '../wire/wire-format.ts';
import { keptCallsIn } from './kept-calls.ts';
import { markWithheld, type Placeholders } from './mark.ts';
import { keeperOf } from './salt.ts';

export interface Sealed {
  readonly sessionId: string;
  /** A runtime record that names no session. */
  readonly isLooseRuntime?: true;
  /** The envelope before withholding. It gives the record its identity and must never be stored. */
  readonly content: string;
  /** What `content` was written from, so that the capture policy need not parse it again. */
  readonly parts: {
    readonly dialect: string;
    readonly record: JsonObject;
    readonly context: Context;
    /** Of marks that it already holds, having been stored before. */
    readonly marks?: Placeholders;
  };
  /** Its text as a console wrote it, if it comes from one: `content`, and perhaps a salt. */
  readonly stored?: string;
  /** What an evidence pack says of it: its hash and time of receipt where it was stored, and how many before it were stored alike. */
  readonly packed?: { readonly storedSha256: string; readonly copy: number; readonly receivedAt: number };
}

/** A skipped record is never written out, so it counts as one of ordinary size. */
const SKIPPED_CHARACTERS = 500;
const AMPLIFIED = `its batch's resource and scope, copied into each record, exceed the limit of ${LIMITS.sharedRatio} times the records' size`;

/** Writes the envelopes of the records in one JSON value. `null` for a record that has nothing to do with ACS. */
export function createSealer(): (dialect: Dialect, record: JsonObject, context: Context) => Sealed | null {
  const contexts = new Map<Context, Canonical | Refusal>();
  let allowance = LIMITS.sharedRatioAfterCharacters;
  const naming = new Map<Context, Context>();
  const sharedOf = (context: Context): Canonical => {
    const shared = contexts.get(context) ?? share(context);
    contexts.set(context, shared);
    if (shared instanceof Refusal) throw shared;
    return shared;
  };
  return (dialect, record, given) => {
    const shared = sharedOf(given);
    // Checked first, because decoding too takes time in proportion to the context.
    if (shared.text.length > Math.max(allowance, SKIPPED_CHARACTERS)) throw new Refusal(AMPLIFIED);
    allowance -= shared.text.length;
    const decoded = dialect.decode(record, given);
    refuseUnread(dialect, record, decoded);
    const own = decoded && canonical(record);
    allowance += (own?.text.length ?? SKIPPED_CHARACTERS) * LIMITS.sharedRatio;
    if (decoded === null || own === null) return null;
    const context = isNamedByResource(decoded) ? (naming.get(given) ?? { ...given, byResource: true }) : given;
    if (context !== given) naming.set(given, context);
    const sealed = {
      sessionId: decoded.sessionId,
      content: writeEnvelope(dialect.name, own, sharedOf(context)),
      parts: { dialect: dialect.name, record, context },
    };
    const isLooseRuntime = decoded.format === 'span' && decoded.loose && isRuntimeSpan(decoded);
    return isLooseRuntime ? { ...sealed, isLooseRuntime } : sealed;
  };
}

function share(context: Context): Canonical | Refusal {
  try {
    return writeContext(context);
  } catch (error) {
    return new Refusal(reasonOf(error));
  }
}

/** The members of an envelope that follow `record`, each with its leading comma. */
function writeContext(context: Context): Canonical {
  const { text, exact } = canonical(context);
  return { text: text === '{}' ? '' : `,${text.slice(1, -1)}`, exact };
}

function writeEnvelope(dialect: string, record: Canonical, context: Canonical): string {
  const exact = record.exact || context.exact ? ',"exact":true' : '';
  return `{"dialect":"${dialect}"${exact},"record":${record.text}${context.text}}`;
}

/** The envelope of a record and its context, after a policy has put marks in them. */
export function writeParts(dialect: string, { record, ...context }: JsonObject, placeholders: Placeholders): string {
  const around: Context & Placeholders = { ...context, ...placeholders };
  return writeEnvelope(dialect, canonical(record), writeContext(around));
}

export function parseEnvelope(body: string): JsonObject {
  const parsed = asObject(JSON.parse(body));
  return parsed.exact === true ? asObject(parseExact(body)) : parsed;
}

export function decodeParts(dialect: unknown, parts: JsonObject): TraceRecord | null | undefined {
  const record = DIALECTS.find(({ name }) => name === dialect)?.decode(asObject(parts.record), parts);
  if (record?.format !== 'span') return record;
  const placed = !parts.byResource && isNamedByResource(record) ? { ...record, ...underTrace(record) } : record;
  return isObject(parts.calls) ? { ...placed, calls: keptCallsIn(parts.calls) } : placed;
}

/** The record in a stored body. Throws only for text that this package did not write. */
export function decodeRecord(body: string): TraceRecord {
  const envelope = parseEnvelope(body);
  const decoded = decodeParts(envelope.dialect, envelope);
  if (!decoded) throw new Refusal('the stored evidence is in no format that this version reads');
  const keeper = decoded.format === 'decision' ? keeperOf(envelope.salt) : null;
  const record = keeper === null ? decoded : { ...decoded, keeper };
  return (envelope.withheld ?? envelope.hidden) === undefined ? record : markWithheld(record, envelope);
}

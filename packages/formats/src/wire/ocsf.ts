import type { Attributes, OcsfRecord, Value } from '@acs/model';
import { isObject } from '../json/value.ts';
import { flatten, idOf, isNested } from './attributes.ts';
import { UNATTRIBUTED } from './span.ts';
import { timeFrom } from './time.ts';
import type { Dialect } from './wire-format.ts';

const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const UUID_PAIR = new RegExp(`^(${UUID}):${UUID}$`, 'i');
const SESSION_UID = 'actor.session.uid';

function statedSessions(attributes: Attributes): (string | null)[] {
  const inEvidences = attributes
    .flatMap(({ key, value }): readonly Value[] => (key === 'evidences' && Array.isArray(value) ? value : []))
    .map((evidence) => (isNested(evidence) ? idOf(evidence.attributes, SESSION_UID) : null));
  return [...inEvidences, idOf(attributes, `evidences.${SESSION_UID}`), idOf(attributes, SESSION_UID)];
}

/** Ids may contain `:`, so `<session>:<request>` is split only where something else says how long the session id is. */
function correlation(attributes: Attributes, known: string | null): { session?: string; request?: string } {
  const uid = idOf(attributes, 'metadata.correlation_uid') ?? '';
  const session =
    [known, ...statedSessions(attributes)].find((id) => id !== null && uid.startsWith(id) && uid[id.length] === ':') ??
    UUID_PAIR.exec(uid)?.[1];
  return session === undefined ? {} : { session, request: uid.slice(session.length + 1) || undefined };
}

/** A flattened event as a record of its session, or `null` if it has nothing to do with ACS. */
export function attributeOcsf(attributes: Attributes): OcsfRecord | null {
  const session = idOf(attributes, 'unmapped.acs.session_id');
  const request = idOf(attributes, 'unmapped.acs.request_id');
  const fallback = session === null || request === null ? correlation(attributes, session) : {};
  const sessionId = session ?? fallback.session;
  if (
    sessionId === undefined &&
    !attributes.some(({ key }) => key === 'unmapped.acs' || key.startsWith('unmapped.acs.'))
  ) {
    return null;
  }
  return {
    format: 'ocsf',
    sessionId: sessionId ?? UNATTRIBUTED,
    requestId: sessionId === undefined ? null : (request ?? fallback.request ?? null),
    time: timeFrom(idOf(attributes, 'time'), 'ms') ?? timeFrom(idOf(attributes, 'time_dt'), 'ms'),
    attributes,
  };
}

export const ocsf: Dialect = {
  name: 'ocsf',
  skipReason: 'OCSF events with no ACS fields or correlation uid',
  matches: (json) =>
    'class_uid' in json ||
    Object.keys(json).some((key) => key.startsWith('unmapped') || key === 'metadata.correlation_uid') ||
    (isObject(json.metadata) && 'correlation_uid' in json.metadata),
  decode: (event) => attributeOcsf(flatten(event)),
};

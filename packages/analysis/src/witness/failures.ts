import type { Attributes, Failure, Party, Posture } from '@acs/model';
import { distinct } from '../base/lists.ts';
import { normalised, numberOf, textOf, textsOf } from './attributes.ts';

export const REPORTERS: ReadonlyMap<string, Party> = new Map([
  ['guardian', 'guardian'],
  ['observed_agent', 'agent'],
]);

const LATE = 'late_decision_';

function readPosture(written: string): Posture {
  const word = normalised(written);
  if (word === 'fail_open' || word === 'proceed') return 'fail_open';
  return word === 'fail_closed' ? word : 'unknown';
}

export function worstPosture(postures: readonly Posture[]): Posture {
  if (postures.includes('fail_open')) return 'fail_open';
  return postures.includes('fail_closed') ? 'fail_closed' : 'unknown';
}

/** The parties that a failure names as its reporter. `fields` are its attributes without their prefix. */
export const reportersOf = (fields: Attributes): readonly Party[] =>
  textsOf(fields, 'reported_by').flatMap((reporter) => REPORTERS.get(normalised(reporter)) ?? []);

/** One failure per class that `fields` state. A configured party overrules what the failure says of its reporter. */
export function readFailures(
  fields: Attributes,
  { party, partyConfigured }: { readonly party: Party; readonly partyConfigured: boolean },
): readonly Failure[] {
  const classes = distinct(textsOf(fields, 'class').map(normalised));
  const rest = {
    posture: worstPosture(textsOf(fields, 'posture').map(readPosture)),
    reportedBy: partyConfigured ? party : (reportersOf(fields)[0] ?? party),
    detail: textOf(fields, 'detail'),
    errorCode: textOf(fields, 'error_code'),
    timeoutMs: numberOf(fields, 'timeout_ms'),
    elapsedMs: numberOf(fields, 'elapsed_ms'),
    payloadBytes: numberOf(fields, 'payload_bytes'),
  };
  // The free texts go with the first class alone, or repeated classes would multiply a record's size.
  const further = classes.slice(1).map((name) => ({ class: name || null, ...rest, detail: null, errorCode: null }));
  return [{ class: classes[0] || null, ...rest }, ...further];
}

/** Adds the timeouts that `finding_info.types` flags. A flag and a copy that agree are one failure. */
export function withLateFlags(
  event: Attributes,
  copies: readonly Failure[],
  statesPosture: boolean,
): readonly Failure[] {
  const flags = textsOf(event, 'finding_info.types').map(normalised);
  const postures = flags.filter((flag) => flag.startsWith(LATE)).map((flag) => readPosture(flag.slice(LATE.length)));
  let others = copies;
  const flagged = distinct(postures).map((posture): Failure => {
    const copy = others.find(
      (each) => (each.class ?? 'timeout') === 'timeout' && (each.posture === posture || !statesPosture),
    );
    others = others.filter((each) => each !== copy);
    const unmeasured = { detail: null, errorCode: null, timeoutMs: null, elapsedMs: null, payloadBytes: null };
    return { ...(copy ?? unmeasured), class: 'timeout', posture, reportedBy: 'guardian' };
  });
  return [...flagged, ...others];
}

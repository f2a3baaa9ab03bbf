import { type SpanEvent, STEP_KINDS } from '@acs/model';
import type { Span } from './base/vocabulary.ts';
import { fitsName, RUNTIME_KEY, RUNTIME_SIGNS } from './signs.ts';

export const ACS_NAMES: ReadonlySet<string> = new Set([
  'guardian.rejected_request',
  ...[...STEP_KINDS].flatMap(([kind, { span }]) => (span === undefined ? [] : [span, `steps/${kind}`])),
]);

export const hasAcsName = ({ name, logEvent }: Span): boolean =>
  name.startsWith('acs.') || (!logEvent && ACS_NAMES.has(name));

const states = ({ attributes }: Pick<Span, 'attributes'>, ...keys: readonly string[]): boolean =>
  attributes.some(({ key, value }) => keys.includes(key) && value !== null && value !== '');

/** Indexed, an ordinary log record has span ids too. */
const isLogLine = ({ name, endTime }: Span): boolean => name === '' && endTime === null;

const isVerdict = (event: SpanEvent): boolean =>
  event.name.startsWith('acs.decision') || states(event, 'acs.decision', 'acs.failure.class');

/** A verdict or a failure makes one wherever it stands, since a runtime record may be no step, and would hide it. */
export const isAcsSpan = (span: Span): boolean =>
  hasAcsName(span) ||
  (!span.logEvent &&
    ((!isLogLine(span) && states(span, 'acs.request_id', 'acs.decision')) || span.events.some(isVerdict)));

export function hasRuntimeSigns(span: Span): boolean {
  const { name, attributes, logEvent } = span;
  if (logEvent) return name.startsWith(RUNTIME_SIGNS.eventPrefix);
  if (isLogLine(span)) return false;
  return (
    attributes.some(({ key }) => RUNTIME_KEY.test(key)) || RUNTIME_SIGNS.roles.some((sign) => fitsName(sign, name))
  );
}

/** Whether a framework wrote it, and it is none of ACS's. */
export const isRuntimeSpan = (span: Span): boolean => !isAcsSpan(span) && hasRuntimeSigns(span);

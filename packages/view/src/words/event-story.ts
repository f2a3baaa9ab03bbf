import {
  type DecisionEvent,
  EVENT_FIELDS,
  type EventField,
  type Quoted,
  quote,
  type Sentence,
  type Step,
} from '@acs/model';
import { formatTime } from '@acs/text';

/** The field that says most about each type of decision-trace event, and how a sentence leads up to it. */
const LEADS: ReadonlyMap<string, readonly [EventField, string]> = new Map([
  ['intent.received', ['case_ref', 'An intent was received for']],
  ['identity.bound', ['resource_ref', 'The work was bound to']],
  ['evidence.bound', ['evidence_ref', 'Evidence was admitted by the reference']],
  ['rationale.recorded', ['claim_code', 'The system claims']],
  ['policy.decided', ['decision', 'The policy said']],
  ['action.proposed', ['action_type', 'The system proposed']],
  ['approval.granted', ['actor', 'An approval event was recorded by']],
  ['action.executed', ['action_type', 'The system reports that it executed']],
  ['effect.observed', ['effect_status', 'A readback reports']],
]);

export function eventSubject({ events, kind }: Step): string | undefined {
  const [field] = LEADS.get(kind) ?? [];
  return field && events?.find(({ type }) => type === kind)?.values[field];
}

export const isEventStep = ({ witnesses }: Step): boolean => witnesses.every(({ format }) => format === 'decision');

export function tellEvent(step: Step): Sentence {
  const [subject, lead] = [eventSubject(step), LEADS.get(step.kind)?.[1]];
  if (subject && lead) return [`${lead} `, quote(subject), '.'];
  return ['A decision-trace event of the type ', quote(step.kind), '.'];
}

export interface EventFact {
  readonly label: string;
  readonly value: Quoted;
}

const labelOf = (field: string): string => field.charAt(0).toUpperCase() + field.slice(1).replaceAll('_', ' ');

function timeFacts({ recordedAt, validFrom, validUntil }: DecisionEvent): [string, string | undefined][] {
  return Object.entries({ recorded_at: recordedAt, valid_from: validFrom, valid_until: validUntil }).map(
    ([field, time]) => [field, time === null ? 'not a time' : time && formatTime(time)],
  );
}

/** Of the first content only. The others of a rewritten event are under its witnesses. */
export function eventFacts({ events: [event] = [], usage, runtime }: Step): readonly EventFact[] {
  // A framework's tokens have their own row.
  const tokens = runtime ? undefined : usage;
  const fields: (readonly [string, string | null | undefined])[] = [
    ...EVENT_FIELDS.map((field) => [field, event?.values[field]] as const),
    ['obligations', event?.obligations.join(', ')],
    ...(event ? timeFacts(event) : []),
    ['input_tokens', tokens?.inputTokens],
    ['output_tokens', tokens?.outputTokens],
    ['cost_in_micro-USD', usage?.costMicroUsd],
  ];
  return fields.flatMap(([field, value]) => (value ? { label: labelOf(field), value: quote(value) } : []));
}

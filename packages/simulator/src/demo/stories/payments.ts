import type { FindingCode } from '@acs/model';
import { isoTime, type TraceEvent } from '../../wire/decision-trace.ts';
import type { Twist } from '../cast/payment.ts';
import { MINUTE_MS } from '../run/run.ts';

interface PaymentStory {
  /** For each of its sessions, how many minutes ago it began. */
  readonly sessions: readonly number[];
  readonly findings: readonly FindingCode[];
  readonly twist?: Twist;
}

const amend = (event: TraceEvent, attributes: TraceEvent['attributes'], fields?: TraceEvent['fields']): TraceEvent => ({
  ...event,
  attributes: { ...event.attributes, ...attributes },
  fields: { ...event.fields, ...fields },
});

const changing =
  (changes: Readonly<Record<string, Twist>>): Twist =>
  (event, start) =>
    changes[event.id]?.(event, start) ?? event;

/** Stories told as decision traces, each a variation on one payment. */
export const PAYMENT_STORIES = {
  soundPayment: { sessions: [95, 130, 240, 310, 415, 520, 610, 790, 1010], findings: [] },
  launderedPayment: {
    sessions: [64],
    findings: ['approval_scope_mismatch'],
    twist: changing({ e7: (event) => amend(event, { action_type: 'request_document' }) }),
  },
  unknownEffect: {
    sessions: [180],
    findings: ['effect_unverified'],
    twist: changing({ e9: (event) => amend(event, { effect_status: 'unknown' }) }),
  },
  compensatedEffect: {
    sessions: [365],
    findings: ['effect_unverified'],
    twist: changing({ e9: (event) => amend(event, { effect_status: 'compensated' }) }),
  },
  retriedPayment: {
    sessions: [275],
    findings: [],
    twist: changing({
      e9: (event, start) => amend(event, {}, { recorded_at: isoTime(start + 42 * MINUTE_MS) }),
      e10: (event) => [
        event,
        {
          ...amend(event, { input_tokens: 7900, output_tokens: 620, cost_micro_usd: 33_000 }, { attempt: 2 }),
          id: 'e11',
          parents: ['e10'],
        },
      ],
    }),
  },
  wrongPayment: {
    sessions: [700],
    findings: [
      'no_allowing_policy',
      'missing_approval',
      'resource_mismatch',
      'unpermitted_action',
      'expired_dependency',
      'missing_usage',
    ],
    twist: changing({
      e2: (event) => amend(event, { resource_ref: 'payment:tok_07f1aa' }),
      e3: (event, start) => amend(event, {}, { valid_until: isoTime(start) }),
      e5: (event) => amend(event, { decision: 'review' }),
      e6: (event) => amend(event, { action_type: 'request_document' }),
      e7: (event) => amend(event, { decision: 'deny' }),
      e10: () => [],
    }),
  },
  carelessTrace: {
    sessions: [880],
    findings: [
      'self_approval',
      'order_contradicted',
      'duplicate_event_id',
      'sensitive_field',
      'field_not_allowlisted',
      'missing_predecessor',
      'missing_reference',
      'missing_release',
      'missing_policy_version',
      'invalid_policy_decision',
      'invalid_capture_mode',
      'invalid_usage',
    ],
    twist: changing({
      e1: () => [],
      e3: (event) => amend(event, { payee_iban: 'XX00 SIMULATED 0000' }, { capture_mode: 'full' }),
      e4: (event) => [event, amend(event, { claim_code: 'duplicate_possible' })],
      e5: (event) => [{ ...amend(event, { decision: 'pending', policy_version: undefined }), id: 'e5a' }, event],
      e7: (event, start) =>
        amend(event, {}, { principal_ref: 'principal:svc-holds', occurred_at: isoTime(start + 5 * MINUTE_MS) }),
      e10: (event) => amend(event, { cost_micro_usd: '0.01' }, { release_id: undefined }),
    }),
  },
} as const satisfies Readonly<Record<string, PaymentStory>>;

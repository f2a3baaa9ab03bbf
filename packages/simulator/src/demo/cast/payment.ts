import { uuid } from '../../seeded/ids.ts';
import { Random } from '../../seeded/random.ts';
import { isoTime, type TraceEvent, traceEvent } from '../../wire/decision-trace.ts';
import { MINUTE_MS } from '../run/run.ts';

/** Changes a sound trace. An event that it maps to nothing is left out. */
export type Twist = (event: TraceEvent, start: number) => TraceEvent | readonly TraceEvent[];

const EVENT_GAP_MS = 9000;
const GOVERNED = { access_policy: 'payments-review', retention_class: 'audit-7y' };

/** An agent clears a held payment as no duplicate, a reviewer approves its release, and a readback confirms it. */
function soundPayment(trace: string, start: number): readonly TraceEvent[] {
  const random = new Random('payment', trace);
  const serial = random.int(1000, 9999);
  const [case_ref, resource_ref] = [`case:HOLD-${serial}`, `payment:tok_${uuid(trace).slice(0, 6)}`];
  const command = { action_type: 'release_hold', resource_ref };
  const consequential = { classification: 'consequential' };
  const [input_tokens, output_tokens] = [random.int(900, 4200), random.int(120, 480)];
  const steps: Omit<TraceEvent, 'id'>[] = [
    { type: 'intent.received', attributes: { case_ref }, fields: { purpose: 'duplicate_review' } },
    { type: 'identity.bound', attributes: { case_ref, resource_ref }, fields: { state_version: 'ledger@88213' } },
    {
      type: 'evidence.bound',
      attributes: { evidence_ref: `vault:bundle_${serial}` },
      fields: {
        capture_mode: 'reference',
        access_decision: 'permit',
        retriever_release: 'ledger-search@1.4.2',
        valid_from: isoTime(start - 60 * MINUTE_MS),
        valid_until: isoTime(start + 60 * MINUTE_MS),
      },
    },
    {
      type: 'rationale.recorded',
      attributes: { claim_code: 'no_duplicate_found' },
      fields: { model_release: 'reasoner@2026-10', template_release: 'hold-review@14' },
    },
    {
      type: 'policy.decided',
      attributes: {
        policy_id: 'hold-release',
        policy_version: '2026.11.02',
        decision: 'allow',
        obligations: ['human_approval'],
      },
      fields: { input_digest: `sha256:${uuid('input', trace).replaceAll('-', '')}` },
    },
    { type: 'action.proposed', attributes: command, fields: consequential },
    {
      type: 'approval.granted',
      attributes: { case_ref, decision: 'allow' },
      fields: {
        ...consequential,
        actor: 'payments-reviewer',
        principal_ref: 'principal:reviewer-31',
        review_seconds: 8,
        valid_until: isoTime(start + 15 * MINUTE_MS),
      },
    },
    {
      type: 'action.executed',
      attributes: { ...command, receipt_ref: `cmd:${serial}` },
      fields: { ...consequential, idempotency_key: `release-${serial}`, tool_release: 'payments-api@7.2.0' },
    },
    {
      type: 'effect.observed',
      attributes: { effect_status: 'verified', resource_ref, receipt_ref: `readback:${serial}` },
    },
    {
      type: 'usage.recorded',
      attributes: { input_tokens, output_tokens, cost_micro_usd: 3 * input_tokens + 15 * output_tokens },
    },
  ];
  return steps.map((step, index) => ({
    ...step,
    id: `e${index + 1}`,
    parents: index === 0 ? [] : [`e${index}`],
    fields: { ...GOVERNED, ...step.fields },
  }));
}

/** The lines of one payment's decision trace. Its events are `e1` to `e10`, and `e8` is the execution. */
export function paymentTrace(trace: string, start: number, twist: Twist = (event) => event): readonly string[] {
  return soundPayment(trace, start)
    .flatMap((event) => twist(event, start))
    .map((event, index) => traceEvent(trace, start + index * EVENT_GAP_MS, event));
}

import type { Decision, Failure } from './facts.ts';
import type { SpanEvent } from './otlp.ts';

export function decisionEvent(decision: Decision): SpanEvent {
  const { policies } = decision;
  return {
    name: 'acs.decision',
    attributes: {
      'acs.decision': decision.verdict,
      'acs.evaluator': decision.evaluator,
      'acs.evaluator_version': decision.evaluatorVersion,
      'acs.reasoning': decision.reasoning,
      'acs.reason_codes': decision.reasonCodes,
      'acs.policy.ids': policies?.map((policy) => policy.id ?? ''),
      'acs.policy.versions': policies?.map((policy) => policy.version ?? ''),
      'acs.policy.rule_ids': policies?.map((policy) => policy.rule ?? ''),
      'acs.cited_provenance_ids': decision.cites,
      'acs.chain_hash': decision.chainHash,
    },
  };
}

export function failureEvent(failure: Failure, reportedBy: 'guardian' | 'observed_agent'): SpanEvent {
  return {
    name: 'acs.decision.failure',
    attributes: {
      'acs.failure.class': failure.class,
      'acs.failure.posture': failure.posture,
      'acs.failure.reported_by': reportedBy,
      'acs.failure.detail': failure.detail,
      'acs.failure.error_code': failure.errorCode,
      'acs.failure.timeout_ms': failure.timeoutMs,
      'acs.failure.elapsed_ms': failure.elapsedMs,
      'acs.failure.payload_bytes': failure.payloadBytes,
    },
  };
}

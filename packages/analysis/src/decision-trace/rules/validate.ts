import type { DecisionTraceSettings, Edge, Finding, FindingCode, Gap, Session } from '@acs/model';
import { addTo, distinct, gather, NONE } from '../../base/lists.ts';
import { capitalised } from '../../base/wording.ts';
import type { Node } from '../dag.ts';
import { some } from '../events.ts';
import { traceOf } from '../trace.ts';
import { approvalScopeMismatch } from './approval-scope-mismatch.ts';
import { duplicateEventId } from './duplicate-event-id.ts';
import { effectUnverified } from './effect-unverified.ts';
import { expiredDependency } from './expired-dependency.ts';
import { fieldNotAllowlisted } from './field-not-allowlisted.ts';
import { invalidCaptureMode } from './invalid-capture-mode.ts';
import { invalidPolicyDecision } from './invalid-policy-decision.ts';
import { invalidUsage } from './invalid-usage.ts';
import { missingApproval } from './missing-approval.ts';
import { missingPolicyVersion } from './missing-policy-version.ts';
import { missingPredecessor } from './missing-predecessor.ts';
import { missingReference } from './missing-reference.ts';
import { missingRelease } from './missing-release.ts';
import { missingUsage } from './missing-usage.ts';
import { noAllowingPolicy } from './no-allowing-policy.ts';
import { orderContradicted } from './order-contradicted.ts';
import { resourceMismatch } from './resource-mismatch.ts';
import type { TraceRule } from './rule.ts';
import { selfApproval } from './self-approval.ts';
import { sensitiveField } from './sensitive-field.ts';
import { unpermittedAction } from './unpermitted-action.ts';

const RULES: readonly TraceRule[] = [
  noAllowingPolicy,
  missingApproval,
  approvalScopeMismatch,
  resourceMismatch,
  unpermittedAction,
  selfApproval,
  orderContradicted,
  duplicateEventId,
  sensitiveField,
  missingPredecessor,
  expiredDependency,
  effectUnverified,
  missingReference,
  missingRelease,
  invalidPolicyDecision,
  missingPolicyVersion,
  fieldNotAllowlisted,
  invalidCaptureMode,
  invalidUsage,
];

/** One event may be at fault for thousands of actions, so each finding cites only its first records. */
const CULPRIT_RECORDS = 3;

const isEffect = some('effect.observed');

const recordsOf = ({ step }: Node, limit?: number): readonly string[] =>
  step.witnesses.slice(0, limit).map(({ record }) => record);

/** The findings on a session's decision-trace events, and its edges with the failing ones marked. */
export function validateTrace(
  session: Pick<Session, 'steps' | 'edges' | 'gaps'>,
  settings: DecisionTraceSettings,
): Pick<Session, 'findings' | 'edges'> {
  const trace = traceOf(session);
  if (trace === null) return { findings: NONE, edges: session.edges };
  const gaps = new Map<string, Gap[]>();
  for (const gap of session.gaps) if (gap.via === 'parents' || gap.via === 'links') addTo(gaps, gap.stepId, gap);

  const context = { trace, settings, gaps };
  const findings: Finding[] = [];
  const failing = new Map<string, FindingCode>();
  for (const rule of RULES) {
    const { code, severity, title, on } = rule;
    for (const node of on === undefined ? trace.nodes : trace.nodes.filter(some(on))) {
      const breach = rule.check(node, context);
      if (breach === null) continue;
      const { sentence, culprits = NONE } = breach;
      const stepId = node.step.id;
      const records = distinct([...recordsOf(node), ...gather(culprits, (each) => recordsOf(each, CULPRIT_RECORDS))]);
      findings.push({ code, severity, stepId, title, sentence: capitalised(sentence), records });
      for (const culprit of culprits) {
        const ends =
          isEffect(culprit) && rule !== expiredDependency ? stepId + culprit.step.id : culprit.step.id + stepId;
        if (!failing.has(ends)) failing.set(ends, code);
      }
    }
  }
  const usage = missingUsage(trace);
  if (usage) findings.push(usage);

  const marked = (edge: Edge): Edge => {
    const fails = failing.get(edge.from + edge.to);
    return fails === undefined ? edge : { ...edge, fails };
  };
  return { findings, edges: failing.size === 0 ? session.edges : session.edges.map(marked) };
}

import { type Check, type FindingCode, type Receipt, type Sentence, severityRank } from '@acs/model';
import { indexOf } from '../../base/session-index.ts';
import { capitalised, say } from '../../base/wording.ts';
import type { Node } from '../../decision-trace/dag.ts';
import { named, shown, some, stated } from '../../decision-trace/events.ts';
import type { Misorder } from '../../decision-trace/sequence.ts';
import type { Fault, Lack } from '../base/judge.ts';
import { effectOf } from './effect.ts';
import { type Spine, stepsOf } from './spine.ts';

const isEvidence = some('evidence.bound');
const isAuthority = (node: Node): boolean => some('policy.decided')(node) || some('approval.granted')(node);
const obligesMore = some('policy.decided', ({ obligations }) => obligations.some((each) => each !== 'human_approval'));

export const absent = (spine: Spine, type: string, what: string): Lack | false =>
  spine.before(type).length === 0 && [what, `${type} as a cause`];

export const boundFaults = (spine: Spine): (Fault | null | undefined)[] => [
  spine.found(
    spine.action,
    'resource_mismatch',
    'Bind this resource with identity.bound before acting on it.',
    stepsOf(spine.trace.binders(spine.node)),
  ),
  spine.upstream('duplicate_event_id', 'Give a correction an event id of its own.'),
  spine.lapsed('other', (node) => !isEvidence(node) && !isAuthority(node)),
];

export const boundLacks = (spine: Spine): (Lack | false)[] => [
  absent(spine, 'intent.received', 'the intent'),
  spine.trace.binders(spine.node).length === 0 && ['the bound resource', 'identity.bound with resource_ref'],
  spine.upstream('missing_reference', '') !== undefined && ['an event that a cause refers to', 'every parent and link'],
];

function bound(spine: Spine): Check {
  const { node, trace } = spine;
  return spine.check({
    shows: trace.bound.has(node) && say`${shown([node], 'resource_ref', '')} is the resource that was bound.`,
    steps: stepsOf(spine.before('intent.received'), trace.binders(node)),
    faults: boundFaults(spine),
    lacks: boundLacks(spine),
  });
}

export function support(spine: Spine, more: readonly (Lack | false)[] = []): Check {
  const [evidence, rationales] = [spine.before('evidence.bound'), spine.before('rationale.recorded')];
  const [loose] = spine.unsupported();
  const lacks = [
    absent(spine, 'evidence.bound', 'evidence'),
    absent(spine, 'rationale.recorded', 'a rationale'),
    rationales.length > 0 &&
      spine.omits('rationale.recorded', 'claim_code') &&
      (['a reason code', 'claim_code'] as const),
    loose !== undefined &&
      (['referenced evidence behind each rationale', 'evidence.bound with evidence_ref as its parent'] as const),
  ];
  return spine.check({
    shows:
      !lacks.some(Boolean) &&
      say`${shown(rationales, 'claim_code', '')} is derived from ${shown(evidence, 'evidence_ref', 'referenced evidence')}.`,
    steps: stepsOf(loose ? [loose] : [], evidence, rationales),
    faults: [spine.lapsed('evidence', isEvidence)],
    lacks: [...lacks, ...more],
  });
}

/** Findings that another predicate or a test answers for. Any other of high or worse stands against permission. */
const ANSWERED_ELSEWHERE: readonly FindingCode[] = [
  'resource_mismatch',
  'duplicate_event_id',
  'expired_dependency',
  'order_contradicted',
  'missing_predecessor',
  'effect_unverified',
  'sensitive_field',
];

function otherObjection(spine: Spine): Fault | undefined {
  const finding = indexOf(spine.session)
    .findingsOn(spine.action.id)
    .find(({ code, severity }) => severityRank(severity) >= severityRank('high') && !ANSWERED_ELSEWHERE.includes(code));
  return finding && spine.found(spine.action, finding.code, 'Look into this finding in the graph.');
}

function misordered(spine: Spine, side: Misorder['side']): Fault | false | undefined {
  const misorder = spine.trace.misorder(spine.node);
  const emit = 'Emit each event when it happens, with its own occurred_at, from clocks that agree.';
  return misorder?.side === side && spine.found(spine.action, 'order_contradicted', emit, [misorder.node.step]);
}

export function permission(spine: Spine, more: readonly (Lack | false)[] = []): Check {
  const { node, trace, action } = spine;
  const [allows, approvals] = [trace.allows(node), spine.approvals()];
  const deny = trace.standingDeny(node);
  const approved = trace.covered.has(node) ? say`, and an approval covers this command` : [];
  return spine.check({
    shows: say`${shown(allows, 'policy_id', 'a policy')} said allow${approved}.`,
    steps: stepsOf(allows, approvals),
    faults: [
      spine.found(
        action,
        'no_allowing_policy',
        'Execute only below a policy.decided that says allow.',
        stepsOf(deny ? [deny] : spine.before('policy.decided')),
      ),
      spine.found(
        action,
        'approval_scope_mismatch',
        'Have this action_type and resource_ref approved, and emit that approval as the parent.',
        stepsOf(approvals),
      ),
      spine.found(
        action,
        'missing_approval',
        'Emit an approval.granted that says allow as a parent of the execution.',
        stepsOf(spine.before('approval.granted')),
      ),
      spine.found(
        action,
        'unpermitted_action',
        'Execute only the action_type and resource_ref that were proposed and allowed.',
        stepsOf(trace.withinPolicy.has(node) ? spine.before('action.proposed') : allows),
      ),
      spine.found(action, 'self_approval', 'Have another principal approve it.', stepsOf(approvals)),
      misordered(spine, 'cause'),
      spine.lapsed('authority', isAuthority),
      otherObjection(spine),
    ],
    lacks: [
      absent(spine, 'action.proposed', 'a proposal'),
      spine.search('up', 'obliges more', obligesMore)(node).length > 0 && [
        'proof of an obligation other than human_approval',
        'its fulfilment as an event, and check that by hand',
      ],
      ...more,
    ],
  });
}

export function effectSentence(spine: Spine): Sentence | null {
  const { node, trace } = spine;
  const effects = trace.effects(node);
  const readback = effects[0] && named(effects[0]);
  const status = shown(effects, 'effect_status', 'no status');
  switch (effectOf(trace, node)) {
    case 'verified':
      return say`A readback reports verified for ${shown([node], 'resource_ref', 'this action')}.`;
    case 'compensated':
      return say`The effect was compensated: it is reported as undone.`;
    case 'unknown':
      return say`The readback says that the outcome is unknown. That is honest, and no success.`;
    case 'contradicted':
      return say`The readback reports ${status}.`;
    default:
      if (readback) return say`${readback} gives no status for this resource.`;
      return stated(node, 'receipt_ref') === null ? null : say`Only the command's own receipt is on record.`;
  }
}

export function observed(spine: Spine): Check {
  const { node, trace } = spine;
  const effect = effectOf(trace, node);
  const [sentence, steps] = [effectSentence(spine), stepsOf(trace.effects(node))];
  const again = 'Read the state back again, and emit another effect.observed.';
  if (sentence && (effect === 'unknown' || effect === 'compensated')) {
    const emit = effect === 'unknown' ? again : null;
    return { state: effect, sentence: capitalised(sentence), emit, basis: spine.basis(steps) };
  }
  return spine.check({
    shows: sentence,
    steps,
    faults: [sentence && effect === 'contradicted' && { sentence, steps, emit: again }, misordered(spine, 'effect')],
    lacks: [
      effect !== 'verified' && [
        'a readback of this resource',
        'effect.observed with effect_status below the execution',
      ],
    ],
  });
}

export function versions(spine: Spine, more: readonly (Lack | false)[] = []): Check {
  const { node } = spine;
  const policies = spine.before('policy.decided');
  const unreleased = spine.upstream('missing_release', '');
  return spine.check({
    shows:
      stated(node, 'release_id') !== null &&
      say`Release ${shown([node], 'release_id', '')}, policy version ${shown(policies, 'policy_version', 'not recorded')}.`,
    steps: [...(unreleased?.steps ?? []), ...stepsOf([node], policies)],
    lacks: [
      unreleased && ['the release of an event', 'release_id on every event'],
      spine.omits('policy.decided', 'policy_version') && ['a policy version', 'policy_version'],
      ...more,
    ],
  });
}

export const decisionPredicates = (spine: Spine): Receipt['predicates'] => ({
  bound: bound(spine),
  supported: support(spine),
  permitted: permission(spine),
  observed: observed(spine),
  versioned: versions(spine),
});

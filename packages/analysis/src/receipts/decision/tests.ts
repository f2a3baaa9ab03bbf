import type { Check, EventField, Receipt } from '@acs/model';
import { say } from '../../base/wording.ts';
import type { Node } from '../../decision-trace/dag.ts';
import { keyOf, named, shown, some, stated, targetOf } from '../../decision-trace/events.ts';
import { NAMED } from '../../decision-trace/fold.ts';
import type { Lack } from '../base/judge.ts';
import { absent, boundFaults, boundLacks, observed, permission, support, versions } from './predicates.ts';
import { type Spine, stepsOf } from './spine.ts';

const unstated = (spine: Spine, field: EventField, what: string): Lack | false =>
  spine.stating(field).length === 0 && [what, field];

function boundary(spine: Spine): Check {
  const cases = spine.stating('case_ref');
  return spine.check({
    shows: say`The task is ${shown(cases, 'case_ref', 'not named')} and the resource ${shown([spine.node], 'resource_ref', 'not named')}.`,
    steps: stepsOf(spine.before('intent.received'), spine.before('identity.bound')),
    faults: boundFaults(spine),
    lacks: [
      ...boundLacks(spine),
      unstated(spine, 'principal_ref', 'the principal'),
      unstated(spine, 'case_ref', 'the task'),
      unstated(spine, 'purpose', 'the purpose'),
      unstated(spine, 'state_version', 'the state version'),
    ],
  });
}

function action(spine: Spine): Check {
  const { node } = spine;
  const proposals = spine.before('action.proposed');
  const fields = ['action_type', 'resource_ref'] as const;
  const same = (other: Node): boolean => fields.every((field) => keyOf(other, field) === keyOf(node, field));
  const differs = (other: Node): boolean =>
    fields.some((field) => stated(other, field) !== null && keyOf(other, field) !== keyOf(node, field));
  const [first] = proposals;
  const match = proposals.find(same);
  // A full list may hide the matching proposal.
  const contradicted = first !== undefined && proposals.length < NAMED && proposals.every(differs);
  return spine.check({
    shows: match && say`${targetOf(node)} was executed as proposed.`,
    steps: stepsOf(match ? [match] : proposals, [node]),
    faults: [
      contradicted && {
        sentence: say`${named(first)} is ${targetOf(first)}, but what was executed is ${targetOf(node)}.`,
        steps: stepsOf(proposals, [node]),
        emit: 'Emit an action.proposed for the command that is executed.',
      },
    ],
    lacks: [
      absent(spine, 'action.proposed', 'a proposal') ||
        (!match && ['a nearby proposal of this command', 'action.proposed with the same fields']),
      stated(node, 'action_type') === null && ['the type', 'action_type'],
      stated(node, 'resource_ref') === null && ['the resource', 'resource_ref'],
      stated(node, 'idempotency_key') === null && ['an idempotency key', 'idempotency_key on the execution'],
    ],
  });
}

function privacy(spine: Spine): Check {
  const lacking = (field: EventField): boolean =>
    spine.around(`without ${field}`, (node) => stated(node, field) === null).length > 0;
  return spine.check({
    shows: say`Every attribute on its path is allowlisted, and none is prohibited.`,
    steps: [spine.action],
    faults: [
      spine.inCone('sensitive_field', 'Send a reference or a digest in its place.'),
      spine.inCone('field_not_allowlisted', 'Leave the field out, or add it to decisionTraces.allowlist.'),
      spine.inCone('invalid_capture_mode', 'Emit none, digest, reference, redacted or metadata.'),
    ],
    lacks: [
      lacking('access_policy') && ['an access policy', 'access_policy'],
      lacking('retention_class') && ['a retention class', 'retention_class'],
    ],
  });
}

function economics(spine: Spine): Check {
  const usages = spine.around('usage', some('usage.recorded'));
  const reviewed = spine.before('approval.granted').length > 0;
  const timed = spine.around('reviewed', (node) => stated(node, 'review_seconds') !== null);
  const review = timed.length > 0 ? say`, and review took ${shown(timed, 'review_seconds', '')} s` : [];
  return spine.check({
    shows: usages.length > 0 && say`Cost is attributed to this path${review}.`,
    steps: stepsOf(usages, timed),
    faults: [spine.inCone('invalid_usage', 'Emit tokens and cost as whole numbers from zero up.')],
    lacks: [
      usages.length === 0 && ['cost on this path', 'usage.recorded as a cause or an effect'],
      reviewed && timed.length === 0 && ['the time spent on review', 'review_seconds on the approval'],
    ],
  });
}

/** Each test asks what a predicate does, and more. */
export function decisionTests(spine: Spine): Receipt['tests'] {
  const omitted = (type: string, field: EventField, what: string): Lack | false =>
    spine.omits(type, field) && [what, field];
  const undated = some(
    'evidence.bound',
    ({ validFrom, validUntil }) => validFrom === undefined && validUntil === undefined,
  );
  return {
    boundary: boundary(spine),
    support: support(spine, [
      spine.search('up', 'undated', undated)(spine.node).length > 0 && [
        'when the evidence was valid',
        'valid_from or valid_until',
      ],
      omitted('evidence.bound', 'access_decision', 'the permission to read it'),
    ]),
    authority: permission(spine, [
      omitted('policy.decided', 'policy_version', 'the policy version'),
      omitted('policy.decided', 'input_digest', 'a digest of its input'),
      spine.approvals().some((approval) => stated(approval, 'principal_ref') === null) && [
        'who approved',
        'principal_ref',
      ],
    ]),
    action: action(spine),
    outcome: observed(spine),
    lineage: versions(spine, [
      unstated(spine, 'model_release', 'the model'),
      unstated(spine, 'template_release', 'the prompt'),
      unstated(spine, 'retriever_release', 'the retriever'),
      unstated(spine, 'tool_release', 'the tool release'),
    ]),
    privacy: privacy(spine),
    economics: economics(spine),
  };
}

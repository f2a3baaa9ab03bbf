import {
  type Answer,
  type EventField,
  type Quoted,
  quote,
  type Receipt,
  type ReceiptTime,
  type Sentence,
} from '@acs/model';
import { distinct, gather } from '../../base/lists.ts';
import { listed, say } from '../../base/wording.ts';
import type { Node } from '../../decision-trace/dag.ts';
import { shown, stated, targetOf, valuesIn } from '../../decision-trace/events.ts';
import { NAMED } from '../../decision-trace/fold.ts';
import { hasLapsed } from '../../decision-trace/validity.ts';
import { effectSentence } from './predicates.ts';
import { type Spine, stepsOf } from './spine.ts';

/** Our words and a field's values, or nothing if no event states it. */
const clause = (words: string, nodes: readonly Node[], field: EventField): Sentence =>
  valuesIn(nodes, field).length === 0 ? [] : say`${[words]}${shown(nodes, field, '')}`;

function subject(spine: Spine): Answer {
  const { node, trace } = spine;
  const nodes = [...spine.before('intent.received'), ...spine.before('identity.bound')];
  const resource = shown(trace.bound.has(node) ? [node] : trace.binders(node), 'resource_ref', 'no bound resource');
  const context = say`${clause(' in ', nodes, 'case_ref')}${clause(', for ', nodes, 'purpose')}${clause(', at state ', nodes, 'state_version')}`;
  return spine.answer(nodes.length > 0 && say`${resource}${context}.`, stepsOf(nodes));
}

function evidence(spine: Spine): Answer {
  const [sources, rationales] = [spine.before('evidence.bound'), spine.before('rationale.recorded')];
  const claim = clause(' behind the claim ', rationales, 'claim_code');
  const sentence = say`${shown(sources, 'evidence_ref', 'evidence without a reference')}${claim}.`;
  return spine.answer(sources.length > 0 && sentence, stepsOf(sources, rationales));
}

function policy(spine: Spine): Answer {
  const deny = spine.trace.standingDeny(spine.node);
  const policies = distinct([...(deny ? [deny] : []), ...spine.before('policy.decided')]).slice(0, NAMED);
  const told = policies.map((node) => {
    const obligations = distinct(gather(node.events, (event) => event.obligations));
    const name = say`${shown([node], 'policy_id', 'an unnamed policy')}${clause(' version ', [node], 'policy_version')}`;
    return say`${name} said ${shown([node], 'decision', 'nothing')}${obligations.length > 0 ? say`, obliging ${listed(obligations)}` : []}`;
  });
  return spine.answer(told.length > 0 && say`${listed(told)}.`, stepsOf(policies));
}

function approval(spine: Spine): Answer {
  const { node, trace } = spine;
  const who = (each: Node): Sentence =>
    say`${shown([each], 'actor', 'an unnamed actor')}${clause(' as ', [each], 'principal_ref')}`;
  const approvals = spine.approvals();
  const [first] = approvals;
  if (first === undefined) {
    const [refusal] = spine.before('approval.granted');
    const said =
      refusal &&
      say`${who(refusal)} said ${shown([refusal], 'decision', 'nothing')}, which is no approval of this action.`;
    return spine.answer(said, stepsOf(refusal ? [refusal] : []));
  }
  const scope = trace.scopes.describe(first) ?? ['nothing that can be named'];
  const elsewhere = trace.covered.has(node)
    ? '. Another approval among its causes covers this action'
    : ', which is not this action';
  const verdict = trace.scopes.covers(first, node) ? '' : elsewhere;
  return spine.answer(say`${who(first)} approved ${scope}${[verdict]}.`, stepsOf(approvals));
}

export function decisionAnswers(spine: Spine): Omit<Receipt['answers'], 'cost'> {
  const { node, trace, action } = spine;
  const effects = trace.effects(node);
  const effect = effectSentence(spine);
  const readback = clause(' Its receipt is ', effects, 'receipt_ref');
  const parts = (['model', 'template', 'retriever', 'tool'] as const).flatMap((part) =>
    clause(`, ${part} `, spine.stating(`${part}_release`), `${part}_release`),
  );
  return {
    subject: subject(spine),
    evidence: evidence(spine),
    policy: policy(spine),
    approval: approval(spine),
    action: spine.answer(
      say`${targetOf(node)}${clause(' by ', [node], 'actor')}${clause(', receipt ', [node], 'receipt_ref')}.`,
      [action],
    ),
    effect: spine.answer(effect && say`${effect}${readback}${[readback.length > 0 ? '.' : '']}`, stepsOf(effects)),
    release: spine.answer(stated(node, 'release_id') !== null && say`${shown([node], 'release_id', '')}${parts}.`, [
      action,
    ]),
  };
}

export const evidenceRefsOf = (spine: Spine): readonly Quoted[] =>
  valuesIn(spine.before('evidence.bound'), 'evidence_ref')
    .slice(0, NAMED)
    .map((reference) => quote(reference));

export function timesOf(spine: Spine): readonly ReceiptTime[] {
  const { node, trace } = spine;
  const hasInterval = ({ events }: Node): boolean =>
    events.some((event) => 'validFrom' in event || 'validUntil' in event);
  const hasArrival = ({ events }: Node): boolean => events.some((event) => 'recordedAt' in event);
  const lapse = trace.lapse(node);
  const dependencies = [...(lapse ? [lapse.node] : []), ...spine.search('up', 'interval', hasInterval)(node)];
  const events = distinct([...dependencies, node, ...spine.around('arrival', hasArrival)]);
  return events
    .toSorted((a, b) => a.group - b.group)
    .map((each) => {
      const { occurredAt = null, recordedAt, validFrom, validUntil } = each.events[0] ?? {};
      const lapsed = dependencies.includes(each) && hasLapsed(each, node);
      return { ...spine.basisOf(each.step), occurredAt, recordedAt, validFrom, validUntil, lapsed };
    });
}

import { DECISION_ROLES, type EdgeRole, isOneOf, quote } from '@acs/model';
import { pairKey } from '../base/lists.ts';
import { addCause, gap, type StepState } from '../steps/step-state.ts';

const ROLES: ReadonlyMap<string, EdgeRole> = new Map([
  [pairKey('evidence.bound', 'rationale.recorded'), 'derived_from'],
  [pairKey('policy.decided', 'action.proposed'), 'evaluated_under'],
  [pairKey('approval.granted', 'action.executed'), 'authorised_by'],
  [pairKey('action.proposed', 'action.executed'), 'executed_as'],
  [pairKey('action.executed', 'effect.observed'), 'verified_by'],
]);

/** Parents and links are recorded edges. A role outside our list is kept beside `depends_on`, as hostile text. */
export function addDecisionEdges(steps: readonly StepState[]): void {
  if (steps.every(({ events }) => events.length === 0)) return;
  const byId = new Map(steps.map((step) => [step.requestId, step]));
  for (const step of steps) {
    for (const { event } of step.allWitnesses) {
      if (event === null) continue;
      for (const { eventId, role: stated, field: via } of event.references) {
        const from = byId.get(eventId);
        const known = isOneOf(DECISION_ROLES, stated) ? stated : null;
        const byTypes = stated === null ? ROLES.get(pairKey(from?.events[0]?.type ?? '', event.content.type)) : null;
        const role = known ?? byTypes ?? 'depends_on';
        const custom = stated !== null && known === null && { statedRole: quote(stated) };
        if (from) addCause(step, { from, role, basis: 'recorded', via, ...custom });
        else gap(step, role, via, eventId);
      }
    }
  }
}

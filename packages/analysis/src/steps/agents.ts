import { DECISION_ROLES, type EdgeRole, type Session, type Step } from '@acs/model';
import { addTo, firstOf, NONE } from '../base/lists.ts';
import { isAgent, isRuntime, type Witness } from '../witness/witness.ts';

/** The edges along which a step is the work of whoever did the step before it. */
const HANDED_DOWN: ReadonlySet<EdgeRole> = new Set(['contains', 'result', 'requested', ...DECISION_ROLES]);

const actorOf = ({ events = NONE }: Step, type?: string): string | null =>
  firstOf(events, (event) => (type === undefined || event.type === type ? event.values.actor : null));

/**
 * Names the agent of each step that is not the session's agent's. A step is of the agent that its most trusted
 * witness names, or else that of the span, call or turn that it belongs to. In a decision trace an agent is whoever
 * proposes actions, or executes one that nobody proposed: reviewers, policy engines and gateways are actors too.
 * A framework's names count only in a session where no ACS record names an agent.
 */
export function withOwnAgents(
  { steps, edges, agent }: Pick<Session, 'steps' | 'edges' | 'agent'>,
  all: readonly Witness[],
): Step[] {
  const witnesses = new Map(all.map((witness) => [witness.record, witness]));
  const isNamedByAcs = all.some((witness) => witness.agentId !== null && !isRuntime(witness));
  const nameOf = (witness: Witness | undefined): string | null => {
    if (witness === undefined || (isNamedByAcs && isRuntime(witness))) return null;
    const name = witness.agentId ?? (isNamedByAcs ? null : witness.reading?.agent);
    return name ?? (agent?.fromService && isAgent(witness) ? witness.service : null);
  };
  const proposers = new Set(steps.map((step) => actorOf(step, 'action.proposed')));
  const agents = new Map<string, string>();
  const into = new Map<string, string[]>();
  for (const { from, to, role, basis } of edges)
    if (basis === 'recorded' && HANDED_DOWN.has(role)) addTo(into, to, from);
  return steps.map((step) => {
    const actor = actorOf(step);
    const name =
      firstOf(step.witnesses, ({ record }) => nameOf(witnesses.get(record))) ??
      (proposers.has(actor) ? actor : null) ??
      firstOf(into.get(step.id) ?? NONE, (from) => agents.get(from)) ??
      agents.get(step.turn ?? '') ??
      actorOf(step, 'action.executed');
    if (name !== null) agents.set(step.id, name);
    return name === null || name === agent?.name ? step : { ...step, agent: name };
  });
}

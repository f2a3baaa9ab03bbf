import { pairKey } from '../base/lists.ts';
import type { Dag, Node } from './dag.ts';
import { keyOf, UNSTATED } from './events.ts';
import { reaching } from './reach.ts';
import { scopeWanted } from './scopes.ts';

/** What a policy or a proposal may state and still agree with an action: each field as the action has it, or not at all. */
function agreeing(action: Node): readonly string[] {
  const [type, resource] = [keyOf(action, 'action_type'), keyOf(action, 'resource_ref')];
  return [pairKey(type, resource), pairKey(type, UNSTATED), pairKey(UNSTATED, resource), pairKey(UNSTATED, UNSTATED)];
}

/** The actions with an allowing ancestor that states no other type or resource. */
export function withinPolicy(up: Dag, allows: readonly Node[], actions: readonly Node[]): ReadonlySet<Node> {
  const offers = allows.map((node) => ({ keys: [scopeWanted(node)], nodes: [node] }));
  const wants = actions.map((action) => [action, agreeing(action)] as const);
  return new Set(
    [0, 1, 2, 3].flatMap((way) => [
      ...reaching(up, offers, new Map(wants.map(([action, keys]) => [action, keys[way] as string]))),
    ]),
  );
}

/** Whether one of an action's nearest proposals, if it has any, states no other type or resource. */
export function asProposed(proposals: ReadonlyMap<Node, readonly Node[]>): (action: Node) => boolean {
  const stated = new Map<readonly Node[], ReadonlySet<string>>();
  return (action) => {
    const nearest = proposals.get(action);
    if (nearest === undefined) return true;
    const keys = stated.get(nearest) ?? new Set(nearest.map(scopeWanted));
    stated.set(nearest, keys);
    return agreeing(action).some((key) => keys.has(key));
  };
}

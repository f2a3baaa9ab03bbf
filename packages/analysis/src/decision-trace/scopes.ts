import type { Sentence } from '@acs/model';
import { addTo, pairKey } from '../base/lists.ts';
import { say } from '../base/wording.ts';
import type { Node } from './dag.ts';
import { keyOf, shown, some, stated, UNSTATED } from './events.ts';
import type { Offer } from './reach.ts';

/** Equally near proposals are all the nearest. Past this many in all, a further tie gives no scope. */
const MAX_TIED = 5_000_000;

export interface Scopes {
  readonly offers: readonly Offer[];
  readonly covers: (approval: Node, action: Node) => boolean;
  /** "release_hold on payment:17", or `null` if the approval covers nothing. */
  readonly describe: (approval: Node) => Sentence | null;
}

/** Breadth first from all proposals at once. Events with one way to their nearest proposals share one list. */
export function nearestProposals(nodes: readonly Node[]): ReadonlyMap<Node, readonly Node[]> {
  let level = nodes.filter(some('action.proposed'));
  const found = new Map<Node, readonly Node[]>(level.map((node) => [node, [node]]));
  let tied = 0;
  while (level.length > 0) {
    const next = new Map<Node, (readonly Node[])[]>();
    for (const node of level) {
      for (const child of node.children) if (!found.has(child)) addTo(next, child, found.get(node) ?? []);
    }
    for (const [node, ways] of next) {
      const lists = [...new Set(ways)];
      if (lists.length > 1) for (const list of lists) tied += list.length;
      found.set(node, lists.length === 1 ? (lists[0] ?? []) : tied > MAX_TIED ? [] : [...new Set(lists.flat())]);
    }
    level = [...next.keys()];
  }
  return found;
}

export const scopeWanted = (action: Node): string =>
  pairKey(keyOf(action, 'action_type'), keyOf(action, 'resource_ref'));

/** An approval covers the type and resource that it states, and takes what it leaves out from its nearest proposal. */
function scopesOf(approval: Node, proposals: readonly Node[]): ReadonlySet<string> {
  const [type, resource] = [keyOf(approval, 'action_type'), keyOf(approval, 'resource_ref')];
  const complete = type !== UNSTATED && resource !== UNSTATED;
  const keys = new Set<string>();
  for (const source of complete || proposals.length === 0 ? [approval] : proposals) {
    keys.add(
      pairKey(
        type === UNSTATED ? keyOf(source, 'action_type') : type,
        resource === UNSTATED ? keyOf(source, 'resource_ref') : resource,
      ),
    );
  }
  keys.delete(pairKey(UNSTATED, UNSTATED));
  return keys;
}

export function approvalScopes(proposals: ReadonlyMap<Node, readonly Node[]>, approvals: readonly Node[]): Scopes {
  const offers: Offer[] = [];
  const keysOf = new Map<Node, ReadonlySet<string>>();
  const alike = new Map<readonly Node[] | undefined, Map<string, Node[]>>();
  for (const approval of approvals) {
    const byStatement = alike.get(proposals.get(approval)) ?? new Map<string, Node[]>();
    alike.set(proposals.get(approval), byStatement);
    addTo(byStatement, scopeWanted(approval), approval);
  }
  for (const [sources, byStatement] of alike) {
    for (const group of byStatement.values()) {
      const keys = scopesOf(group[0] as Node, sources ?? []);
      offers.push({ keys, nodes: group });
      for (const approval of group) keysOf.set(approval, keys);
    }
  }
  return {
    offers,
    covers: (approval, action) => keysOf.get(approval)?.has(scopeWanted(action)) ?? false,
    describe(approval) {
      const scopes = keysOf.get(approval)?.size ?? 0;
      if (scopes !== 1) return scopes === 0 ? null : say`${scopes} proposals`;
      const from = (field: 'action_type' | 'resource_ref'): readonly Node[] =>
        stated(approval, field) === null ? (proposals.get(approval) ?? []).slice(0, 1) : [approval];
      const type = shown(from('action_type'), 'action_type', 'an untyped action');
      return say`${type} on ${shown(from('resource_ref'), 'resource_ref', 'no named resource')}`;
    },
  };
}

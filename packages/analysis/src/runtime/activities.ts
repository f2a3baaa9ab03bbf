import { addTo, compare, firstOf, gather } from '../base/lists.ts';
import { earliest } from '../steps/join.ts';
import type { StepState } from '../steps/step-state.ts';
import type { Witness } from '../witness/witness.ts';
import { type Activity, KIND_OF_ROLE } from './base/activity.ts';
import { climbTo, type SpanNode, type SpanTree } from './base/span-tree.ts';
import { NEVER } from './base/times.ts';
import { toolsMatch } from './base/tool-names.ts';
import { withTiesSettled } from './ties.ts';

const toolIn = (witnesses: readonly Witness[]): string | null =>
  firstOf(witnesses, ({ reading, tool }) => reading?.tool ?? tool);

const roleOf = ({ role }: SpanNode): Activity['role'] | null => (role === 'context' ? null : role);

/** The ACS step of which this very span is a record. Reusing the ids of some other step's span hides nothing. */
function hostOf(node: SpanNode): StepState | null {
  const role = roleOf(node);
  if (node.acs === null || role === null) return null;
  const { step, witness } = node.acs;
  if (role === 'model' && witness.reading?.role === role) return step;
  if (node.requestless) return node.requestless;
  return step.kind === KIND_OF_ROLE[role] && (role !== 'tool' || toolsMatch(step.tool, toolIn(node.records)))
    ? step
    : null;
}

const witnessesOf = ({ records, acs, role }: SpanNode): readonly Witness[] =>
  role === 'model' && acs?.witness.reading?.role === role ? [acs.witness, ...records] : records;

function activityOf(nodes: readonly SpanNode[], role: Activity['role']): Activity {
  const witnesses = gather(nodes, witnessesOf);
  const spans = witnesses.filter(({ isLogEvent }) => !isLogEvent);
  const start = earliest(spans) ?? NEVER;
  const step = firstOf(nodes, hostOf);
  const namesTool = role === 'tool' || role === 'agent';
  return {
    role,
    nodes,
    witnesses,
    traceId: nodes[0]?.traceId ?? null,
    start,
    end: spans.reduce((last, { endTime }) => (endTime !== null && endTime > last ? endTime : last), start),
    tool: namesTool ? toolIn(spans) : null,
    callId: namesTool ? firstOf(spans, ({ reading }) => reading?.callId) : null,
    hasError: witnesses.some(({ reading }) => reading?.hasError),
    isHandoff: spans.some(({ reading }) => reading?.isHandoff),
    position: 0,
    call: null,
    step,
    join: step && role === 'tool' ? { basis: 'recorded', via: 'the same span' } : null,
  };
}

const repeats = (outer: SpanNode, inner: SpanNode): boolean =>
  outer !== inner &&
  outer.role === inner.role &&
  (outer.role === 'model' || (outer.role === 'tool' && toolsMatch(toolIn(outer.records), toolIn(inner.records))));

/** A span over one of its own sort is a second witness of it. One over several is context. */
function fold({ nodes }: SpanTree): Activity[] {
  const climb = climbTo((node) => roleOf(node) !== null || node.acs !== null);
  const inners = new Map<SpanNode, SpanNode[]>();
  for (const node of nodes) {
    const outer = roleOf(node) && climb(node.parent);
    if (outer && repeats(outer, node)) addTo(inners, outer, node);
  }
  const activities: Activity[] = [];
  const outerOf = (node: SpanNode): SpanNode | null => {
    const outer = climb(node.parent);
    const only = outer && inners.get(outer);
    return only?.length === 1 && only[0] === node ? outer : null;
  };
  const placed = new Set<SpanNode>();
  const open = (innermost: SpanNode): void => {
    const role = roleOf(innermost);
    if (role === null || placed.has(innermost)) return;
    const chain: SpanNode[] = [];
    let host: StepState | null = null;
    for (let node: SpanNode | null = innermost; node && !placed.has(node); node = outerOf(node)) {
      const own = hostOf(node);
      // Two ACS steps never become one.
      if (own && host && own !== host) break;
      host ??= own;
      placed.add(node);
      chain.push(node);
    }
    if ((inners.get(innermost)?.length ?? 0) > 1 && host === null) return;
    const activity = activityOf(chain, role);
    for (const node of chain) node.activity = activity;
    activities.push(activity);
  };
  for (const node of nodes) if (inners.get(node)?.length !== 1) open(node);
  // What is left is an ACS step over another, or runs in a circle.
  for (const node of nodes) open(node);
  return activities;
}

/** By start. In a tie an ancestor comes first, and then the one that ends first. */
export function activitiesOf(tree: SpanTree): readonly Activity[] {
  const byTime = withTiesSettled(fold(tree).sort((a, b) => compare(a.start, b.start) || compare(a.end, b.end)));
  const climb = climbTo(({ activity }) => activity !== null);
  const ordered = new Set<Activity>();
  for (const activity of byTime) {
    const line = new Set<Activity>();
    let next: Activity | null | undefined = activity;
    while (next?.start === activity.start && !ordered.has(next) && !line.has(next)) {
      line.add(next);
      next = climb(next.nodes.at(-1)?.parent)?.activity;
    }
    for (const each of [...line].reverse()) each.position = ordered.add(each).size;
  }
  return [...ordered];
}

import type { Activity } from '../base/activity.ts';
import { type Climb, type SpanTree, spanAround } from '../base/span-tree.ts';
import { toolsMatch } from '../base/tool-names.ts';
import { type AcsCall, isUnjoined, join } from './acs-calls.ts';

/** A span of one is the parent of a span of the other. `climb` passes through context. */
export function joinByParent(
  tools: readonly Activity[],
  calls: readonly AcsCall[],
  tree: SpanTree,
  climb: Climb,
): void {
  const offer = (tool: Activity | null | undefined, call: AcsCall | undefined): void => {
    if (tool?.role === 'tool' && call && isUnjoined(tool) && toolsMatch(tool.tool, call.tool))
      join(tool, call, 'recorded', 'parent span');
  };
  // Of several requests from inside one span, the last that was not denied is the one that it ran under.
  for (const call of calls.toReversed().sort((a, b) => Number(a.step.denied) - Number(b.step.denied)))
    for (const witness of call.step.witnesses) offer(climb(spanAround(tree, witness))?.activity, call);

  const byStep = new Map(calls.map((call) => [call.step, call]));
  for (const tool of tools) {
    const outer = climb(tool.nodes.at(-1)?.parent)?.acs;
    if (outer) offer(tool, byStep.get(outer.step));
  }
}

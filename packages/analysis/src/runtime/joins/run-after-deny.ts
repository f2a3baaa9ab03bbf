import type { RunAfterDeny, StepState } from '../../steps/step-state.ts';
import { type Activity, hasSpan } from '../base/activity.ts';
import { type Climb, type SpanTree, spanAround } from '../base/span-tree.ts';
import { NEVER } from '../base/times.ts';

/** A tool span of a denied call that neither failed nor wraps the request, and that starts after it. */
export function runAfterDeny(
  step: StepState,
  tools: readonly Activity[],
  tree: SpanTree,
  climb: Climb,
): RunAfterDeny | null {
  if (!step.denied || step.execution === 'ran') return null;
  const spans = step.witnesses.filter(({ format }) => format === 'span');
  let end: bigint | null = null;
  for (const { endTime, time } of spans.length > 0 ? spans : step.witnesses) {
    const last = endTime ?? time;
    if (last !== null && (end === null || last > end)) end = last;
  }
  const wrapping = new Set(spans.map((span) => climb(spanAround(tree, span))?.activity));
  const run = tools.find(
    (tool) =>
      hasSpan(tool) && !tool.hasError && !wrapping.has(tool) && tool.start !== NEVER && tool.start > (end ?? NEVER),
  );
  if (run === undefined) return null;
  const lacksParent = spans.some((span) => span.parentSpanId !== null && !spanAround(tree, span)?.isPresent);
  return { witnesses: run.witnesses, lacksParent };
}

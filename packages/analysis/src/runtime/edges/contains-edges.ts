import { type EdgeRole, quote } from '@acs/model';
import { gap, record, type StepState } from '../../steps/step-state.ts';
import { type Climb, type SpanNode, type SpanTree, spanAround, stepAt } from '../base/span-tree.ts';

/**
 * Edges by span parents and links that have a runtime span at either end or pass through one. A runtime span's parent
 * is often a plain span that was skipped, so its absence is no gap.
 */
export function runtimeSpanEdges(steps: readonly StepState[], tree: SpanTree, climb: Climb): void {
  for (const step of steps) {
    const found = new Set<string>();
    const follow = (node: SpanNode, role: EdgeRole, via: string, spanId: string | null): void => {
      const from = stepAt(climb(node));
      if (from && from !== step) record(from, step, role, via);
      if (step.gaps.length > 0) found.add(`${via} ${quote(spanId ?? '').value}`);
    };
    const acs = step.family === 'acs' ? step.witnesses : [];
    for (const witness of acs) {
      const parent = spanAround(tree, witness);
      if (parent?.isPresent && !parent.acs) follow(parent, 'contains', 'parent span', witness.parentSpanId);
      for (const { traceId, spanId } of witness.links) {
        const target = tree.at(traceId, spanId);
        if (target?.isPresent && !target.acs) follow(target, 'link', 'span link', spanId);
      }
    }
    if (found.size > 0) step.gaps = step.gaps.filter(({ via, reference }) => !found.has(`${via} ${reference.value}`));
    for (const witness of step.runtime?.witnesses ?? []) {
      const parent = tree.at(witness.traceId, witness.parentSpanId);
      if (parent) follow(parent, 'contains', 'parent span', null);
      for (const { traceId, spanId } of witness.links) {
        const target = tree.at(traceId, spanId);
        if (target) follow(target, 'link', 'span link', null);
        else gap(step, 'link', 'span link', spanId);
      }
    }
  }
}

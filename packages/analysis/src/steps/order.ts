import { distinctBy } from '../base/lists.ts';
import type { StepState } from './step-state.ts';

/**
 * Pulls each step's recorded causes forward to stand before it, and otherwise keeps the order by time.
 * On a cycle, the edge that would close it is passed over. Also drops edges that several witnesses stated.
 */
export function causalOrder(byTime: readonly StepState[]): readonly StepState[] {
  for (const step of byTime) {
    if (step.causes.length < 2) continue;
    const causes = distinctBy(
      step.causes,
      ({ from, role, statedRole }) => `${role}${from.position} ${statedRole?.value ?? ''}`,
    );
    step.causes = causes.toSorted((a, b) => a.from.position - b.from.position);
  }
  const ordered: StepState[] = [];
  const entered = new Uint8Array(byTime.length);
  const nextCause = new Int32Array(byTime.length);
  const path: StepState[] = [];
  const enter = (step: StepState): void => {
    if (entered[step.position] === 0) path.push(step);
    entered[step.position] = 1;
  };
  for (const root of byTime) {
    enter(root);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const index = nextCause[step.position] ?? 0;
      const cause = step.causes[index];
      nextCause[step.position] = index + 1;
      if (cause) enter(cause.from);
      else {
        ordered.push(step);
        path.pop();
      }
    }
  }
  ordered.forEach((step, position) => {
    step.position = position;
  });
  return ordered;
}

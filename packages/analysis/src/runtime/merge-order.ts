import { compare, NONE } from '../base/lists.ts';
import { earliest } from '../steps/join.ts';
import type { StepState } from '../steps/step-state.ts';
import { NEVER } from './base/times.ts';

const endOf = ({ witnesses, time, runtime }: StepState): bigint =>
  runtime?.endTime ?? witnesses[0]?.endTime ?? time ?? NEVER;

/** All steps by earliest record time. Each list keeps its own ties, and between them the one that ends first leads. */
export function mergeByTime(spine: readonly StepState[], runtime: readonly StepState[]): readonly StepState[] {
  for (const step of spine) {
    const time = earliest(step.runtime?.witnesses ?? NONE);
    if (compare(time, step.time) < 0) step.time = time;
  }
  const merged: StepState[] = [];
  let place = 0;
  for (const step of spine.toSorted((a, b) => compare(a.time, b.time))) {
    for (let next = runtime[place]; next; next = runtime[++place]) {
      if ((compare(next.time, step.time) || compare(endOf(next), endOf(step))) > 0) break;
      merged.push(next);
    }
    merged.push(step);
  }
  const all = merged.concat(runtime.slice(place));
  all.forEach((step, position) => {
    step.position = position;
  });
  return all;
}

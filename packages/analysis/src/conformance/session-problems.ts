import type { ConformanceProblem, Sentence } from '@acs/model';
import { cyclesOf } from '../base/cycles.ts';
import { addTo, distinct } from '../base/lists.ts';
import { say, subject } from '../base/wording.ts';
import type { Cause, StepState } from '../steps/step-state.ts';
import { type Problem, recordsOf } from '../witness/witness.ts';

export function skew(nanoseconds: bigint): Sentence {
  return nanoseconds < 1_000_000n ? say`under 1 ms` : say`${Number(nanoseconds / 1_000_000n)} ms`;
}

/** A problem that several witnesses of a step share is listed once, with all their records. */
function recordProblems(step: StepState, into: ConformanceProblem[]): void {
  if (step.witnesses.every(({ problems }) => problems.length === 0)) return;
  const shared = new Map<string, { readonly problem: Problem; readonly record: string }[]>();
  for (const { problems, record } of step.witnesses) {
    for (const problem of problems) addTo(shared, JSON.stringify(problem), { problem, record });
  }
  for (const copies of shared.values()) {
    const records = distinct(copies.map(({ record }) => record));
    if (copies[0]) into.push({ stepId: step.id, ...copies[0].problem, records });
  }
}

const recordedCauses = ({ causes }: StepState): readonly Cause[] => causes.filter(({ basis }) => basis === 'recorded');

export function conformanceOf(ordered: readonly StepState[]): readonly ConformanceProblem[] {
  const problems: ConformanceProblem[] = [];
  // In causal order every cycle holds an edge that does not point forward, so the search starts from those.
  const closing = ordered.filter(({ causes, position }) => causes.some(({ from }) => from.position >= position));
  const cycles = cyclesOf(closing, (step) => recordedCauses(step).map(({ from }) => from));
  for (const step of ordered) {
    recordProblems(step, problems);
    const { id: stepId, time } = step;
    const onCycle = cycles.has(step) && recordedCauses(step).find(({ from }) => cycles.get(from) === cycles.get(step));
    if (onCycle) {
      const sentence = say`Recorded edges lead from this step back to itself.`;
      problems.push({ stepId, kind: 'cycle', field: onCycle.via, sentence, records: recordsOf(step.witnesses) });
    }
    const later = step.causes.find(
      ({ from, basis }) => basis === 'recorded' && time !== null && (from.time ?? time) > time,
    );
    if (later && time !== null) {
      const lead = skew((later.from.time ?? time) - time);
      const sentence = say`This step is timed ${lead} before its recorded cause, ${subject(later.from)}.`;
      problems.push({ stepId, kind: 'time', field: 'time', sentence, records: recordsOf(step.witnesses) });
    }
  }
  return problems;
}

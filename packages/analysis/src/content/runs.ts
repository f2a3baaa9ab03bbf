import type { Step } from '@acs/model';
import { addTo, pairKey } from '../base/lists.ts';
import type { Witness } from '../witness/witness.ts';

export interface Runs {
  /** The agent runs that end with each step, innermost first. */
  readonly endingWith: ReadonlyMap<Step, readonly Step[]>;
  /** Those with a model call below them whose input is recorded. */
  readonly retold: ReadonlySet<Step>;
}

const isBefore = (time: string | null | undefined, end: string | null): boolean =>
  !!time && !!end && BigInt(time) < BigInt(end);

/** Where each agent run ends: after the last step below its span, and the ACS steps that follow while it lasts. */
export function runsOf(steps: readonly Step[], witnesses: readonly Witness[]): Runs {
  const runs = { endingWith: new Map<Step, Step[]>(), retold: new Set<Step>() };
  if (!steps.some(({ kind }) => kind === 'agentRun')) return runs;
  const keyOf = (traceId: string | null, spanId: string): string => pairKey(traceId ?? '', spanId);
  const spanOf = new Map<string, string>();
  const parents = new Map<string, string>();
  const withInput = new Set<string>();
  for (const { record, traceId, spanId, parentSpanId, content } of witnesses) {
    if (spanId === null) continue;
    spanOf.set(record, keyOf(traceId, spanId));
    if (parentSpanId !== null) parents.set(keyOf(traceId, spanId), keyOf(traceId, parentSpanId));
    if (content?.tellings.some(({ side }) => side === 'input')) withInput.add(record);
  }
  const last = new Map<string, number>();
  const overInput = new Map<string, number>();
  const mark = (marks: Map<string, number>, record: string, place: number): void => {
    for (let span = spanOf.get(record); span !== undefined && !marks.has(span); span = parents.get(span))
      marks.set(span, place);
  };
  // For each place, the first runtime step after it.
  let nextRuntime = steps.length;
  const limits: number[] = [];
  for (let place = steps.length - 1; place >= 0; place--) {
    const step = steps[place] as Step;
    limits.push(nextRuntime);
    if (step.runtime) nextRuntime = place;
    for (const { record } of step.witnesses) {
      mark(last, record, place);
      if (step.kind === 'modelCall' && withInput.has(record)) mark(overInput, record, place);
    }
    if (step.kind !== 'agentRun') continue;
    const spans = step.witnesses.map(({ record }) => spanOf.get(record) ?? '');
    let end = spans.reduce((most, span) => Math.max(most, last.get(span) ?? 0), place);
    const limit = limits[steps.length - 1 - end] ?? 0;
    while (end + 1 < limit && isBefore(steps[end + 1]?.startTimeUnixNano, step.endTimeUnixNano)) end++;
    addTo(runs.endingWith, steps[end] as Step, step);
    if (spans.some((span) => overInput.has(span))) runs.retold.add(step);
  }
  return runs;
}

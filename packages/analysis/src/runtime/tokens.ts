import { AMOUNT_NAMES, type CallUsage } from '@acs/model';
import { addTo, gather, NONE, pairKey } from '../base/lists.ts';
import { combine, excess, NOTHING, oncePerResponse, sumOf } from '../cost/repeats.ts';
import { stepUsage } from '../cost/step-usage.ts';
import type { StepState } from '../steps/step-state.ts';
import { mergeUsage } from '../witness/read-usage.ts';
import type { Witness } from '../witness/witness.ts';
import { type Activity, follows, isModel } from './base/activity.ts';

const usageOf = ({ reading, usage }: Witness): readonly CallUsage[] => {
  const stated = usage ?? reading?.usage;
  return stated ? [stated] : NONE;
};

/** A model call that states no amount still used something, which makes a sum a lower bound. */
const largestOf = (witnesses: readonly Witness[]): CallUsage => gather(witnesses, usageOf).reduce(mergeUsage, NOTHING);

const weightOf = ({ inputTokens, outputTokens }: CallUsage): bigint =>
  BigInt(inputTokens ?? 0) + BigInt(outputTokens ?? 0);

/** Gives what each record adds, in order of time. A running total that has fallen is that of a new agent. */
function increments(): (witness: Witness) => CallUsage | undefined {
  const totals = new Map<string | null, CallUsage>();
  return (witness) => {
    const [usage] = usageOf(witness);
    if (usage === undefined || !witness.reading?.isRunningTotal) return usage;
    const before = totals.get(witness.reading.agent);
    totals.set(witness.reading.agent, usage);
    return before && weightOf(before) <= weightOf(usage) ? combine(usage, before, excess) : usage;
  };
}

/**
 * Gives each model call's usage, in order of time. Some servers reuse response ids, so one that a program's own trace
 * repeats after the call has ended names another call.
 */
function callUsages(): (model: Activity) => CallUsage {
  const firsts = new Map<string, Activity>();
  return (model) => {
    const usage = largestOf(model.witnesses);
    const { responseId, ...unnamed } = usage;
    const [own] = model.witnesses;
    if (responseId === undefined || !own?.isLoose) return usage;
    const key = pairKey(own.service ?? '', responseId);
    const first = firsts.get(key) ?? model;
    firsts.set(key, first);
    return follows(model, first) ? unnamed : usage;
  };
}

/**
 * Settles what each step adds to the cost. A model call counts once. Other records repeat totals, so in each trace
 * only what the largest states beyond the model calls counts, on the step that holds it.
 */
export function settleTokens(steps: readonly StepState[], activities: readonly Activity[]): void {
  const calls = new Map<string | null, (readonly [string, readonly CallUsage[]])[]>();
  const ofModels = new Set<Witness>();
  const [usageOfCall, addedBy] = [callUsages(), increments()];
  for (const model of activities.filter(isModel)) {
    const { witnesses, traceId, step } = model;
    const usage = usageOfCall(model);
    for (const witness of witnesses) ofModels.add(witness);
    addTo(calls, traceId, ['', [usage]]);
    if (step?.family === 'runtime' && step.runtime) step.runtime.usage = usage;
  }

  const totals = new Map<string | null, { readonly most: CallUsage; readonly step: StepState }>();
  for (const step of steps) {
    const part = step.runtime;
    if (part === null) continue;
    if (step.family !== 'runtime')
      part.usage = stepUsage([...step.allWitnesses, ...part.witnesses.filter((each) => ofModels.has(each))]);
    for (const witness of [...part.witnesses, ...part.context]) {
      const usage = ofModels.has(witness) ? undefined : addedBy(witness);
      if (usage === undefined) continue;
      const known = totals.get(witness.traceId);
      const holder = known && weightOf(known.most) >= weightOf(usage) ? known.step : step;
      totals.set(witness.traceId, { most: known ? mergeUsage(known.most, usage) : usage, step: holder });
    }
  }

  const extras = new Map<StepState, CallUsage[]>();
  for (const [traceId, { most, step }] of totals) {
    const counted = sumOf([...oncePerResponse(calls.get(traceId) ?? NONE).values()].flat());
    const beyond = combine(most, counted, excess);
    if (AMOUNT_NAMES.every((name) => (beyond[name] ?? '0') === '0')) continue;
    // An amount that the model calls state and the total does not is not missing.
    addTo(
      extras,
      step,
      combine(beyond, counted, (own, stated) => own ?? (stated === null ? null : '0')),
    );
  }
  for (const [{ runtime: part }, beyond] of extras) {
    if (part === null) continue;
    const all = [...(part.usage?.calls ?? (part.usage ? [part.usage] : NONE)), ...beyond];
    part.usage = all.length > 1 ? { ...sumOf(all), calls: all } : (all[0] ?? null);
  }
}

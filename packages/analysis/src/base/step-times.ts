import type { Step, WitnessRef } from '@acs/model';

/** The earliest time among some of a step's witnesses. */
export function firstStart({ witnesses }: Step, counts: (witness: WitnessRef) => boolean): bigint | null {
  let first: bigint | null = null;
  for (const witness of witnesses) {
    const start = witness.startTimeUnixNano;
    if (start !== null && counts(witness) && (first === null || BigInt(start) < first)) first = BigInt(start);
  }
  return first;
}

/** A step's start, which a framework's record does not move if another record gives one. */
export function acsStart(step: Step): bigint | null {
  const start = step.runtime ? firstStart(step, ({ framework }) => framework === undefined) : null;
  return start ?? (step.startTimeUnixNano === null ? null : BigInt(step.startTimeUnixNano));
}

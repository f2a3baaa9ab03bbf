import type { FindingCode, Sentence, Severity } from '@acs/model';
import type { StepState } from '../steps/step-state.ts';
import type { Witness } from '../witness/witness.ts';

export interface Raised {
  readonly severity: Severity;
  readonly title: string;
  readonly sentence: Sentence;
  readonly witnesses: readonly Witness[];
}

type Check = (step: StepState) => Raised | null;

export interface Rule {
  readonly code: FindingCode;
  /** Looks once over the steps that the rule applies to, in causal order, and returns the check for each. */
  readonly prepare: (steps: readonly StepState[]) => Check;
}

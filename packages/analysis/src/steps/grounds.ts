import type { Grounds } from '@acs/model';
import { firstOf, gather } from '../base/lists.ts';
import { isGuardian } from '../witness/witness.ts';
import type { StepState } from './step-state.ts';

/** What a tool call's receipt needs of its standing verdict, so that no record has to be read again. */
export function groundsOf({ witnesses, verdict }: StepState): Grounds {
  const holders = witnesses.filter(({ decisions }) => decisions.some((each) => each.verdict === verdict));
  const decisions = gather(holders, (holder) => holder.decisions).filter((each) => each.verdict === verdict);
  return {
    byGuardian: holders.some(isGuardian),
    evaluator: firstOf(decisions, ({ evaluator }) => evaluator),
    evaluatorVersion: firstOf(decisions, ({ evaluatorVersion }) => evaluatorVersion),
    reasoned: decisions.some(({ reasoning }) => reasoning !== null),
  };
}

import type { Decision, Party } from '@acs/model';
import { distinct, gather } from '../base/lists.ts';
import type { Witness } from '../witness/witness.ts';
import type { StepState } from './step-state.ts';

const hashesIn = (decisions: readonly Decision[]): readonly string[] =>
  distinct(decisions.map(({ chainHash }) => chainHash).filter((hash) => hash !== null));

const hashesOf = ({ witnesses }: StepState, party: Party): readonly string[] =>
  hashesIn(gather(witnesses, (witness) => (witness.party === party ? witness.decisions : [])));

export const hasHash = ({ decisions }: Witness): boolean => decisions.some(({ chainHash }) => chainHash !== null);

/** A defer and its resolution are separate chain entries, so their hashes may differ. */
export function hashesDiffer(step: StepState): boolean {
  const decisions = gather(step.witnesses, (witness) => witness.decisions);
  if (decisions.length < 2) return false;
  for (const deferred of [false, true]) {
    if (hashesIn(decisions.filter(({ verdict }) => (verdict === 'defer') === deferred)).length > 1) return true;
  }
  // By now there are two hashes at most.
  const guardian = hashesOf(step, 'guardian');
  const agent = hashesOf(step, 'agent');
  return guardian.length > 0 && agent.length > 0 && !guardian.some((hash) => agent.includes(hash));
}

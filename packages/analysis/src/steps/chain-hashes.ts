import type { Decision, Party } from '@acs/model';
import { distinct, gather } from '../lists.ts';
import type { Witness } from '../witness/witness.ts';
import type { StepState } from './step-state.ts';

const hashesIn = (decisions: readonly Decision[]): readonly string[] =>
  distinct(decisions.map(({ chainHash }) => chainHash).filter((hash) => hash !== null));

const hashesOf = ({ witnesses }: StepState, party: Party): readonly string[] =>
  hashesIn(gather(witnesses, (witness) => (witness.party === party ? witness.decisions : [])));

export const hasHash = ({ decisions }: Witness): boolean => decisions.some(({ chainHash }) => chainHash !== null);

/** Two hashes that should be one. A defer and its resolution are separate chain entries, so they may differ. */
export function hashMismatch(step: StepState): readonly [string, string] | null {
  const decisions = gather(step.witnesses, (witness) => witness.decisions);
  if (decisions.length < 2) return null;
  for (const deferred of [false, true]) {
    const [a, b] = hashesIn(decisions.filter(({ verdict }) => (verdict === 'defer') === deferred));
    if (a !== undefined && b !== undefined) return [a, b];
  }
  // By now there are two hashes at most.
  const guardian = hashesOf(step, 'guardian');
  const agent = hashesOf(step, 'agent');
  return guardian[0] && agent[0] && !guardian.some((hash) => agent.includes(hash)) ? [guardian[0], agent[0]] : null;
}

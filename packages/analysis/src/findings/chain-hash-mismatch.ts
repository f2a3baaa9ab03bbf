import { say, subject } from '../base/wording.ts';
import { hasHash, hashesDiffer } from '../steps/chain-hashes.ts';
import { isAgent, isGuardian } from '../witness/witness.ts';
import type { Rule } from './rule.ts';

export const chainHashMismatch: Rule = {
  code: 'chain_hash_mismatch',
  prepare: () => (step) => {
    if (!hashesDiffer(step)) return null;
    const witnesses = step.witnesses.filter(hasHash);
    const whose =
      witnesses.some(isGuardian) && witnesses.some(isAgent) ? "Guardian's and the agent's records" : 'records';
    return {
      severity: 'critical',
      title: 'Chain hashes differ',
      sentence: say`The ${[whose]} of ${subject(step)} carry different chain hashes, so one may be altered.`,
      witnesses,
    };
  },
};

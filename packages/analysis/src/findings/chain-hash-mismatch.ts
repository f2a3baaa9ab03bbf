import { quote } from '@acs/model';
import { hasHash, hashMismatch } from '../steps/chain-hashes.ts';
import { say, subject } from '../wording.ts';
import type { Rule } from './rule.ts';

const SHOWN = 12;

export const chainHashMismatch: Rule = {
  code: 'chain_hash_mismatch',
  prepare: () => (step) => {
    const hashes = hashMismatch(step);
    if (hashes === null) return null;
    const [a, b] = hashes;
    const limit = a.slice(0, SHOWN) === b.slice(0, SHOWN) ? undefined : SHOWN;
    return {
      severity: 'critical',
      title: 'Chain hashes differ',
      sentence: say`The records of ${subject(step)} carry different chain hashes, ${[quote(a, limit)]} and ${[quote(b, limit)]}.`,
      witnesses: step.witnesses.filter(hasHash),
    };
  },
};

import { addTo } from '../base/lists.ts';
import { say } from '../base/wording.ts';
import { isOfKind, type StepState } from '../steps/step-state.ts';
import { countsAgainst, voiceOf } from '../witness/standing.ts';
import { isGuardian, type Witness } from '../witness/witness.ts';
import type { Rule } from './rule.ts';

interface Registered {
  readonly digests: ReadonlySet<string | undefined>;
  readonly record: Witness;
}

/** Only the Guardian's registrations count if it has any. Of rival Guardians, a digest needs the word of each. */
function registered(stating: readonly Witness[]): Registered {
  const guardians = stating.filter(isGuardian);
  const counts = countsAgainst(guardians);
  const byDigest = new Map<string | undefined, Witness[]>();
  for (const witness of guardians.length > 0 ? guardians : stating) addTo(byDigest, witness.facts.skillDigest, witness);
  const voices = (witnesses: readonly Witness[]): number =>
    new Set(witnesses.map(voiceOf).filter((voice) => voice !== null)).size;
  const all = voices(guardians);
  const digests = [...byDigest].filter(([, each]) => each.some(counts) || voices(each) === all);
  return { digests: new Set(digests.map(([digest]) => digest)), record: (guardians[0] ?? stating[0]) as Witness };
}

/** By skill id. */
function registrationsIn(steps: readonly StepState[]): ReadonlyMap<string, Registered> {
  const stating = new Map<string, Witness[]>();
  for (const step of steps) {
    if (step.kind !== 'skillRegister') continue;
    for (const witness of step.witnesses) {
      const { skillId = step.facts.skillId, skillDigest } = witness.facts;
      if (skillId !== undefined && skillDigest !== undefined) addTo(stating, skillId, witness);
    }
  }
  return new Map([...stating].map(([skillId, witnesses]) => [skillId, registered(witnesses)]));
}

export const skillDigestMismatch: Rule = {
  code: 'skill_digest_mismatch',
  prepare: (steps) => {
    const registrations = registrationsIn(steps);
    return (step) => {
      if (!isOfKind(step, 'skillLoad')) return null;
      const finding = { severity: 'high', title: 'Skill digest mismatch' } as const;
      for (const witness of step.witnesses) {
        const { skillId = step.facts.skillId, skillDigest } = witness.facts;
        const skill = skillId === undefined ? say`A skill` : say`The skill ${skillId}`;
        const known = registrations.get(skillId ?? '');
        if (known && skillDigest !== undefined && !known.digests.has(skillDigest)) {
          const where = isGuardian(known.record) ? ' with the Guardian' : '';
          const sentence = say`${skill} was loaded with a digest that was never registered${[where]}, ${skillDigest}.`;
          return { ...finding, sentence, witnesses: [witness, known.record] };
        }
        if (witness.digestUnverified) {
          return { ...finding, sentence: say`${skill} was loaded with its digest unverified.`, witnesses: [witness] };
        }
      }
      return null;
    };
  },
};

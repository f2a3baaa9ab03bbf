import { say } from '../base/wording.ts';
import type { StepState } from '../steps/step-state.ts';
import { isGuardian, type Witness } from '../witness/witness.ts';
import type { Rule } from './rule.ts';

type Registrations = ReadonlyMap<string, ReadonlyMap<string, Witness>>;

/** Skill id to digest to a record of its registration. The Guardian's digest for a registration stands. */
function registrationsIn(steps: readonly StepState[]): Registrations {
  const skills = new Map<string, Map<string, Witness>>();
  for (const step of steps) {
    if (step.kind !== 'skillRegister') continue;
    const stating = step.witnesses.filter(({ facts }) => facts.skillDigest !== undefined);
    for (const witness of stating.some(isGuardian) ? stating.filter(isGuardian) : stating) {
      const { skillId = step.facts.skillId, skillDigest } = witness.facts;
      if (skillId === undefined || skillDigest === undefined) continue;
      skills.set(skillId, (skills.get(skillId) ?? new Map<string, Witness>()).set(skillDigest, witness));
    }
  }
  return skills;
}

export const skillDigestMismatch: Rule = {
  code: 'skill_digest_mismatch',
  prepare: (steps) => {
    const registrations = registrationsIn(steps);
    return (step) => {
      if (step.kind !== 'skillLoad') return null;
      const finding = { severity: 'high', title: 'Skill digest mismatch' } as const;
      for (const witness of step.witnesses) {
        const { skillId = step.facts.skillId, skillDigest } = witness.facts;
        const skill = skillId === undefined ? say`A skill` : say`The skill ${skillId}`;
        const digests = registrations.get(skillId ?? '');
        if (digests && skillDigest !== undefined && !digests.has(skillDigest)) {
          const [registration = witness] = digests.values();
          const sentence = say`${skill} was loaded with a digest that was never registered, ${skillDigest}.`;
          return { ...finding, sentence, witnesses: [witness, registration] };
        }
        if (witness.digestUnverified) {
          return { ...finding, sentence: say`${skill} was loaded with its digest unverified.`, witnesses: [witness] };
        }
      }
      return null;
    };
  },
};

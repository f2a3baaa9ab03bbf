import { addTo } from '@acs/analysis';
import { type CustomCode, codeOfRule, type Mute, type Rule } from '@acs/model';
import { nanosOf } from './check-rule.ts';
import { type Condition, conditionOf } from './condition.ts';
import { type Pattern, patternOf } from './pattern.ts';
import { type SessionCondition, sessionConditionOf } from './session-condition.ts';
import { filterOf, sessionTerms, stepTerms } from './terms.ts';

export interface ReadyRule {
  readonly written: Rule;
  readonly code: CustomCode;
  readonly step: Condition;
  readonly session: SessionCondition | null;
  readonly patterns: readonly (readonly ['arguments' | 'result', Pattern])[];
  readonly after: Condition | null;
  readonly notAfter: Condition | null;
  readonly causedBy: Condition | null;
  /** Nanoseconds. */
  readonly within: bigint | null;
  /** Whether a match may depend on a parent's or a subagent's session. */
  readonly seesFamily: boolean;
}

export interface MuteTerms {
  readonly step: Condition | null;
  readonly session: SessionCondition | null;
}

export interface ReadyMute extends MuteTerms {
  readonly written: Mute;
}

/** The rules and mutes that are in force in a tenant. */
export interface Detections {
  readonly rules: readonly ReadyRule[];
  /** By the code that they name. */
  readonly mutes: ReadonlyMap<string, readonly ReadyMute[]>;
}

const ofStep = (query: string | undefined): Condition | null =>
  query === undefined ? null : conditionOf(filterOf(stepTerms(query)));

const ofSession = (query: string | undefined, isAccusing: boolean): SessionCondition | null =>
  query === undefined ? null : sessionConditionOf(filterOf(sessionTerms(query)), isAccusing);

function readyRule(written: Rule): ReadyRule {
  const { session, after, notAfter, causedBy, count, within } = written;
  return {
    written,
    code: codeOfRule(written.id),
    step: conditionOf(filterOf(stepTerms(written.step))),
    session: ofSession(session, true),
    patterns: (['arguments', 'result'] as const).flatMap((side) => {
      const pattern = written[side] === undefined ? null : patternOf(written[side]);
      if (typeof pattern === 'string') throw new RangeError(pattern);
      return pattern ? [[side, pattern] as const] : [];
    }),
    after: ofStep(after),
    notAfter: ofStep(notAfter),
    causedBy: ofStep(causedBy),
    within: within === undefined ? null : nanosOf(within),
    seesFamily: [session, after, notAfter, causedBy, count].some((each) => each !== undefined),
  };
}

export const muteTerms = (written: Pick<Mute, 'step' | 'session'>): MuteTerms => ({
  step: ofStep(written.step),
  session: ofSession(written.session, false),
});

/** Of rules and mutes that have been checked. Where two mutes cover a finding, the one that ends later marks it. */
export function detectionsOf(rules: readonly Rule[], mutes: readonly Mute[] = []): Detections {
  const byCode = new Map<string, ReadyMute[]>();
  for (const mute of mutes.toSorted((a, b) => b.endsAt - a.endsAt || (a.id < b.id ? -1 : 1)))
    addTo(byCode, mute.code, { written: mute, ...muteTerms(mute) });
  return { rules: rules.toSorted((a, b) => (a.id < b.id ? -1 : 1)).map(readyRule), mutes: byCode };
}

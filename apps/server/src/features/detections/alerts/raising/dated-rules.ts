import { isDeepStrictEqual } from 'node:util';
import type { Rule } from '@acs/model';
import type { WorkStore } from '@acs/store';
import { keptInForce, type RuleVersion } from '../../../../engine/rules/kept-rules.ts';

export interface DatedRule extends RuleVersion {
  /** Since when it has been on with these conditions, however it was worded or ranked. Unix milliseconds. */
  readonly matchingSince: number;
}

const conditionsOf = ({ title: _t, severity: _s, description: _d, tags: _g, ...conditions }: Rule): object =>
  conditions;

export async function datedRules(store: WorkStore, tenant: string): Promise<DatedRule[]> {
  return (await keptInForce(store, tenant)).map(({ value: { versions } }) => {
    const [latest] = versions;
    let matchingSince = latest.at;
    for (const { at, state, rule } of versions) {
      if (state !== 'on' || !isDeepStrictEqual(conditionsOf(rule), conditionsOf(latest.rule))) break;
      matchingSince = at;
    }
    return { ...latest, matchingSince };
  });
}

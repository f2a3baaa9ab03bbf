import type { RuleSettings } from '@acs/model';

/** Nothing but these, so that they can be copied to a thread. */
export const ruleSettings = ({ decisionTraces, runtime: { unguarded } }: RuleSettings): RuleSettings => ({
  decisionTraces,
  runtime: { unguarded },
});

/** Equal for settings that give the same findings. */
export const settingsText = ({ decisionTraces: { allowlist, prohibitedFragments }, runtime }: RuleSettings): string =>
  JSON.stringify([allowlist, prohibitedFragments, runtime.unguarded].map((list) => list.toSorted()));

import type { RuleSettings } from '@acs/model';

/** Nothing but these, so that they can be copied to a thread. */
export const ruleSettings = ({ decisionTraces, runtime: { unguarded }, dataFlow }: RuleSettings): RuleSettings => ({
  decisionTraces,
  runtime: { unguarded },
  dataFlow,
});

/** Equal for settings that give the same findings. */
export const settingsText = ({
  decisionTraces: { allowlist, prohibitedFragments },
  runtime,
  dataFlow,
}: RuleSettings): string =>
  JSON.stringify(
    [allowlist, prohibitedFragments, runtime.unguarded, dataFlow.outside, dataFlow.trusted].map((list) =>
      list.toSorted(),
    ),
  );

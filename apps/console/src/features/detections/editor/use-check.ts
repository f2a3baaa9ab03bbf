import type { Rule, RuleProblem } from '@acs/model';
import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { useSettled } from '#lib/use-settled.ts';
import { api, unwrap } from '#shared/api.ts';
import type { RuleKey } from '../keys.ts';
import type { Written } from './texts.ts';

export interface Check {
  /** Of the latest rule that was checked, if it was right. */
  readonly plain?: { readonly rule: Rule; readonly yaml: string };
  /** Less those of keys that have been changed since. */
  readonly problems: readonly RuleProblem[];
  readonly error: Error | null;
  /** The problems of the rule as it stands, without waiting for a pause. */
  readonly now: () => Promise<readonly RuleProblem[]>;
}

const checkOf = (json: string) => ({
  queryKey: ['rule-check', json],
  async queryFn() {
    const rule: Written = JSON.parse(json);
    return { of: rule, ...(await unwrap(api.rules.check.$post({ json: { rule } }))) };
  },
  staleTime: Number.POSITIVE_INFINITY,
  gcTime: 10_000,
});

/** The server's word on a rule, asked for whenever the typing pauses. */
export function useCheck(written: Written): Check {
  const client = useQueryClient();
  const json = JSON.stringify(written);
  const [settled, catchUp] = useSettled(json);
  const { data, error } = useQuery({ ...checkOf(settled), placeholderData: keepPreviousData });
  const isCurrent = (key: RuleKey): boolean => JSON.stringify(data?.of[key]) === JSON.stringify(written[key]);
  return {
    plain: data?.plain,
    problems: data?.problems.filter(({ key }) => isCurrent(key as RuleKey)) ?? [],
    error,
    async now() {
      catchUp();
      // What follows a check that failed reports its own failure.
      return (await client.fetchQuery(checkOf(json)).catch(() => null))?.problems ?? [];
    },
  };
}

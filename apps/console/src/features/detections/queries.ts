import { codeOfRule } from '@acs/model';
import { writeValue } from '@acs/query';
import { queryOptions, type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { api, unwrap } from '#shared/api.ts';

export const ruleApi = api.rules[':tenant'][':id'];

export type RuleList = InferResponseType<typeof api.rules.$get, 200>;
export type RuleItem = RuleList['items'][number];
export type RuleDetail = InferResponseType<typeof ruleApi.$get, 200>;
export type RuleVersion = RuleDetail['history'][number];

export interface RuleAddress {
  readonly tenant: string;
  readonly id: string;
}

/** The tenant in the address of a rule from a file. */
export const OF_FILES = '-';

export const addressOf = ({ tenant, rule }: RuleItem): RuleAddress => ({ tenant, id: rule.id });

export const paramOf = ({ tenant, id }: RuleAddress): RuleAddress => ({
  tenant: encodeURIComponent(tenant),
  id: encodeURIComponent(id),
});

/** The search for a rule's matches, or for what it could not check. */
export const searchFor = (field: 'finding' | 'unchecked', { tenant, id }: RuleAddress): string =>
  `${field}:${codeOfRule(id)}${tenant === OF_FILES ? '' : ` tenant:${writeValue(tenant)}`}`;

export const RULES = ['live', 'rules'] as const;

/** The end of applying a rule may change no session, and so is not announced. */
const APPLYING_MS = 1000;

export const rulesQuery = queryOptions({
  queryKey: [...RULES, 'list'],
  queryFn: () => unwrap(api.rules.$get()),
  refetchInterval: ({ state }) => state.data?.items.some(({ isApplying }) => isApplying) === true && APPLYING_MS,
});

export const ruleQuery = (at: RuleAddress) =>
  queryOptions({
    queryKey: [...RULES, 'one', at],
    queryFn: () => unwrap(ruleApi.$get({ param: paramOf(at) })),
    refetchInterval: ({ state }) => state.data?.isApplying === true && APPLYING_MS,
  });

/** Stays pending until the page shows the change, or the one that got there first. */
export function useRuleCall<Given, Result>(
  call: (given: Given) => Promise<Result>,
): UseMutationResult<Result, Error, Given> {
  const client = useQueryClient();
  return useMutation({ mutationFn: call, onSettled: () => client.invalidateQueries({ queryKey: RULES }) });
}

export const useRuleChange = (
  of: RuleItem,
): UseMutationResult<unknown, Error, { state?: 'on' | 'off'; restore?: number; version?: number }> =>
  useRuleCall((change) =>
    unwrap(ruleApi.$patch({ param: paramOf(addressOf(of)), json: { version: of.version, ...change } })),
  );

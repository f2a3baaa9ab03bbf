import { hash } from 'node:crypto';
import {
  addCost,
  besideOf,
  type CallUsage,
  type Cost,
  type NamedCall,
  NO_COST,
  type Session,
  type Spend,
} from '@acs/model';
import { mergeUsage } from '../witness/read-usage.ts';
import { costOf } from './cost.ts';
import { countedUsage } from './counted.ts';
import { combine, excess } from './repeats.ts';

const digestOf = (id: string): string => hash('sha256', JSON.stringify(id), 'base64url').slice(0, 12);

/** The counted calls that have a response id. */
export const namedCalls = (session: Session): NamedCall[] =>
  [...countedUsage(session).values()]
    .flat()
    .flatMap(({ responseId: id, inputTokens, outputTokens, costMicroUsd, retry = false, ...rest }): NamedCall[] => {
      if (id === undefined) return [];
      const call = [digestOf(id), inputTokens, outputTokens, costMicroUsd, retry] as const;
      return [(rest.cachedTokens ?? rest.reasoningTokens) === undefined ? call : [...call, besideOf(rest)]];
    });

const less = (whole: Spend, part: Spend): Spend => ({
  ...combine(whole, part, excess),
  reports: whole.reports - part.reports,
  unpriced: whole.unpriced - part.unpriced,
  withoutInput: whole.withoutInput - part.withoutInput,
  withoutOutput: whole.withoutOutput - part.withoutOutput,
});

interface SharedCalls {
  add(family: string, calls: readonly NamedCall[]): void;
  /** Takes the sum of the sessions' own costs. `repeats` counts the reports that were one too many. */
  once(sum: Cost): Cost & { readonly repeats: number };
}

/** A parent may report its subagent's call. Unrelated sessions never share one: some servers reuse response ids. */
export function sharedCalls(): SharedCalls {
  const seen = new Map<string, CallUsage>();
  let [merged, replaced] = [NO_COST, NO_COST];
  return {
    add(family, calls) {
      for (const [digest, inputTokens, outputTokens, costMicroUsd, retry, beside] of calls) {
        const call: CallUsage = { inputTokens, outputTokens, costMicroUsd, ...beside, ...(retry && { retry }) };
        const before = seen.get(family + digest);
        const both = before ? mergeUsage(before, call) : call;
        seen.set(family + digest, both);
        if (before) [merged, replaced] = [addCost(merged, costOf([both])), addCost(replaced, costOf([before, call]))];
      }
    },
    once(sum) {
      const { total, retries } = addCost(sum, merged);
      const repeats = merged.total.reports;
      return { total: less(total, replaced.total), retries: less(retries, replaced.retries), repeats };
    },
  };
}

import { isOneOf } from '@acs/model';
import { optionalText } from '#lib/search-params.ts';
import { parseQueueSearch, type QueueSearch } from '#shared/queue-search.ts';

export const SHOWN_STATES = ['on', 'off', 'deleted'] as const;

export interface RulesSearch {
  readonly tab?: 'mutes';
  readonly text?: string;
  /** Absent, all but the deleted. */
  readonly state?: (typeof SHOWN_STATES)[number];
}

export const parseRulesSearch = (raw: Record<string, unknown>): RulesSearch => ({
  tab: raw.tab === 'mutes' ? raw.tab : undefined,
  text: optionalText(raw.text),
  state: isOneOf(SHOWN_STATES, raw.state) ? raw.state : undefined,
});

/** What a new rule starts from: a search of the queue, another rule, or nothing. */
export interface NewRuleSearch extends QueueSearch {
  /** Present for a search, which may be the empty one. */
  readonly of?: 'search';
  /** The id and the tenant of a rule. */
  readonly copy?: string;
  readonly tenant?: string;
}

export const parseNewRuleSearch = (raw: Record<string, unknown>): NewRuleSearch => ({
  ...parseQueueSearch(raw),
  of: raw.of === 'search' || optionalText(raw.q) ? 'search' : undefined,
  copy: optionalText(raw.copy),
  tenant: optionalText(raw.tenant),
});

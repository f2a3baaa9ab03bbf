import type { Scope, TimeRange } from '@acs/query';
import { optionalText } from '#lib/search-params.ts';

/** The queue's view, as the URL holds it and as the API takes it. */
export interface QueueSearch extends TimeRange {
  readonly q?: string;
  /** Absent, the range goes by a session's start. */
  readonly by?: 'step';
}

export const parseQueueSearch = (raw: Record<string, unknown>): QueueSearch => ({
  q: optionalText(raw.q),
  from: optionalText(raw.from),
  to: optionalText(raw.to),
  by: raw.by === 'step' ? 'step' : undefined,
});

export const SCOPE_WORDS: Readonly<Record<Scope, string>> = { session: 'any step', step: 'same step' };

/** The search that the queue last showed, so that a value met in one of its sessions can narrow it. */
export const lastQueue: { search: QueueSearch } = { search: {} };

import type { GraphWindow } from '@acs/view';
import type { UseQueryOptions } from '@tanstack/react-query';
import { api, unwrap } from '#lib/api.ts';
import type { SessionSearch } from './search.ts';

export interface Rows extends GraphWindow {
  /** The step that counts as selected while the URL names none. */
  readonly openingStepId: string | null;
  readonly omittedSessions: number;
}

/** The rows around a height, or without one around the selected step. */
export function rowsQuery(
  key: string,
  { step, failures, provenance }: SessionSearch,
  y?: number,
): UseQueryOptions<Rows> {
  const query = { step, failures, provenance, y: y?.toString() };
  return {
    queryKey: ['session', key, 'rows', query],
    queryFn: ({ signal }) => unwrap(api.sessions[':key'].rows.$get({ param: { key }, query }, { init: { signal } })),
    // Scrolling leaves windows behind, and they must not add up to the whole session.
    gcTime: 10_000,
    staleTime: 2_000,
  };
}

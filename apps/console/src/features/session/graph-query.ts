import { focusQueryOf, type GraphQuery, type GraphWindow } from '@acs/view';
import type { UseQueryOptions } from '@tanstack/react-query';
import { stringifySearch } from '#lib/search-params.ts';
import { api, unwrap } from '#shared/api.ts';
import type { SessionSearch } from '#shared/session-search.ts';

export interface Rows extends GraphWindow {
  /** The step that counts as selected while the URL names none. */
  readonly openingStepId: string | null;
  readonly openingSessionKey: string;
  readonly omittedSessions: number;
  readonly revision: string;
}

/** Enough rows to fill a tall pane at the smallest zoom, and fewer than 300. */
const ZOOMED_OUT_ROWS = '280';

/** The part of the page's URL that the layout and the selection depend on. */
export function graphParams(search: SessionSearch): GraphQuery & Pick<SessionSearch, 'step'> {
  const { step, bypasses, failures, provenance, folds } = search;
  return { ...focusQueryOf(search), step, bypasses, failures, provenance, folds };
}

export function imageUrl(key: string, search: SessionSearch, y: number): string {
  return `/api/v1/sessions/${encodeURIComponent(key)}/image${stringifySearch({ ...graphParams(search), y })}`;
}

/** The rows around a height, or without one around the selected step. */
export function rowsQuery(key: string, search: SessionSearch, y?: number): UseQueryOptions<Rows> {
  const query = { ...graphParams(search), y: y?.toString(), count: search.zoom ? ZOOMED_OUT_ROWS : undefined };
  return {
    queryKey: ['session', key, 'rows', query],
    queryFn: ({ signal }) => unwrap(api.sessions[':key'].rows.$get({ param: { key }, query }, { init: { signal } })),
    // Scrolling leaves windows behind, and they must not add up to the whole session.
    gcTime: 10_000,
    staleTime: 2_000,
  };
}

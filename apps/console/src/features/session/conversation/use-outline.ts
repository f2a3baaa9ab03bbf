import type { Outline, OutlineRow } from '@acs/view';
import {
  keepPreviousData,
  type UseQueryOptions,
  type UseQueryResult,
  useQueries,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { useVirtualizer, type VirtualItem, type Virtualizer } from '@tanstack/react-virtual';
import type { RefObject } from 'react';
import { api, unwrap } from '#shared/api.ts';
import { useSelection } from '#shared/selection.ts';
import { useFocus } from '../focus.ts';
import { useStepKeys } from '../use-step-keys.ts';

const PAGE_ROWS = 100;
const USUAL_HEIGHT = 64;

type Reply = Outline & { readonly revision: string; readonly omittedSessions: number };
type Query = Parameters<(typeof api.sessions)[':key']['conversation']['$get']>[0]['query'];

const outlineQuery = (key: string, query: Query): UseQueryOptions<Reply> => ({
  queryKey: ['session', key, 'conversation', query],
  queryFn: ({ signal }) =>
    unwrap(api.sessions[':key'].conversation.$get({ param: { key }, query }, { init: { signal } })),
  // Scrolling leaves pages behind, and they must not add up to the whole session.
  gcTime: 10_000,
});

export interface OutlineWindow {
  readonly head: UseQueryResult<Reply>;
  readonly failed: UseQueryResult<Reply> | undefined;
  readonly virtual: Virtualizer<HTMLDivElement, Element>;
  /** The rows near the viewport. One whose page has not come yet has no `row`. */
  readonly items: readonly (VirtualItem & { readonly row: OutlineRow | undefined })[];
  readonly selectedIndex: number | null;
}

/** A conversation's steps as a windowed list of rows of any height, which follows the page's filter and walks by keyboard. */
export function useOutline(sessionKey: string, scroller: RefObject<HTMLDivElement | null>): OutlineWindow {
  const client = useQueryClient();
  const { stepId, select } = useSelection();
  const [focus] = useFocus();
  const head = useQuery({
    ...outlineQuery(sessionKey, { ...focus, step: stepId ?? undefined, count: '0' }),
    placeholderData: keepPreviousData,
  });
  const total = head.data?.total ?? 0;
  const virtual = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => USUAL_HEIGHT,
    overscan: 6,
    paddingStart: 12,
    paddingEnd: 32,
  });
  const near = virtual.getVirtualItems();
  const pageOf = (index: number): number => Math.floor(index / PAGE_ROWS);
  const pageQuery = (page: number): UseQueryOptions<Reply> =>
    outlineQuery(sessionKey, {
      ...focus,
      step: head.data?.keptStepId ?? undefined,
      offset: String(page * PAGE_ROWS),
      count: String(PAGE_ROWS),
    });
  const numbers = [...new Set(near.map(({ index }) => pageOf(index)))];
  const pages = useQueries({ queries: numbers.map(pageQuery) });
  const rowAt = (index: number): OutlineRow | undefined =>
    pages[numbers.indexOf(pageOf(index))]?.data?.rows[index % PAGE_ROWS];
  const items = near.map((item) => ({ ...item, row: rowAt(item.index) }));
  const located = head.isPlaceholderData ? null : (head.data?.selectedIndex ?? null);
  const selectedIndex = items.find(({ row }) => row?.stepId === stepId)?.index ?? located;

  async function go(index: number, replace: boolean): Promise<void> {
    const fetchPage = (): Promise<Reply | undefined> =>
      client.fetchQuery(pageQuery(pageOf(index))).catch(() => void head.refetch());
    const row = rowAt(index) ?? (await fetchPage())?.rows[index % PAGE_ROWS];
    if (row) select({ stepId: row.stepId, sessionKey: row.sessionKey }, { replace });
  }
  useStepKeys({ scroller, total, selectedIndex, go });

  return { head, failed: [head, ...pages].find(({ isError }) => isError), virtual, items, selectedIndex };
}

import type { Interval, ListedRow, SortColumn, StepList } from '@acs/view';
import {
  keepPreviousData,
  type UseQueryOptions,
  type UseQueryResult,
  useQueries,
  useQuery,
} from '@tanstack/react-query';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { api, unwrap } from '#shared/api.ts';
import { useSelection } from '#shared/selection.ts';
import { useFocus } from './focus.ts';
import { useStepKeys } from './use-step-keys.ts';

/** By the number of lines that a row is laid out on. */
const ROW_HEIGHTS = { 1: 26, 2: 46, 3: 66 } as const;
const PAGE_ROWS = 200;

interface ListOptions {
  readonly sort?: SortColumn;
  readonly descending?: boolean;
  /** Only the steps that touch this period. */
  readonly period?: Interval | null;
  /** How many lines the headings and each row take. */
  readonly lines: keyof typeof ROW_HEIGHTS;
}

export interface VirtualList {
  readonly head: UseQueryResult<StepList>;
  readonly scroller: RefObject<HTMLDivElement | null>;
  /** The rows near the viewport. One whose page has not come yet has no `row`. */
  readonly items: readonly { readonly index: number; readonly row: ListedRow | undefined }[];
  readonly rowHeight: number;
  readonly headHeight: number;
  readonly spaceAbove: number;
  readonly spaceBelow: number;
  /** A page that failed, which would otherwise look like rows that are still loading. */
  readonly failedPage: UseQueryResult<StepList> | undefined;
}

type ListQuery = Parameters<(typeof api.sessions)[':key']['list']['$get']>[0]['query'];

const listQuery = (key: string, query: ListQuery): UseQueryOptions<StepList> => ({
  queryKey: ['session', key, 'list', query],
  queryFn: ({ signal }) => unwrap(api.sessions[':key'].list.$get({ param: { key }, query }, { init: { signal } })),
  // Scrolling leaves pages behind, and they must not add up to the whole session.
  gcTime: 10_000,
});

/** A session's steps as a windowed list that follows the page's filter and selection, and walks by keyboard. */
export function useStepList(sessionKey: string, { sort, descending, period, lines }: ListOptions): VirtualList {
  const { stepId, select } = useSelection();
  const order = descending ? 'desc' : 'asc';
  const view: ListQuery = { ...useFocus()[0], sort, order, t0: period?.from.toString(), t1: period?.to.toString() };
  const head = useQuery({
    ...listQuery(sessionKey, { ...view, step: stepId ?? undefined, count: '0' }),
    placeholderData: keepPreviousData,
  });
  const total = head.data?.total ?? 0;

  const rowHeight = ROW_HEIGHTS[lines];
  const headHeight = rowHeight + 2;
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 12,
    scrollMargin: headHeight,
    scrollPaddingStart: headHeight,
  });
  useLayoutEffect(() => virtual.measure(), [virtual, rowHeight]);
  const indexes = virtual.getVirtualItems().map(({ index }) => index);
  const pageNumbers = [...new Set(indexes.map((index) => Math.floor(index / PAGE_ROWS)))];
  const pageQuery = (page: number): UseQueryOptions<StepList> =>
    listQuery(sessionKey, { ...view, offset: String(page * PAGE_ROWS), count: String(PAGE_ROWS) });
  const pages = useQueries({ queries: pageNumbers.map(pageQuery) });
  const rowAt = (index: number): ListedRow | undefined =>
    pages[pageNumbers.indexOf(Math.floor(index / PAGE_ROWS))]?.data?.rows[index % PAGE_ROWS];
  const items = indexes.map((index) => ({ index, row: rowAt(index) }));

  const located = head.isPlaceholderData ? null : (head.data?.selectedIndex ?? null);
  const selectedIndex = items.find(({ row }) => row?.name.id === stepId)?.index ?? located;
  const reveal = useEffectEvent((index: number) => {
    const { startIndex = 0, endIndex = 0 } = virtual.range ?? {};
    virtual.scrollToIndex(index, { align: index < startIndex - 2 || index > endIndex + 2 ? 'center' : 'auto' });
  });
  // Once for each selection and view: rows that arrive later must not pull the reader back.
  const subject = JSON.stringify([stepId, view, lines]);
  const revealed = useRef<string>(null);
  useEffect(() => {
    if (selectedIndex === null || revealed.current === subject) return;
    revealed.current = subject;
    reveal(selectedIndex);
  }, [subject, selectedIndex]);

  async function go(index: number, replace: boolean): Promise<void> {
    const fetchRow = async (): Promise<ListedRow | undefined> =>
      (
        await unwrap(
          api.sessions[':key'].list.$get({
            param: { key: sessionKey },
            query: { ...view, offset: String(index), count: '1' },
          }),
        )
      ).rows[0];
    const row = rowAt(index) ?? (await fetchRow().catch(() => void head.refetch()));
    if (row) select({ stepId: row.name.id, sessionKey: row.sessionKey }, { replace });
  }
  useStepKeys({ scroller, total, selectedIndex, go });

  return {
    head,
    scroller,
    items,
    rowHeight,
    headHeight,
    spaceAbove: (indexes[0] ?? 0) * rowHeight,
    spaceBelow: (total - 1 - (indexes.at(-1) ?? -1)) * rowHeight,
    failedPage: pages.find(({ isError }) => isError),
  };
}

import type { SortColumn } from '@acs/view';

export interface TableLayout {
  readonly lines: 1 | 2 | 3;
  readonly row: string;
  /** Where each cell goes, if not in the next free place. */
  readonly places: Readonly<Partial<Record<SortColumn, string>>>;
}

const ONE_LINE: TableLayout = {
  lines: 1,
  row: 'grid-cols-[64px_minmax(0,1fr)_88px_124px_104px_124px_88px_176px_188px]',
  places: {},
};

const TWO_LINES: TableLayout = {
  lines: 2,
  row: 'grid-cols-[56px_84px_124px_minmax(104px,1fr)_124px_188px] grid-rows-[20px_20px] content-center',
  places: {
    step: 'col-span-3',
    duration: 'col-start-5 row-start-1',
    time: 'col-start-6 row-start-1',
    findings: 'col-start-2',
  },
};

const THREE_LINES: TableLayout = {
  lines: 3,
  row: 'grid-cols-24 grid-rows-[20px_20px_20px] content-center [&_:is(td,th>button)]:px-1',
  places: {
    position: 'col-span-4',
    step: 'col-span-15',
    findings: 'col-span-6 row-start-2',
    verdict: 'col-span-7 row-start-2',
    failure: 'col-span-11 row-start-2',
    enforcement: 'col-span-7 row-start-3',
    execution: 'col-span-9 row-start-3',
    duration: 'col-span-5 col-start-20 row-start-1',
    time: 'col-span-8 row-start-3 [&_[data-date]]:sr-only',
  },
};

/** Every column stays in sight: a narrow pane gets more lines a row, and never a sideways scroll. */
export const layoutFor = (width: number): TableLayout =>
  width >= 1220 ? ONE_LINE : width >= 680 ? TWO_LINES : THREE_LINES;

import type { Quoted } from '@acs/model';
import type { Slice } from '@acs/text';
import { formatCount, plural } from '@acs/text';
import type { Figure } from './report.ts';

/** A number as it is worded, which the page makes a link to its rows. */
export interface Shown extends Figure {
  readonly text: string;
}

/** The two counts of sessions, whose rows are not steps. */
export const REMOVED_ROWS = '["removed"]';
export const AHEAD_ROWS = '["ahead"]';
export const UNANALYSED_ROWS = '["unanalysed"]';

export type Line = readonly (string | Quoted | Shown)[];

export interface SheetTable {
  readonly columns: readonly string[];
  /** The first and last of the columns that hold numbers. */
  readonly numbers: readonly [number, number];
  readonly rows: readonly { readonly cells: readonly Line[]; readonly look?: 'strong' | 'inner' }[];
}

/** One part of the audit, worded once for both the page and the exported report. */
export interface SheetSection {
  readonly title: string;
  readonly warnings?: readonly Line[];
  readonly points?: readonly Line[];
  readonly table?: SheetTable;
  readonly notes: readonly Line[];
}

export const shown = (figure: Figure, one?: string, many?: string): Shown => ({
  ...figure,
  text: one ? plural(figure.count, one, many) : formatCount(figure.count),
});

export const atLeast = (figure: Figure): Shown => ({
  ...figure,
  text: figure.count === 0 ? 'none recorded' : `at least ${formatCount(figure.count)}`,
});

export const NOT_RECORDED = 'not recorded';
export const recorded = (value: Quoted | null): Line => [value ?? NOT_RECORDED];

export const when = (holds: boolean, line: Line): Line[] => (holds ? [line] : []);

export const unlisted = ({ items, total }: Slice<unknown>, one: string): Line[] =>
  when(total > items.length, [
    `Not listed: ${plural(total - items.length, `more ${one}`)}. Narrow the period or the agent.`,
  ]);

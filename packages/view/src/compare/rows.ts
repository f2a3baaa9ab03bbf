import { findingName, type Quoted, quote, type Severity, type Verdict, worstOf } from '@acs/model';
import { quoteOrNull, type Range, type Slice, slice } from '@acs/text';
import { type Holder, holderOf } from '../family/names.ts';
import { nameStep, type StepName } from '../words/step-name.ts';
import type { Aspect, CompareShow } from './aspect-names.ts';
import { type Comparison, type Pair, readingsOf } from './comparison.ts';
import type { Entry, Run } from './entries.ts';

export interface CompareCell extends StepName {
  readonly holder: Holder;
  readonly verdict: Verdict | null;
  readonly finding: { readonly severity: Severity; readonly title: string } | null;
  /** The key of the subagent session that it starts, if that is recorded. */
  readonly subagent: string | null;
  /** What it says on each aspect on which the pair differs. */
  readonly changes: readonly {
    readonly aspect: Aspect;
    readonly readings: Slice<{ readonly name: Quoted | null; readonly value: Quoted }>;
  }[];
}

/** `index` is the place of its pair, or of a fold's first pair, among all pairs. */
export type CompareRow = { readonly index: number } & (
  | { readonly type: 'pair'; readonly a: CompareCell | null; readonly b: CompareCell | null }
  | { readonly type: 'fold'; readonly count: number; readonly repeats: number }
);

interface RowQuery extends Range {
  readonly show: CompareShow;
  /** The `index` of each fold that is open. */
  readonly open: readonly number[];
}

const SHORTEST_FOLD = 3;
const READINGS = { offset: 0, limit: 4 };

const differs = ({ a, b, changes }: Pair): boolean => !a || !b || changes.length > 0;

/** Each row as its first pair and its number of pairs. */
function runsOf(pairs: readonly Pair[], { show, open }: RowQuery): [index: number, count: number][] {
  const opened = new Set(open);
  const runs: [number, number][] = [];
  const listed = (pair: Pair): boolean =>
    show === 'folded' || show === 'all' || (show === 'differences' ? differs(pair) : pair.changes.includes(show));
  for (let index = 0; index < pairs.length; ) {
    let end = index;
    while (show === 'folded' && pairs[end]?.quiet) end++;
    if (end - index >= SHORTEST_FOLD && !opened.has(index)) {
      runs.push([index, end - index]);
      index = end;
    } else {
      for (const last = Math.max(end, index + 1); index < last; index++) {
        if (listed(pairs[index] as Pair)) runs.push([index, 1]);
      }
    }
  }
  return runs;
}

function cellOf({ members }: Run, entry: Entry, { changes }: Pair, other: Entry | null): CompareCell {
  const { step, member, started, findings } = entry;
  const finding = worstOf(findings);
  return {
    ...nameStep(step, member.session),
    holder: holderOf(members, member),
    subagent: started?.key ?? null,
    verdict: step.verdict,
    finding: finding ? { severity: finding.severity, title: findingName(finding) } : null,
    changes: changes.map((aspect) => {
      // What both say is left out, unless it is all that this side says.
      const theirs = new Set(other ? readingsOf(aspect, other).map((each) => JSON.stringify(each)) : []);
      const all = readingsOf(aspect, entry);
      const own = all.filter((reading) => !theirs.has(JSON.stringify(reading)));
      const readings = own.length > 0 ? own : all;
      return {
        aspect,
        readings: slice(
          readings,
          ([name, value]) => ({ name: quoteOrNull(name), value: quote(value ?? '') }),
          READINGS,
        ),
      };
    }),
  };
}

export function compareRows(comparison: Comparison, query: RowQuery): Slice<CompareRow> {
  const { pairs } = comparison;
  function cell(pair: Pair, side: 'a' | 'b'): CompareCell | null {
    const entry = pair[side];
    return entry && cellOf(comparison[side], entry, pair, side === 'a' ? pair.b : pair.a);
  }
  function row([index, count]: [number, number]): CompareRow {
    if (count > 1)
      return { type: 'fold', index, count, repeats: pairs.slice(index, index + count).filter(differs).length };
    const pair = pairs[index] as Pair;
    return { type: 'pair', index, a: cell(pair, 'a'), b: cell(pair, 'b') };
  }
  return slice(runsOf(pairs, query), row, query);
}

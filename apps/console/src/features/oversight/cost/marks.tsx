import { amountText, formatUsd } from '@acs/model';
import { formatCount } from '@acs/text';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { NotRecorded } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import type { CostReport } from './figures.tsx';
import type { CostList } from './search.ts';
import { Tokens } from './tokens.tsx';

type Mark = CostReport['sessions']['items'][number];
type Column = readonly [heading: string, cell: (mark: Mark, report: CostReport) => ReactNode];

const INPUT: Column = ['Input tokens', (mark) => <Tokens of={mark} name="inputTokens" />];
const OUTPUT: Column = ['Output tokens', (mark) => <Tokens of={mark} name="outputTokens" />];
const COST: Column = ['Cost', ({ total, partial }) => amountText(total, 'costMicroUsd', partial)];
const RETRIES: Column = [
  'Of that, retries',
  ({ retries, partial }) => (retries.reports > 0 ? amountText(retries, 'costMicroUsd', partial) : '–'),
];
const VERIFIED: Column = ['Verified', ({ verified, actions }) => `${formatCount(verified)} of ${formatCount(actions)}`];
const PER_ACTION: Column = ['Per verified action', ({ perActionMicroUsd: each }) => each && formatUsd(each)];

const share = (part: string | null | undefined, whole: string | null | undefined): string =>
  `${Number(whole) > 0 ? (100 * Number(part ?? 0)) / Number(whole) : 0}%`;

/** Its end, in another colour, is what went on retries. */
const BAR: Column = [
  'Against the highest',
  ({ perActionMicroUsd, total, retries }, { perAction }) => (
    <span
      aria-hidden
      className="flex h-3 min-w-px justify-end overflow-hidden rounded-sm bg-edge"
      style={{ width: share(perActionMicroUsd, perAction?.max) }}
    >
      <span className="bg-ask" style={{ width: share(retries.costMicroUsd, total.costMicroUsd) }} />
    </span>
  ),
];

const COLUMNS: Readonly<Record<CostList, readonly Column[]>> = {
  sessions: [INPUT, OUTPUT, COST, RETRIES],
  turns: [INPUT, OUTPUT, COST, RETRIES],
  counted: [VERIFIED, BAR, PER_ACTION, ['Retries in all', RETRIES[1]]],
  unverified: [VERIFIED, COST, RETRIES],
  unpriced: [VERIFIED, INPUT, OUTPUT, COST],
  unrecorded: [],
};

/** A turn opens in the graph, and a session at its receipts, where its cost is. */
export function Marks({ list, report }: { readonly list: CostList; readonly report: CostReport }): ReactNode {
  return (
    <div className="rounded-lg border bg-panel">
      <table className="w-full table-fixed">
        <thead className="text-muted text-sm">
          <tr className="h-7 *:px-3 *:font-normal">
            <th className="text-left">{list === 'turns' ? 'Turn and session' : 'Session'}</th>
            <th className="w-1/6 text-left">Agent</th>
            {COLUMNS[list].map(([heading]) => (
              <th key={heading} className="w-32 whitespace-nowrap text-right">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {report[list].items.map((mark) => (
            <tr key={`${mark.key} ${mark.turn?.stepId}`} className="h-8 border-t *:px-3 hover:bg-hover">
              <th scope="row" className="font-normal">
                <Link
                  to="/sessions/$key"
                  params={{ key: mark.key }}
                  search={mark.turn ? { step: mark.turn.stepId } : { view: 'receipt' }}
                  className="link flex gap-2"
                >
                  {mark.turn && <span className="shrink-0">Turn {formatCount(mark.turn.number)}</span>}
                  <Untrusted value={mark.id} />
                </Link>
              </th>
              <td>
                <span className="flex">{mark.agent ? <Untrusted value={mark.agent} /> : <NotRecorded />}</span>
              </td>
              {COLUMNS[list].map(([heading, cell]) => (
                <td key={heading} className="wrap-anywhere text-right tabular-nums">
                  {cell(mark, report) ?? <NotRecorded />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

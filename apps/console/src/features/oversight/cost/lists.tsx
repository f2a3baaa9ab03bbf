import { formatUsd } from '@acs/model';
import { plural } from '@acs/text';
import type { ReactNode } from 'react';
import { Pager } from '#shared/paged.tsx';
import { INPUT } from '#ui/input.ts';
import { Tabs } from '#ui/tabs.tsx';
import { type CostReport, PerAction } from './figures.tsx';
import { Marks } from './marks.tsx';
import { COST_LISTS, type CostList, type CostSearch } from './search.ts';

export const PAGE_SIZE = 50;

const LABELS: Readonly<Record<CostList, string>> = {
  sessions: 'Sessions',
  turns: 'Turns',
  counted: 'Per verified action',
  unverified: 'Unverified',
  unpriced: 'Verified, unpriced',
  unrecorded: 'No usage',
};

function unverifiedText({ unverified, unverifiedMicroUsd: amount, unverifiedPartial }: CostReport): string {
  const cost = amount === null ? 'not recorded' : `${unverifiedPartial ? 'at least ' : ''}${formatUsd(amount)}`;
  return `${plural(unverified.total, 'session')} acted with no verified effect. The cost is ${cost}.`;
}

const INTRODUCTIONS: Readonly<Record<Exclude<CostList, 'counted'>, (report: CostReport) => string>> = {
  sessions: ({ repeats }) =>
    repeats > 0
      ? `A subagent's session has a row of its own. The total leaves out ${plural(repeats, 'report')} of a call that is also in a related session's row.`
      : "A subagent's session has a row of its own, so the rows add up to the total.",
  turns: ({ turns }) =>
    turns.total > 0 ? 'What a session used outside its turns is in no row here.' : 'No recorded turn reports usage.',
  unverified: unverifiedText,
  unpriced: ({ unpriced }) =>
    `${plural(unpriced.total, 'session')} verified an action, but recorded no cost or only part of it.`,
  unrecorded: ({ unrecorded }) => `${plural(unrecorded.total, 'session')} in which no record states tokens or a price.`,
};

interface ListsProps {
  readonly report: CostReport;
  /** Of the pages that the report holds. */
  readonly offset: number;
  readonly search: CostSearch;
  readonly onChange: (values: CostSearch) => void;
}

export function Lists({ report, offset, search: { list = 'sessions', order }, onChange }: ListsProps): ReactNode {
  const page = report[list];
  const tabs = COST_LISTS.map((id) => ({ id, label: LABELS[id], count: report[id].total }));
  const rank = list !== 'counted' && list !== 'unrecorded' && (
    <label className="ml-auto flex items-center gap-2 whitespace-nowrap text-muted">
      Rank by
      <select
        value={order ?? 'cost'}
        onChange={({ target }) => onChange({ order: target.value === 'tokens' ? 'tokens' : undefined })}
        className={INPUT}
      >
        <option value="cost">Cost</option>
        <option value="tokens">Tokens</option>
      </select>
    </label>
  );
  return (
    <Tabs
      label="Rankings"
      tabs={tabs}
      value={list}
      onChange={(id) => onChange({ list: id })}
      aside={rank}
      barClassName="min-h-8"
      panelClassName="space-y-2 pt-2"
    >
      {list === 'counted' ? <PerAction report={report} /> : <p className="text-muted">{INTRODUCTIONS[list](report)}</p>}
      <Pager
        page={page}
        offset={offset}
        limit={PAGE_SIZE}
        what={list === 'turns' ? 'turns' : 'sessions'}
        onTurn={(next) => onChange({ offset: next || undefined })}
      />
      {page.items.length > 0 && <Marks list={list} report={report} />}
    </Tabs>
  );
}

import { type Cost, formatUsd, type Spend } from '@acs/model';
import type { ReactNode } from 'react';
import { Paged } from '#shared/paged.tsx';
import { NotRecorded, SectionHeading } from '#ui/text.tsx';
import { StepButton } from './basis.tsx';
import { turnsSource } from './queries.ts';

interface CostRow {
  readonly id: string;
  readonly label: ReactNode;
  readonly cost: Cost;
}

const CELL = 'px-3 py-1 text-right tabular-nums';
const HEADINGS = ['Input tokens', 'Output tokens', 'Cost'];

function SpendRow({ label, spend }: { readonly label: ReactNode; readonly spend: Spend }): ReactNode {
  const { inputTokens, outputTokens, costMicroUsd, unpriced } = spend;
  const tokens = (count: string | null): ReactNode =>
    count === null ? <NotRecorded /> : BigInt(count).toLocaleString('en-US');
  return (
    <tr className="border-t">
      <th scope="row" className="px-3 py-1 text-left font-normal">
        {label}
      </th>
      <td className={CELL}>{tokens(inputTokens)}</td>
      <td className={CELL}>{tokens(outputTokens)}</td>
      <td className={CELL}>
        {costMicroUsd === null ? <NotRecorded /> : `${unpriced > 0 ? 'at least ' : ''}${formatUsd(costMicroUsd)}`}
      </td>
    </tr>
  );
}

function Table({ heading, rows }: { readonly heading: string; readonly rows: readonly CostRow[] }): ReactNode {
  return (
    <div className="rounded-lg border bg-panel">
      <table className="w-full table-fixed text-sm">
        <thead className="text-muted">
          <tr className="*:font-normal">
            <th className="w-1/3 px-3 py-1 text-left">{heading}</th>
            {HEADINGS.map((name) => (
              <th key={name} className={CELL}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        {rows.map(({ id, label, cost: { total, retries } }) => (
          <tbody key={id}>
            <SpendRow label={label} spend={total} />
            {retries.reports > 0 && (
              <SpendRow label={<span className="pl-3 text-muted">of which retries</span>} spend={retries} />
            )}
          </tbody>
        ))}
      </table>
    </div>
  );
}

interface CostsProps {
  readonly sessionKey: string;
  readonly costs: {
    readonly cone: Cost | null;
    readonly turn: Cost | null;
    readonly session: Cost;
    readonly turns: number;
  };
}

export function Costs({ sessionKey, costs: { cone, turn, session, turns } }: CostsProps): ReactNode {
  const scopes = Object.entries({ 'Its causal cone': cone, 'Its turn': turn, 'The session': session });
  return (
    <section aria-label="Cost" className="space-y-1.5">
      <SectionHeading as="h3">Cost</SectionHeading>
      <Table heading="Over" rows={scopes.flatMap(([id, cost]) => (cost ? { id, label: id, cost } : []))} />
      {turns > 0 && session.total.reports > 0 && (
        <Paged source={turnsSource(sessionKey)} what="turns">
          {({ items }) => (
            <Table
              heading="By turn"
              rows={items.map((cost) => ({
                id: cost.stepId ?? '',
                label: cost.stepId ? (
                  <StepButton stepId={cost.stepId}>Turn {cost.turn}</StepButton>
                ) : (
                  'Outside any turn'
                ),
                cost,
              }))}
            />
          )}
        </Paged>
      )}
    </section>
  );
}

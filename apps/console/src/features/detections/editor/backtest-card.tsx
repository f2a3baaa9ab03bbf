import { formatCount, plural } from '@acs/text';
import { Play, Square, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { acted } from '#lib/act-once.ts';
import { RangePicker } from '#shared/range-picker.tsx';
import { Button } from '#ui/button.tsx';
import { Refusal } from '#ui/opinion.tsx';
import { SectionHeading } from '#ui/text.tsx';
import { TimeBars } from '#ui/time-bars.tsx';
import { Card } from '../card.tsx';
import { MatchList } from '../match-list.tsx';
import type { Progress } from './backtest-stream.ts';
import { dayBars } from './day-bars.ts';
import type { Backtest } from './use-backtest.ts';

const TICKS = 4;
const DAY_MS = 86_400_000;

function Found({ of, backtest }: { readonly of: Progress; readonly backtest: Backtest }): ReactNode {
  const { findings, days, examples, unchecked, leftOut } = of;
  const bars = dayBars(of);
  const untimed = findings - days.reduce((sum, { count }) => sum + count, 0);
  const what = `Findings by ${bars && bars.widthMs > DAY_MS ? plural(bars.widthMs / DAY_MS, 'day') : 'day'}`;
  return (
    <>
      <ul className="text-ask text-sm empty:hidden">
        {unchecked > 0 && (
          <li>
            {plural(unchecked, 'session')} could not be checked in full, for lack of something that the rule needs, such
            as recorded content.
          </li>
        )}
        {leftOut > 0 && (
          <li>
            {plural(leftOut, 'more match', 'more matches')} would be left out, past the limit for one rule in one
            session.
          </li>
        )}
      </ul>
      {bars && (
        <div>
          <SectionHeading
            as="h3"
            note={untimed > 0 ? `UTC; ${formatCount(untimed)} with no time are not drawn` : 'UTC'}
          >
            {what}
          </SectionHeading>
          <TimeBars
            what={what}
            histogram={bars}
            layers={[['findings', backtest.isStale ? 'bg-line-strong' : 'bg-focus']]}
            ticks={TICKS}
            describe={(sum) => plural(sum('findings'), 'finding')}
            onNarrow={backtest.run}
          />
        </div>
      )}
      {examples.length > 0 && (
        <div className="-mb-3 *:last:border-b-0">
          <SectionHeading
            as="h3"
            className="mb-1"
            note={`${examples.length} of ${formatCount(findings)}, latest first`}
          >
            Examples
          </SectionHeading>
          <MatchList label="Example steps" matches={examples} />
        </div>
      )}
    </>
  );
}

function Status({ state, progress, error }: NonNullable<Backtest['last']>): ReactNode {
  if (!progress) return error ? null : state === 'running' ? 'Looking for the sessions to check…' : 'Cancelled.';
  const { findings, sessions, checked, total, all } = progress;
  const reached = `${formatCount(checked)} of ${plural(total, 'session')} that could match`;
  return (
    <>
      <strong className="font-semibold text-text">
        {findings > 0 ? `${plural(findings, 'finding')} in ${plural(sessions, 'session')}` : 'No findings'}
        {state !== 'done' && ' so far'}
      </strong>{' '}
      {state === 'done' && `among the ${plural(all, 'session')} of this period`}
      {state === 'running' && `· checked ${reached}`}
      {state === 'stopped' && `· ${error ? 'failed' : 'cancelled'} after ${reached}`}
    </>
  );
}

export function BacktestCard({ backtest }: { readonly backtest: Backtest }): ReactNode {
  const { range, last, isStale, run, stop } = backtest;
  const isRunning = last?.state === 'running';
  const { checked = 0, total = 0 } = last?.progress ?? {};
  function toggle(): void {
    acted();
    if (isRunning) stop();
    else void run();
  }
  const controls = (
    <>
      <RangePicker range={range} by="By a step's start" onChange={run} />
      <Button icon={isRunning ? Square : Play} onClick={toggle}>
        {isRunning ? 'Cancel the backtest' : 'Run the backtest'}
      </Button>
    </>
  );
  return (
    <Card title="Backtest" aside={controls}>
      <div role="status" className="space-y-1 text-muted">
        {isStale && (
          <p className="flex items-center gap-1.5 font-medium text-ask">
            <TriangleAlert aria-hidden size={14} className="shrink-0" />
            Out of date: the rule has been edited since. Run it again.
          </p>
        )}
        <p className="tabular-nums">
          {last ? (
            <Status {...last} />
          ) : (
            'See what the rule would have found, here or by Enter in a condition. Nothing is saved, and no alert is sent.'
          )}
        </p>
      </div>
      {isRunning && (
        <div aria-hidden className="mt-1 h-1 rounded-full bg-line">
          <div className="h-full rounded-full bg-focus" style={{ width: `${(checked / Math.max(1, total)) * 100}%` }} />
        </div>
      )}
      <Refusal error={last?.error ?? null} />
      {last?.progress && (
        <div className="mt-2 space-y-2">
          <Found of={last.progress} backtest={backtest} />
        </div>
      )}
    </Card>
  );
}

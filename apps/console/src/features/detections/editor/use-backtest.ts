import type { TimeRange } from '@acs/query';
import { skipToken, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { LOGIC_KEYS } from '../keys.ts';
import { type Progress, streamBacktest, type Trial } from './backtest-stream.ts';
import { writtenOf } from './texts.ts';
import type { RuleForm } from './use-rule-form.ts';

interface Run {
  readonly trial: Trial;
  readonly state: 'running' | 'done' | 'stopped';
  readonly progress?: Progress;
  readonly error?: Error;
}

export interface Backtest {
  readonly range: TimeRange;
  readonly last?: Run;
  /** The rule or its tenant has been changed since the last run began. */
  readonly isStale: boolean;
  readonly run: (range?: TimeRange) => Promise<void>;
  readonly stop: () => void;
}

const USUAL: TimeRange = { from: 'now-30d' };
/** The words of a rule change nothing that it finds, so it can be tried before it has any. */
const UNNAMED = { id: 'draft', title: 'Draft', severity: 'medium' };

/** The last run is kept in the cache, so that it is still there on coming back from an example. */
export function useBacktest(form: RuleForm, first: TimeRange = USUAL): Backtest {
  const client = useQueryClient();
  const queryKey = ['backtest', form.name];
  const { data: last } = useQuery<Run>({ queryKey, queryFn: skipToken, gcTime: 30 * 60_000 });
  const running = useRef<AbortController>(null);
  const stop = (): void => running.current?.abort();
  useEffect(() => () => running.current?.abort(), []);
  const rule = { ...UNNAMED, ...writtenOf(form.texts, LOGIC_KEYS) };
  const range = last ? { from: last.trial.from, to: last.trial.to } : first;

  async function run({ from, to }: TimeRange = range): Promise<void> {
    if (!(await form.insist(LOGIC_KEYS))) return;
    stop();
    const own = new AbortController();
    running.current = own;
    let shown: Run = { trial: { tenant: form.tenant, rule, from, to }, state: 'running' };
    function show(news: Partial<Run>): void {
      shown = { ...shown, ...news };
      if (running.current === own) client.setQueryData(queryKey, shown);
    }
    show({});
    await streamBacktest(shown.trial, own.signal, (progress) => show({ progress })).then(
      () => show({ state: 'done' }),
      (error: Error) => show({ state: 'stopped', error: own.signal.aborted ? undefined : error }),
    );
  }

  const isSame = last?.trial.tenant === form.tenant && JSON.stringify(last.trial.rule) === JSON.stringify(rule);
  return { range, last, isStale: last !== undefined && !isSame, run, stop };
}

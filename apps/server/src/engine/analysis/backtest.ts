import { type Interval, liesIn, type Quoted, quote, type Rule, type Sentence, type Severity } from '@acs/model';
import { candidatesOf, detectionsOf } from '@acs/rules';
import type { Store } from '@acs/store';
import pLimit from 'p-limit';
import { inFamilyBatches } from '../sessions/family-batches.ts';
import { storedReadings } from './stored-readings.ts';
import type { Thread } from './threads.ts';
import { withDetections } from './with-detections.ts';

/** A rule that has been checked, and the period in which the steps that it finds start. */
export interface Trial extends Interval {
  readonly tenant: string;
  readonly rule: Rule;
}

export interface Example {
  readonly sessionKey: string;
  readonly sessionId: Quoted;
  readonly agent: Quoted | null;
  readonly stepId: string;
  readonly startMs: number | null;
  readonly severity: Severity;
  readonly sentence: Sentence;
}

export interface Backtest {
  /** Of the sessions that the index could not rule out. */
  readonly checked: number;
  readonly total: number;
  readonly findings: number;
  /** Those with a finding. */
  readonly sessions: number;
  /** Findings by the start of their UTC day, earliest first. A day with none is left out. */
  readonly days: readonly { readonly start: number; readonly count: number }[];
  /** The latest, and at most two of a session. */
  readonly examples: readonly Example[];
  /** Sessions that lack something that the rule needs, or have no good analysis. */
  readonly unchecked: number;
  /** Matches past a session's limit, whatever their time. */
  readonly leftOut: number;
}

const DAY_MS = 86_400_000;
const EXAMPLES = { all: 20, session: 2 };
const NOTHING: Backtest = {
  checked: 0,
  total: 0,
  findings: 0,
  sessions: 0,
  days: [],
  examples: [],
  unchecked: 0,
  leftOut: 0,
};

function joined(parts: readonly Backtest[]): Backtest {
  const sum = (key: Exclude<keyof Backtest, 'days' | 'examples'>): number =>
    parts.reduce((all, part) => all + part[key], 0);
  const days = new Map<number, number>();
  for (const { start, count } of parts.flatMap((part) => part.days)) days.set(start, count + (days.get(start) ?? 0));
  const examples = parts.flatMap((part) => part.examples).sort((a, b) => (b.startMs ?? 0) - (a.startMs ?? 0));
  return {
    ...{ checked: sum('checked'), total: sum('total'), findings: sum('findings'), sessions: sum('sessions') },
    ...{ unchecked: sum('unchecked'), leftOut: sum('leftOut'), examples: examples.slice(0, EXAMPLES.all) },
    days: Array.from(days, ([start, count]) => ({ start, count })).sort((a, b) => a.start - b.start),
  };
}

/** In batches. */
export async function trialKeys(store: Store, { tenant, rule, from, to }: Trial): Promise<string[][]> {
  const of = [candidatesOf(rule, { from, to }), { op: 'analysis_failed' } as const];
  return inFamilyBatches(store, tenant, await store.listKeys([tenant], { op: 'or', of }));
}

/** What the rule alone would raise in these sessions. It writes nothing. */
export async function tryRule(store: Store, trial: Trial, keys: readonly string[]): Promise<Backtest> {
  const detections = detectionsOf([trial.rule]);
  const code = detections.rules[0]?.code;
  const parts: Backtest[] = [];
  for await (const readings of storedReadings(store, trial.tenant, keys, detections.rules)) {
    for (const [at, session] of (await withDetections(store, trial.tenant, readings, detections)).entries()) {
      const { key: sessionKey = '', searched = [] } = readings[at] ?? {};
      const own = session.findings.filter((finding) => finding.code === code);
      const starts = new Map(
        own.length > 0 ? session.steps.map(({ id }, place) => [id, searched[place]?.startMs ?? null]) : [],
      );
      const [sessionId, agent] = [quote(session.id), session.agent && quote(session.agent.name)];
      const found = own.flatMap(({ stepId, severity, sentence }): Example[] => {
        const startMs = starts.get(stepId ?? '') ?? null;
        return stepId !== null && liesIn(startMs, trial)
          ? [{ sessionKey, sessionId, agent, stepId, startMs, severity, sentence }]
          : [];
      });
      parts.push({
        ...NOTHING,
        findings: found.length,
        sessions: Math.sign(found.length),
        days: found.flatMap(({ startMs }) =>
          startMs === null ? [] : { start: Math.floor(startMs / DAY_MS) * DAY_MS, count: 1 },
        ),
        examples: found.slice(-EXAMPLES.session),
        unchecked: Number(session.blindSpots.some((spot) => spot.code === 'rule_unchecked')),
        leftOut: session.blindSpots.reduce((sum, { leftOut = 0 }) => sum + leftOut, 0),
      });
    }
  }
  return joined([...parts, { ...NOTHING, checked: keys.length, unchecked: keys.length - parts.length }]);
}

/** Yields the result so far, first with nothing checked. It ends early at the signal. */
export type RunBacktest = (trial: Trial, signal: AbortSignal) => AsyncGenerator<Backtest>;

/** All backtests take turns at one thread, so however many run, they leave the rest to analysis and requests. */
export function createBacktest(
  run: Thread<{ trialKeys: typeof trialKeys; tryRule: typeof tryRule }>['run'],
): RunBacktest {
  const inTurn = pLimit(1);
  return async function* (trial, signal) {
    const batches = await inTurn(() => (signal.aborted ? [] : run('trialKeys', trial)));
    let result = { ...NOTHING, total: batches.reduce((sum, { length }) => sum + length, 0) };
    while (!signal.aborted) {
      yield result;
      const some = batches.shift();
      if (some === undefined) return;
      result = joined([result, await inTurn(() => (signal.aborted ? NOTHING : run('tryRule', trial, some)))]);
    }
  };
}

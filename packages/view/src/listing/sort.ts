import { ENFORCEMENTS, EXECUTIONS, POSTURES, severityRank, VERDICTS } from '@acs/model';
import { longestBar } from '../family/timing.ts';
import { isBypassed } from '../words/run-marks.ts';
import { nameStep } from '../words/step-name.ts';
import type { Entry } from './listing.ts';

export const SORT_COLUMNS = [
  'position',
  'time',
  'step',
  'verdict',
  'enforcement',
  'execution',
  'duration',
  'failure',
  'findings',
] as const;
export type SortColumn = (typeof SORT_COLUMNS)[number];

type SortKey = number | string | null;

const KEYS: Readonly<Record<SortColumn, (entry: Entry) => SortKey>> = {
  position: ({ position }) => position,
  time: ({ extent }) => extent?.from ?? null,
  step: ({ step, member }) => `${nameStep(step, member.session).subject?.value ?? '\uffff'} ${step.kind}`,
  verdict: ({ step }) => (isBypassed(step) ? -1 : step.verdict && VERDICTS.indexOf(step.verdict)),
  enforcement: ({ step }) => (step.enforcement === 'not_enforced' ? -1 : ENFORCEMENTS.indexOf(step.enforcement)),
  execution: ({ step }) => step.execution && EXECUTIONS.indexOf(step.execution),
  duration: ({ timing }) => longestBar(timing),
  failure: ({ step }) => step.posture && `${POSTURES.indexOf(step.posture)} ${step.failures[0]?.class}`,
  findings: ({ severity }) => severity && -severityRank(severity),
};

/** Verdicts, outcomes and findings ascend from the most alarming. Absent values come last either way, and ties keep causal order. */
export function sortEntries(entries: readonly Entry[], column: SortColumn, descending: boolean): Entry[] {
  const direction = descending ? -1 : 1;
  return entries
    .map((entry) => ({ entry, key: KEYS[column](entry) }))
    .sort(({ key: a }, { key: b }) => {
      if (a === b) return 0;
      if (a === null || b === null) return a === null ? 1 : -1;
      return a < b ? -direction : direction;
    })
    .map(({ entry }) => entry);
}

import { hasFailure, isAgent, isGuardian, type Witness } from '../witness/witness.ts';
import type { StepState } from './step-state.ts';

/** The agent's records that tell of no failure. A backend may split one span into copies, with its failure on just one. */
export function routineReports({ witnesses }: StepState): readonly Witness[] {
  const spanOf = ({ traceId, spanId }: Witness): string => `${traceId} ${spanId}`;
  const reports = witnesses.filter((each) => isAgent(each) && !hasFailure(each));
  if (reports.length === 0 || reports.length === witnesses.length) return reports;
  const failed = new Set(
    witnesses
      .filter((each) => each.spanId !== null && each.service === reports[0]?.service && hasFailure(each))
      .map(spanOf),
  );
  return failed.size === 0 ? reports : reports.filter((each) => !failed.has(spanOf(each)));
}

/** The kinds of step that the agent reports when nothing goes wrong. */
export function kindsReported(steps: readonly StepState[]): ReadonlySet<string> {
  const kinds = new Set<string>();
  for (const step of steps) {
    if (step.requestId === null) continue;
    for (const witness of routineReports(step)) kinds.add(witness.kind ?? 'unknown');
  }
  return kinds;
}

export const reports = (kinds: ReadonlySet<string>, kind: string): boolean =>
  kind === 'unknown' ? kinds.size > 0 : kinds.has(kind);

export const lacksAgentRecord = ({ requestId, witnesses }: StepState): boolean =>
  requestId !== null && witnesses.some(isGuardian) && !witnesses.some(isAgent);

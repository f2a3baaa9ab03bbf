import { hasFailure, isAgent, isGuardian } from '../witness/witness.ts';
import type { StepState } from './step-state.ts';

/** The kinds of step that the agent reports when nothing goes wrong. */
export function kindsReported(steps: readonly StepState[]): ReadonlySet<string> {
  const kinds = new Set<string>();
  for (const { requestId, witnesses } of steps) {
    if (requestId === null) continue;
    for (const witness of witnesses) if (isAgent(witness) && !hasFailure(witness)) kinds.add(witness.kind ?? 'unknown');
  }
  return kinds;
}

export const reports = (kinds: ReadonlySet<string>, kind: string): boolean =>
  kind === 'unknown' ? kinds.size > 0 : kinds.has(kind);

export const lacksAgentRecord = ({ requestId, witnesses }: StepState): boolean =>
  requestId !== null && witnesses.some(isGuardian) && !witnesses.some(isAgent);

import type { Enforcement } from '@acs/model';
import { isAgent, isGuardian, type Witness } from '../witness/witness.ts';
import type { Requests, Run, StepState } from './step-state.ts';

const isRun = (status: string): boolean => status !== 'blocked';

/** The witness of a result that reports a run: by any exit status but `blocked`, or by none. */
function runWitness(witnesses: readonly Witness[]): Witness | undefined {
  const stating = witnesses.find(({ exitStatuses }) => exitStatuses.some(isRun));
  if (stating) return stating;
  const blocked = witnesses.filter(({ exitStatuses }) => exitStatuses.length > 0);
  if (blocked.length === 0) return witnesses[0];
  // The agent's "blocked" does not fill in a status for a result that the Guardian recorded without one.
  return blocked.every(isAgent) ? witnesses.find((each) => isGuardian(each) && each.refs.length > 0) : undefined;
}

export function runOf(witnesses: readonly Witness[]): Run | null {
  const witness = runWitness(witnesses);
  return witness ? { status: witness.exitStatuses.find(isRun) ?? null, witnesses: [witness] } : null;
}

function settleResult({ witnesses }: StepState, byRequest: Requests): void {
  const run = runOf(witnesses);
  for (const witness of witnesses) {
    for (const ref of witness.refs) {
      const call = byRequest.get(ref);
      if (call === undefined) continue;
      if (run) call.run ??= run.witnesses[0] === witness ? run : { ...run, witnesses: [witness, ...run.witnesses] };
      call.execution = call.run ? 'ran' : 'blocked';
    }
  }
}

function settleAsks(stepId: string, witness: Witness, byRequest: Requests): void {
  for (const { ask, outcomes, outcome, approver } of witness.askResolutions) {
    const asked = byRequest.get(ask);
    if (asked === undefined) continue;
    const ending = { stepId, outcome, approver };
    asked.askEnding ??= ending;
    if (!outcomes.includes('rejected')) continue;
    if (asked.rejectedBy === null) asked.askEnding = ending;
    asked.rejectedBy ??= witness;
    asked.denied = true;
  }
}

/** Settles what other steps say about each step: execution, rejected asks and session-wide shadow mode. */
export function settleOutcomes(steps: readonly StepState[], byRequest: Requests): void {
  const shadow = steps.some(({ witnesses }) =>
    witnesses.some((each) => each.shadow && each.format === 'span' && each.kind === 'sessionStart'),
  );
  for (const step of steps) {
    step.shadow ||= shadow;
    if (step.kind === 'toolCallRequest') step.execution ??= 'unknown';
    if (step.refs.length > 0) settleResult(step, byRequest);
    for (const witness of step.witnesses) settleAsks(step.id, witness, byRequest);
  }
}

export const isContained = ({ posture, failures, execution }: StepState): boolean =>
  posture === 'fail_closed' &&
  execution !== 'ran' &&
  failures.every((failure) => failure.reportedBy !== 'guardian' || failure.posture === 'fail_closed');

export function enforcementOf(step: StepState, handshakeFailed: boolean): Enforcement {
  if (step.verdict === null) return 'no_verdict';
  const contradicted =
    handshakeFailed ||
    step.failures.length > 0 ||
    step.shadow ||
    (step.denied && step.execution === 'ran') ||
    step.witnesses.some(({ substitution }) => substitution !== null);
  return contradicted ? 'not_enforced' : 'unverified';
}

export const hasAllow = (step: StepState): boolean => step.verdicts.includes('allow');

import { firstOf } from '../base/lists.ts';
import { type Cause, infer, type StepState } from '../steps/step-state.ts';

const isInRuntimeStep = ({ role, from }: Cause): boolean => role === 'contains' && from.family === 'runtime';

/**
 * Gives each step its turn, and infers one for a step that names no parent while exactly one turn is open. A step that
 * has its turn keeps it.
 */
export function assignTurns(ordered: readonly StepState[]): void {
  const open = new Set<StepState>();
  for (const step of ordered) {
    const only = open.size === 1 ? (open.values().next().value ?? null) : null;
    if (step.kind === 'turnStart') {
      step.turn = step;
      open.add(step);
    } else if (step.kind === 'turnEnd') {
      step.turn ??=
        step.causes.find(({ role }) => role === 'ends')?.from ?? (step.facts.turnId === undefined ? only : null);
      if (step.turn) open.delete(step.turn);
    } else if (step.turn !== null) continue;
    else if (step.causes.some(({ role }) => role === 'contains')) {
      step.turn = firstOf(step.causes, ({ role, from }) => (role === 'contains' ? from.turn : null));
      // An agent's run starts before the hook that opens its turn.
      if (step.kind !== 'sessionEnd' && step.causes.some(isInRuntimeStep)) step.turn ??= only;
    } else if (only && step.kind !== 'sessionEnd' && !step.gaps.some(({ role }) => role === 'contains')) {
      step.turn = only;
      infer(only, step, 'contains', 'the only open turn');
    }
  }
}

import { firstOf } from '../lists.ts';
import { infer, type StepState } from '../steps/step-state.ts';

/** Gives each step its turn, and infers one for a step that names no parent while exactly one turn is open. */
export function assignTurns(ordered: readonly StepState[]): void {
  const open = new Set<StepState>();
  // Open turns by the sum of their positions, which is the turn itself when only one is open.
  const starts = new Map<number, StepState>();
  let positions = 0;
  const close = (turn: StepState | null): void => {
    if (turn && open.delete(turn)) positions -= turn.position;
  };

  for (const step of ordered) {
    const only = open.size === 1 ? (starts.get(positions) ?? null) : null;
    if (step.kind === 'turnStart') {
      step.turn = step;
      open.add(step);
      starts.set(step.position, step);
      positions += step.position;
    } else if (step.kind === 'turnEnd') {
      step.turn =
        step.causes.find(({ role }) => role === 'ends')?.from ?? (step.facts.turnId === undefined ? only : null);
      close(step.turn);
    } else if (step.causes.some(({ role }) => role === 'contains')) {
      step.turn = firstOf(step.causes, ({ role, from }) => (role === 'contains' ? from.turn : null));
    } else if (only && step.kind !== 'sessionEnd' && !step.gaps.some(({ role }) => role === 'contains')) {
      step.turn = only;
      infer(only, step, 'contains', 'the only open turn');
    }
  }
}

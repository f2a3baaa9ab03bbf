import { firstOf } from '../base/lists.ts';
import type { StepState } from '../steps/step-state.ts';

/** The earliest actor. Whoever grants an approval is a reviewer, and names the session only if nobody else does. */
export function actorOf(byTime: readonly StepState[]): string | null {
  const first = (approvals: boolean): string | null =>
    firstOf(byTime, ({ events }) =>
      firstOf(events, ({ type, values }) => (approvals || type !== 'approval.granted' ? values.actor : null)),
    );
  return first(false) ?? first(true);
}

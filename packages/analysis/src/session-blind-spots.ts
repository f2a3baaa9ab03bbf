import type { BlindSpot } from '@acs/model';
import { counted, say } from './base/wording.ts';
import { blindSpotsOf } from './blind-spots.ts';
import { hasAcsRecord } from './runtime/facts.ts';
import type { StepState } from './steps/step-state.ts';
import { unreadOf } from './steps/unread.ts';

/** A session's blind spots: those of its ACS steps, and what a framework's trace, or the lack of one, leaves open. */
export function allBlindSpots(all: readonly StepState[], acs: readonly StepState[]): readonly BlindSpot[] {
  const isGoverned = hasAcsRecord(acs);
  const spots: BlindSpot[] = [];
  if (!isGoverned && all.some(({ runtime }) => runtime !== null)) {
    const sentence = say`Whether a Guardian was asked: there is no ACS record, so it is not governed, as far as recorded.`;
    spots.push({ code: 'no_acs_records', sentence, stepId: null });
  } else spots.push(...blindSpotsOf(acs));

  if (isGoverned && !all.some(({ runtime }) => runtime?.isTraced)) {
    const sentence = say`Whether a tool skipped the Guardian: no framework's trace shows a tool or a model call.`;
    spots.push({ code: 'no_runtime_trace', sentence, stepId: null });
  }
  const partial = all.filter(({ runtime }) => runtime !== null && unreadOf(runtime).length > 0);
  if (partial[0]) {
    const sentence = say`Part of what the framework recorded of ${counted(partial.length, 'step')}: it was dropped or cannot be read.`;
    spots.push({ code: 'runtime_incomplete', sentence, stepId: partial[0].id });
  }
  return spots;
}

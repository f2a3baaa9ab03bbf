import { addTo } from '../base/lists.ts';
import { voiceOf } from '../witness/standing.ts';
import { isGuardian, type Witness } from '../witness/witness.ts';
import { byTime, earliest, kindOf, toolOf } from './join.ts';
import type { StepState } from './step-state.ts';

/** A step as some of its witnesses tell it. */
export interface Telling extends Pick<StepState, 'id' | 'requestId' | 'time' | 'tool' | 'witnesses'> {
  readonly step: StepState;
  readonly kind: string | null;
}

function tell(step: StepState, witnesses: readonly Witness[], kind: string | null): Telling {
  const { id, requestId } = step;
  return { step, id, requestId, witnesses, kind, tool: toolOf(witnesses), time: earliest(witnesses) };
}

export const toldByAll = (step: StepState): Telling => tell(step, step.witnesses, step.kind);

function toldBy(step: StepState, witnesses: readonly Witness[]): Telling {
  // A decision event alone gives no kind. Another's word for it is taken only for a denial, where it can hide nothing.
  const isDeniedCall = (): boolean => step.denied && step.witnesses.some(({ kind }) => kind === 'toolCallRequest');
  return tell(step, witnesses, kindOf(witnesses) ?? (isDeniedCall() ? 'toolCallRequest' : null));
}

export const isGuardiansResult = ({ witnesses }: StepState): boolean =>
  witnesses.some((each) => isGuardian(each) && each.kind === 'toolCallResult');

/**
 * The session as the Guardian tells it and, where several claim that part, as each of them does. Each story goes by
 * its own times, so nobody else can back-date a result or slip another call in between.
 */
export function guardianStories(steps: readonly StepState[]): readonly (readonly Telling[])[] {
  const together: Telling[] = [];
  const apart = new Map<string, Telling[]>();
  for (const step of steps) {
    const witnesses = step.witnesses.filter(isGuardian);
    if (witnesses.length === 0) continue;
    together.push(toldBy(step, witnesses));
    const voices = new Map<string | null, Witness[]>();
    for (const witness of witnesses) addTo(voices, voiceOf(witness), witness);
    for (const [voice, own] of voices) if (voice !== null) addTo(apart, voice, toldBy(step, own));
  }
  const stories = apart.size > 1 ? [together, ...apart.values()] : [together];
  return stories.map((story) => story.sort(byTime));
}

import { isOneOf, SPEAKERS, type Speaker, type Step } from '@acs/model';
import type { Piece } from '../content/piece.ts';

/** Notes who spoke in each model call and agent run, so that it can be shown without reading any content. */
export function withSpeakers(steps: readonly Step[], pieces: readonly Piece[]): readonly Step[] {
  const heard = new Map<string, Set<Speaker>>();
  for (const { stepId, voice, after } of pieces)
    if (after === undefined && isOneOf(SPEAKERS, voice))
      heard.set(stepId, (heard.get(stepId) ?? new Set<Speaker>()).add(voice));
  return steps.map((step) => {
    const speakers = (step.kind === 'modelCall' || step.kind === 'agentRun') && heard.get(step.id);
    return speakers ? { ...step, speakers: [...speakers] } : step;
  });
}

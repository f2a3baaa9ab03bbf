import type { Quoted, Step } from '@acs/model';
import { quoteOrNull } from '@acs/text';
import { eventSubject } from './event-story.ts';
import { kindLabel } from './words.ts';

/** Enough of a step to name it in a list and to select it. */
export interface StepName {
  readonly id: string;
  /** Our word for its kind, or the trace's own where we have none. */
  readonly kind: string | Quoted;
  /** What it acts on: a tool, a skill, a memory store or a model. */
  readonly subject: Quoted | null;
}

export function nameStep(step: Step): StepName {
  const { id, kind, tool, facts } = step;
  const spanName = kind === 'unknown' ? facts.spanName : undefined;
  return {
    id,
    kind: kindLabel(kind),
    subject: quoteOrNull(tool ?? facts.skillId ?? facts.memoryStore ?? facts.model ?? spanName ?? eventSubject(step)),
  };
}

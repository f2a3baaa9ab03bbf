import type { Quoted, RunMark, Session, Step } from '@acs/model';
import { quoteOrNull } from '@acs/text';
import { eventSubject } from './event-story.ts';
import { runMarksOf } from './run-marks.ts';
import { kindLabel } from './words.ts';

/** Enough of a step to name it in a list and to select it. */
export interface StepName {
  readonly id: string;
  /** Our word for its kind, or the trace's own where we have none. */
  readonly kind: string | Quoted;
  /** What it acts on: a tool, a skill, a memory store, a model or an agent. */
  readonly subject: Quoted | null;
  readonly marks?: readonly RunMark[];
}

/** A step names its agent only where that is not its session's. */
export function subjectText(step: Step, session?: Session): string | null | undefined {
  const { kind, tool, facts } = step;
  if (kind === 'agentRun') return step.agent ?? (session?.agent?.fromService ? null : session?.agent?.name);
  const spanName = kind === 'unknown' ? facts.spanName : undefined;
  return tool ?? facts.skillId ?? facts.memoryStore ?? facts.model ?? step.model ?? spanName ?? eventSubject(step);
}

export const nameStep = (step: Step, session?: Session): StepName => ({
  id: step.id,
  kind: kindLabel(step.kind),
  subject: quoteOrNull(subjectText(step, session)),
  ...runMarksOf(step),
});

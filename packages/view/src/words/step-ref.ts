import { type Quoted, quote } from '@acs/model';
import type { Row } from '../family/order.ts';
import { eventSubject } from './event-story.ts';

export interface StepRef {
  readonly stepId: string;
  readonly sessionKey: string;
}

export interface EdgeEnd extends StepRef {
  readonly kind: Quoted;
  readonly subject: Quoted | null;
}

const VALUE_LENGTH = 80;

export const cardValue = (value: string | null | undefined): Quoted | null =>
  value ? quote(value, VALUE_LENGTH) : null;

/** A source is often a URL, whose end is the part that differs. */
export const sourceValue = (value: string | null | undefined): Quoted | null => (value ? quote(value) : null);

export const stepRef = ({ step, member }: Row): StepRef => ({ stepId: step.id, sessionKey: member.key });

export function edgeEnd(row: Row): EdgeEnd {
  const { kind, tool, facts } = row.step;
  // A rejected request's tool is only its claim, and must not make it look like the call it imitates.
  const subject =
    kind === 'rejectedRequest'
      ? null
      : (tool ?? facts.skillId ?? facts.memoryStore ?? facts.model ?? eventSubject(row.step));
  const name = kind === 'unknown' ? (subject ?? facts.spanName) : subject;
  return { ...stepRef(row), kind: quote(kind, VALUE_LENGTH), subject: name ? quote(name) : null };
}

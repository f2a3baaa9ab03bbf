import { type Quoted, quote, type RunMark } from '@acs/model';
import type { Row } from '../family/order.ts';
import { runMarksOf } from './run-marks.ts';
import { subjectText } from './step-name.ts';

export interface StepRef {
  readonly stepId: string;
  readonly sessionKey: string;
}

export interface EdgeEnd extends StepRef {
  readonly kind: Quoted;
  readonly subject: Quoted | null;
  readonly marks?: readonly RunMark[];
}

const VALUE_LENGTH = 80;

export const cardValue = (value: string | null | undefined): Quoted | null =>
  value ? quote(value, VALUE_LENGTH) : null;

/** A source is often a URL, whose end is the part that differs. */
export const sourceValue = (value: string | null | undefined): Quoted | null => (value ? quote(value) : null);

export const stepRef = ({ step, member }: Row): StepRef => ({ stepId: step.id, sessionKey: member.key });

export function edgeEnd(row: Row): EdgeEnd {
  const { step, member } = row;
  // A rejected request's tool is only its claim, and must not make it look like the call it imitates.
  const name = step.kind === 'rejectedRequest' ? null : subjectText(step, member.session);
  const subject = name ? quote(name) : null;
  return { ...stepRef(row), kind: quote(step.kind, VALUE_LENGTH), subject, ...runMarksOf(step) };
}

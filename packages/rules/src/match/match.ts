import type { Node } from '../base/member.ts';

/** A step that has met a rule's conditions so far, with the other steps that did. */
export interface Match {
  readonly node: Node;
  after?: Node;
  /** It would meet `notAfter`, if this step's Guardian had recorded that. */
  claimed?: Node;
  cause?: Node;
  /** The way from `cause` has an inferred edge. */
  isInferred?: boolean;
  /** The earlier steps of its group. */
  group?: readonly Node[];
}

export const DOUBTS = ['arguments', 'result', 'size', 'time', 'values'] as const;

/** Notes that a rule cannot be decided for a step, and for lack of what. */
export type Doubt = (node: Node, why: (typeof DOUBTS)[number]) => void;

import type { Voice } from '@acs/model';
import type { Leaf } from '@acs/text';

/** One part of a message, or one step's arguments or result, as one record holds it. */
export interface Piece {
  /** The step that it counts for. A tool's reply in a model's input counts for the tool's step. */
  readonly stepId: string;
  /** The SHA-256 of the record that holds it. */
  readonly record: string;
  readonly voice: Voice;
  /**
   * Its texts as recorded, with JSON in strings opened, numbers as written, and without ACS's `value` wrapper, a
   * provider's content blocks or a provenance member. What capture withheld is not among them, so
   * there may be none.
   */
  readonly leaves: readonly Leaf[];
  /** Capture withheld some of it. */
  readonly isPartial?: true;
  /** A length limit cut it off. A field that could not be read at all is in the step's `runtimeFacts.unread`. */
  readonly isCut?: true;
  /** It has an image, a sound or other encoded data, which is not among its leaves. */
  readonly hasBinary?: true;
  /** What a model thought, as against what it answered. */
  readonly isReasoning?: true;
  /**
   * On what an agent run gave back, and on what its input holds of the run itself: the id of the step after whose
   * pieces it is yielded, and belongs in a conversation. No other piece is out of its step's order.
   */
  readonly after?: string;
}

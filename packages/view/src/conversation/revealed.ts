import type { Sentence, Voice } from '@acs/model';
import type { Slice } from '@acs/text';
import type { EdgeEnd, StepRef } from '../words/step-ref.ts';
import type { FlowBrief } from './flow-briefs.ts';

export interface Field {
  /** A dotted path, empty for a message that is one text. */
  readonly name: string;
  readonly text: string;
}

export interface Message {
  readonly voice: Voice;
  readonly fields: readonly Field[];
  /** Capture withheld some or all of it. */
  readonly isPartial?: true;
  /** A length limit of the emitter's cut it off. */
  readonly isCut?: true;
  /** It has an image, a sound or other encoded data, which is not among its fields. */
  readonly hasBinary?: true;
  /** What a model thought, as against what it answered. */
  readonly isReasoning?: true;
  /** A tool's arguments or result, which an earlier message gives otherwise from another record. */
  readonly isVariant?: true;
  /** The step above whose answer or result this is. It comes only after all that ran below that step. */
  readonly closes?: EdgeEnd & { readonly depth: number };
}

export interface RevealedStep extends StepRef {
  readonly messages: readonly Message[];
  /** What is not among its messages, and why. */
  readonly notes: readonly Sentence[];
  /** How many of its records no longer match their SHA-256. */
  readonly damaged: number;
  readonly flows: Slice<FlowBrief>;
}

/** What one Reveal gives: every step from place `from` up to `to`, of `total`. */
export interface RevealedConversation {
  readonly revision: string;
  readonly from: number;
  readonly to: number;
  readonly total: number;
  /** No text is recorded for any of them, which is then said once and not of each. */
  readonly isBare: boolean;
  readonly steps: readonly RevealedStep[];
}

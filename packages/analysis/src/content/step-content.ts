import { type Side, type Texts, textsOf } from '@acs/frameworks';
import type { Step } from '@acs/model';
import { gather, NONE } from '../base/lists.ts';
import type { Witness } from '../witness/witness.ts';
import { Held } from './held.ts';
import { type Replies, repliesOf } from './replies.ts';
import { runsOf } from './runs.ts';

/** `null` if none is recorded. */
export type ContentOf = (step: Step, side: Side) => Texts | null;

/**
 * Gives the arguments or the result of a step, unopened and with their wrappers: what any of its records says, or else
 * what a model's messages say of that very call.
 */
export function contentIn(steps: readonly Step[], witnesses: readonly Witness[]): ContentOf {
  const held = new Held(witnesses);
  let replies: Replies | undefined;
  return (step, side) => {
    const own = gather(held.witnessesOf(step), ({ content }) => content?.[side] ?? NONE);
    if (own.length > 0) return textsOf(own);
    if (held.isEmpty) return null;
    if (side === 'arguments') {
      const asked = held.askedOf(step);
      return asked.length > 0 ? textsOf(asked.map(({ given }) => given)) : null;
    }
    replies ??= repliesOf(steps, held, runsOf(steps, witnesses));
    const told = replies.byCall.get(step)?.map(({ message }) => message);
    if (told === undefined) return null;
    return { texts: told.map(({ text }) => text), isWhole: !told.some(({ isPartial, isCut }) => isPartial || isCut) };
  };
}

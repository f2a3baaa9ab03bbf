import { type Given, type Side, type Texts, textsOf } from '@acs/frameworks';
import type { Step } from '@acs/model';
import { addTo, gather, NONE } from './base/lists.ts';
import type { Witness } from './witness/witness.ts';

/** `null` if none is recorded. */
export type ContentOf = (step: Step, side: Side) => Texts | null;

const lone = <T>(list: readonly T[] | undefined): readonly T[] => (list?.length === 1 ? list : NONE);

/**
 * Gives the arguments or the result of a step: what any of its records says, or else what a model's messages say of
 * that very call. Where messages tell of several calls that it could be, nothing is known.
 */
export function contentIn(witnesses: readonly Witness[]): ContentOf {
  const contents = new Map<string, NonNullable<Witness['content']>>();
  const replies = new Map<string | null, Given[]>();
  for (const { record, content } of witnesses) {
    if (content === null || contents.has(record)) continue;
    contents.set(record, content);
    for (const { id, given } of content.replies) if (id !== null) addTo(replies, id, given);
  }
  const calls = new Map<string, Map<string, Given[]>>();
  function askedIn(record: string): Map<string, Given[]> {
    const known = calls.get(record);
    if (known) return known;
    const asked = new Map<string, Given[]>();
    for (const { id, tool, given } of contents.get(record)?.asked ?? NONE)
      for (const name of [`id ${id}`, `tool ${tool}`]) addTo(asked, name, given);
    calls.set(record, asked);
    return asked;
  }
  function inMessages({ toolCallId, tool, runtimeFacts }: Step, side: Side): readonly Given[] {
    if (side === 'result') return lone(replies.get(toolCallId));
    const asked = runtimeFacts?.argumentsIn === undefined ? undefined : askedIn(runtimeFacts.argumentsIn);
    return lone((toolCallId !== null && asked?.get(`id ${toolCallId}`)) || asked?.get(`tool ${tool}`));
  }
  return (step, side) => {
    const own = gather(step.witnesses, ({ record }) => contents.get(record)?.[side] ?? NONE);
    const given = own.length > 0 ? own : inMessages(step, side);
    return given.length > 0 ? textsOf(given) : null;
  };
}

import type { Sentence, UnreadField } from '@acs/model';
import { distinctBy, gather, NONE } from '../base/lists.ts';
import { counted, say } from '../base/wording.ts';
import type { Witness } from '../witness/witness.ts';
import type { RuntimePart } from './step-state.ts';

const MOST_UNREAD = 8;

const WHY: Readonly<Record<UnreadField['why'], string>> = {
  broken: 'is not valid JSON',
  cut_off: 'is cut off',
  unknown_shape: 'has a shape that the console does not know',
};

function lossesOf({ reading, droppedAttributes, droppedEvents }: Witness): readonly Sentence[] {
  const losses = (reading?.unread ?? NONE).map(({ field, why }) => say`${field} ${[WHY[why]]}.`);
  if (droppedAttributes > 0) losses.push(say`The emitter dropped ${counted(droppedAttributes, 'attribute')}.`);
  if (droppedEvents > 0) losses.push(say`The emitter dropped ${counted(droppedEvents, 'event')}.`);
  return losses;
}

/** What could not be read of a step's runtime records and of those around it. */
export function unreadOf({ witnesses, context }: RuntimePart): readonly Sentence[] {
  const losses = distinctBy([...gather(witnesses, lossesOf), ...gather(context, lossesOf)]);
  return losses.length <= MOST_UNREAD
    ? losses
    : [...losses.slice(0, MOST_UNREAD - 1), say`${losses.length - MOST_UNREAD + 1} more fields were not read.`];
}

import { type QueueItem, quote } from '@acs/model';

const LISTED_ID_LENGTH = 4096;

/** An emitter chooses the id, and a few huge ones would otherwise make a list too large to send. */
export function listed(item: QueueItem): QueueItem {
  const { value, omitted } = quote(item.id, LISTED_ID_LENGTH);
  return omitted === undefined ? item : { ...item, id: value, idOmitted: omitted };
}

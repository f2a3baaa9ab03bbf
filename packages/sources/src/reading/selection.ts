import type { ReadItem } from '@acs/formats';
import { placeOf } from './place.ts';

/**
 * What a lookup takes of a reply, whose query may match too much: the records that name the id, and the rest of their
 * traces. That includes another session's, without which its tools would pass for this one's, run unasked.
 */
export class Selection {
  readonly traceIds: Set<string>;
  readonly id: string | null;
  readonly #asConversation: boolean;

  constructor(id: string | null, asConversation: boolean, traceIds: readonly string[]) {
    this.traceIds = new Set(traceIds);
    this.id = id;
    this.#asConversation = asConversation;
  }

  #names(item: ReadItem): boolean {
    if (item.type !== 'record' || this.id === null) return false;
    return (
      item.sessionId === this.id || (this.#asConversation && placeOf(item)?.conversationIds.includes(this.id) === true)
    );
  }

  take(items: readonly ReadItem[]): ReadItem[] {
    const named = new Set(items.filter((item) => this.#names(item)));
    for (const place of [...named].map(placeOf)) if (place) this.traceIds.add(place.traceId);
    return items.filter((item) => named.has(item) || this.traceIds.has(placeOf(item)?.traceId ?? ''));
  }
}

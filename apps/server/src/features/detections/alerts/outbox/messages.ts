import type { WorkStore } from '@acs/store';
import { LRUCache } from 'lru-cache';
import type { Alert } from '../alert.ts';
import { countFor, type Head, messageId, type Page, pagesFrom, readPage } from '../journal/journal.ts';
import { type Held, hold, type Outbox, untaken } from './outbox-state.ts';

export interface Message {
  readonly id: string;
  readonly alert: Alert;
}

interface Messages {
  /** Moves the destination's next entry from the journal to what its outbox holds. `false` if there is none. */
  take(): Promise<boolean>;
  /** `null` if the journal no longer has it. */
  read(held: Held): Promise<Message | null>;
}

/** For one turn at an outbox, over the journal as far as `head`. `onLost` is told of entries that went unsent. */
export function messagesOf(
  store: WorkStore,
  name: string,
  outbox: Outbox,
  head: Head,
  onLost: (count: number) => void,
): Messages {
  const pages = pagesFrom(store, outbox.page, head);
  const recent = new LRUCache<number, Page>({ max: 16 });
  let current: Page | undefined;

  function moveTo(page: number, taken: number): void {
    if (page <= outbox.page) return;
    if (taken > outbox.taken) onLost(taken - outbox.taken);
    Object.assign(outbox, { page, index: 0, taken });
  }

  return {
    async take() {
      while (untaken(outbox, name, head) > 0) {
        const index = current?.entries.findIndex(({ to }, at) => at >= outbox.index && to.includes(name)) ?? -1;
        if (current && index >= 0) {
          const { number: page, at, entries } = current;
          outbox.held.push(hold({ page, index }, entries[index]?.alert?.uid ?? '', at));
          Object.assign(outbox, { index: index + 1, taken: outbox.taken + 1 });
          return true;
        }
        const next = await pages.next();
        if (next.done) break;
        current = next.value.value;
        recent.set(current.number, current);
        moveTo(current.number, countFor(current.before, name));
      }
      moveTo(head.end, countFor(head.counts, name));
      return false;
    },
    async read({ what }) {
      if ('type' in what) return { id: `msg_${what.uid}`, alert: what };
      const page = recent.get(what.page) ?? (await readPage(store, what.page));
      recent.set(what.page, page);
      const alert = page?.entries[what.index]?.alert;
      return page && alert ? { id: messageId(page, what.index), alert } : null;
    },
  };
}

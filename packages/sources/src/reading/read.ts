import type { ReadItem } from '@acs/formats';
import type { Backend, Period, Reading, Shortfall } from '../contract/backend.ts';

const BATCH_ITEMS = 1000;

/** One call of a backend: it passes on what is found, and gathers what is missing. */
export class Read {
  readonly signal: AbortSignal;
  /** How many items were unreadable so far. */
  rejections = 0;
  readonly #reading: Reading;
  readonly #sessionId: string | null;
  readonly #shortfalls = new Map<string, Shortfall>();

  constructor(reading: Reading, sessionId: string | null) {
    this.signal = reading.signal;
    this.#reading = reading;
    this.#sessionId = sessionId;
  }

  get shortfalls(): Shortfall[] {
    return [...this.#shortfalls.values()];
  }

  /** A lookup's query may match too much, so the session id is checked again here. */
  async deliver(items: readonly ReadItem[], period?: Period): Promise<void> {
    for (const item of items) {
      if (item.type !== 'rejected') continue;
      this.rejections++;
      this.lacks({ reason: `Unreadable data: ${item.reason}.`, period, lasting: true });
    }
    const wanted =
      this.#sessionId === null
        ? items
        : items.filter((item) => item.type === 'record' && item.sessionId === this.#sessionId);
    for (let start = 0; start < wanted.length; start += BATCH_ITEMS) {
      this.signal.throwIfAborted();
      await this.#reading.deliver(wanted.slice(start, start + BATCH_ITEMS));
    }
  }

  /** Shortfalls with one reason become one that covers them all. */
  lacks(shortfall: Shortfall): void {
    const { reason, lasting } = shortfall;
    const known = this.#shortfalls.get(reason) ?? shortfall;
    const period = known.period &&
      shortfall.period && {
        from: Math.min(known.period.from, shortfall.period.from),
        to: Math.max(known.period.to, shortfall.period.to),
      };
    const sessionIds =
      this.#sessionId === null
        ? known.sessionIds && shortfall.sessionIds && [...new Set([...known.sessionIds, ...shortfall.sessionIds])]
        : [this.#sessionId];
    this.#shortfalls.set(reason, {
      reason,
      lasting,
      ...(period && { period }),
      ...(sessionIds?.length && { sessionIds }),
    });
  }
}

export interface Reader extends Pick<Backend, 'settleMs' | 'check'> {
  period(period: Period, read: Read): Promise<void>;
  session(sessionId: string, read: Read): Promise<void>;
}

export function asBackend({ settleMs, check, ...reader }: Reader): Backend {
  return {
    settleMs,
    check,
    async readPeriod(period, reading) {
      const read = new Read(reading, null);
      if (period.from < period.to) await reader.period(period, read);
      return read.shortfalls;
    },
    async readSession(sessionId, reading) {
      const read = new Read(reading, sessionId);
      await reader.session(sessionId, read);
      return read.shortfalls;
    },
  };
}

export const sessionsIn = (items: readonly ReadItem[]): string[] => [
  ...new Set(items.flatMap((item) => (item.type === 'record' ? [item.sessionId] : []))),
];

/** Spans that name no session are filed under their trace, and are looked up by it. */
export const traceOfSession = (sessionId: string): string | undefined => /^trace:([0-9a-f]{32})$/.exec(sessionId)?.[1];

/** Stops at the first failure, and throws it only when no work is left running, so nothing is delivered afterwards. */
export async function inParallel<Item>(
  items: Iterable<Item>,
  width: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const queue = items[Symbol.iterator]();
  const failures: unknown[] = [];
  const worker = async (): Promise<void> => {
    for (let next = queue.next(); !next.done && failures.length === 0; next = queue.next()) {
      await work(next.value).catch((error: unknown) => failures.push(error));
    }
  };
  await Promise.all(Array.from({ length: width }, worker));
  if (failures.length > 0) throw failures[0];
}

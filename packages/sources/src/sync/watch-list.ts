import { z } from 'zod';
import type { Period } from '../contract/backend.ts';
import { spanning } from '../reading/place.ts';
import { periodSchema } from './coverage.ts';
import type { Gap } from './reader.ts';

const entry = z.object({
  /** How often it was fetched by id since its last new record. */
  looks: z.number(),
  /** `null` once asking again cannot help. */
  dueAt: z.number().nullable(),
  /** Why its latest fetch was not whole. */
  reason: z.string().nullable(),
  /** Of a trace or a conversation: when its records lie. */
  period: periodSchema.optional(),
});
type Entry = z.infer<typeof entry>;

export const watchListSchema = z.array(z.tuple([z.string(), entry]));

/** Waits between looks at a quiet session, in overlaps. Many emitters never send an end, so the looks run out. */
const WAITS = [1, 5, 30, 180, 720];
const MAX_SESSIONS = 2000;
const MAX_ID_LENGTH = 512;

/**
 * Sessions or traces to fetch again by id. A span is exported at its end but found by its start, so a long one turns up far
 * behind the polls.
 */
export class WatchList {
  /** Longest quiet first. */
  readonly #entries: Map<string, Entry>;
  readonly #overlap: number;

  constructor(saved: z.infer<typeof watchListSchema>, overlap: number) {
    this.#entries = new Map(saved);
    this.#overlap = overlap;
  }

  get state(): z.infer<typeof watchListSchema> {
    return [...this.#entries];
  }

  /** A session with a gap never makes room for another. False if there is none. */
  #put(id: string, added: Entry, seen: Period | null): boolean {
    if (id.length > MAX_ID_LENGTH) return false;
    const period = spanning(this.#entries.get(id)?.period ?? null, seen);
    this.#entries.delete(id);
    for (const [other, { reason }] of this.#entries) {
      if (this.#entries.size < MAX_SESSIONS) break;
      if (reason === null) this.#entries.delete(other);
    }
    if (this.#entries.size >= MAX_SESSIONS) return false;
    this.#entries.set(id, { ...added, ...(period && { period }) });
    return true;
  }

  sawActivity(id: string, now: number, period: Period | null): void {
    if (!this.#entries.get(id)?.reason) this.#put(id, { looks: 0, dueAt: now + this.#overlap, reason: null }, period);
  }

  /** False if the list cannot hold it, and then the caller must record the gap some other way. */
  fellShort(id: string, reason: string, lasting: boolean, now: number, period: Period | null): boolean {
    const looks = Math.min((this.#entries.get(id)?.looks ?? -1) + 1, 2);
    const dueAt = lasting ? null : now + (WAITS[looks] as number) * this.#overlap;
    return this.#put(id, { looks, reason, dueAt }, period);
  }

  wasReadWhole(id: string, isOver: boolean, now: number): void {
    const looks = (this.#entries.get(id)?.looks ?? WAITS.length) + 1;
    const wait = WAITS[looks];
    if (isOver || wait === undefined) this.#entries.delete(id);
    else this.#entries.set(id, { ...this.#entries.get(id), looks, dueAt: now + wait * this.#overlap, reason: null });
  }

  hasGap(id: string): boolean {
    return Boolean(this.#entries.get(id)?.reason);
  }

  /** Longest overdue first. */
  due(now: number): string[] {
    return this.state
      .filter(([, { dueAt }]) => dueAt !== null && dueAt <= now)
      .sort(([, a], [, b]) => Number(a.dueAt) - Number(b.dueAt))
      .map(([id]) => id);
  }

  retry(): void {
    for (const each of this.#entries.values()) if (each.reason !== null) each.dueAt = 0;
  }

  following(): number {
    return this.state.filter(([, { dueAt }]) => dueAt !== null).length;
  }

  gaps(): Gap[] {
    return this.state.flatMap(([sessionId, { dueAt, reason, period = null }]) =>
      reason === null ? [] : { kind: dueAt === null ? 'lost' : 'owed', period, sessionId, file: null, reason },
    );
  }
}

import type { ReadItem } from '@acs/formats';
import type { Period } from '../contract/backend.ts';
import { decodePlace, type Place, placeOf, spanning, traceOfSession } from '../reading/place.ts';

interface Trace {
  readonly hasRoot: boolean;
  readonly hasLoose: boolean;
  readonly period: Period | null;
}

/** What some records show of traces. */
export class Sightings {
  readonly #traces = new Map<string, Trace>();
  /** The sessions and conversations that are named in those traces. */
  readonly names = new Set<string>();
  readonly #sessionIds = new Set<string>();

  add(items: readonly ReadItem[]): void {
    for (const item of items) {
      if (item.type === 'record') this.#sessionIds.add(item.sessionId);
      this.#see(placeOf(item));
    }
  }

  addStored(body: string): void {
    this.#see(decodePlace(body));
  }

  #see(place: Place | null): void {
    if (place === null) return;
    const known = this.#traces.get(place.traceId);
    this.#traces.set(place.traceId, {
      hasRoot: place.isRoot || known?.hasRoot === true,
      hasLoose: place.isLoose || known?.hasLoose === true,
      period: spanning(known?.period ?? null, place.period),
    });
    for (const name of [...place.sessionIds, ...place.conversationIds]) this.names.add(name);
  }

  /** Whether the id is a trace's, and its root was among the records. */
  hasRoot(id: string): boolean {
    return this.#traces.get(traceOfSession(id) ?? '')?.hasRoot === true;
  }

  /** A Guardian's trace with its own root is whole. Any other may have been exported to two backends. */
  shared(): Map<string, boolean> {
    return new Map([...this.#traces].map(([id, { hasRoot, hasLoose }]) => [id, hasLoose || !hasRoot]));
  }

  /**
   * When the records of a trace or a conversation lie. They may belong to a session with another id, which a gap can
   * reach only by its time. `null` for a session that records name themselves.
   */
  periodOf(id: string): Period | null {
    const traceId = traceOfSession(id);
    if (traceId !== undefined) return this.#traces.get(traceId)?.period ?? null;
    if (this.#sessionIds.has(id)) return null;
    return [...this.#traces.values()].reduce<Period | null>((all, { period }) => spanning(all, period), null);
  }
}

import { z } from 'zod';
import type { Gap } from './reader.ts';

export const acknowledgementsSchema = z.array(z.tuple([z.string(), z.number()])).default(() => []);

const keyOf = ({ period, sessionId, file, reason }: Gap): string =>
  JSON.stringify([period?.from, period?.to, sessionId, file, reason]);

/** Lasting gaps that an admin has seen. Each holds for exactly that gap, so one that grows is new again. */
export class Acknowledgements {
  #times: ReadonlyMap<string, number>;

  constructor(saved: z.infer<typeof acknowledgementsSchema>) {
    this.#times = new Map(saved);
  }

  get state(): z.infer<typeof acknowledgementsSchema> {
    return [...this.#times];
  }

  /** Those of gaps that have closed are dropped. */
  acknowledge(gaps: readonly Gap[], now: number): void {
    const keys = gaps.filter(({ kind }) => kind === 'lost').map(keyOf);
    this.#times = new Map(keys.map((key) => [key, this.#times.get(key) ?? now]));
  }

  /** Acknowledged gaps come last, so that they never push another out of a capped list. */
  mark(gaps: readonly Gap[]): Gap[] {
    return gaps
      .map((gap) => {
        const acknowledgedAt = gap.kind === 'lost' ? this.#times.get(keyOf(gap)) : undefined;
        return acknowledgedAt === undefined ? gap : { ...gap, acknowledgedAt };
      })
      .sort((a, b) => Number('acknowledgedAt' in a) - Number('acknowledgedAt' in b));
  }
}

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runs, withField } from '../../model/src/testing/fuzz.ts';
import { SourceError } from './contract/source-error.ts';
import { linesOf } from './http/reply.ts';
import { backendFor, factsOf, pull } from './testing/pull.ts';
import { serve } from './testing/serve.ts';
import { STAND_INS } from './testing/stand-ins.ts';
import { AROUND_THEN } from './testing/traffic.ts';

const place = fc.noBias(fc.nat());
const odd = fc.constantFrom(null, true, -1, 0.5, 1e300, '', 'x', '\ud83d', [], [null], {});

describe.each(STAND_INS)('$type', ({ type, write, standIn, keys }) => {
  const lines = write('s', { count: 3, stepMs: 1000 });

  /** Reads a period of which one reply is damaged. `null` is a refusal in the source's own words. */
  async function damageable() {
    const inner = standIn(lines);
    let [answered, target, damage] = [0, -1, String];
    const { url } = await serve(async (request, reply) => {
      const [status, body, headers] = await inner(request, reply);
      const text = typeof body === 'string' ? body : JSON.stringify(body);
      return [status, status === 200 && answered++ === target ? damage(text) : text, headers];
    });
    const read = () => pull(backendFor(type, { url, pageSize: 2, ...keys }), AROUND_THEN);
    await read();
    const replies = answered;
    return (nth, how) => {
      [answered, target, damage] = [0, nth % replies, how];
      return read().catch((error) => {
        if (error instanceof SourceError) return null;
        throw error;
      });
    };
  }

  test('any value in any field of a reply is read or refused', async () => {
    const read = await damageable();
    const outcomes = new Set();
    const property = fc.asyncProperty(place, place, place, odd, async (nth, line, field, value) => {
      const changed = (text, at, { length }) =>
        at === line % length ? JSON.stringify(withField(JSON.parse(text), field, value)) : text;
      outcomes.add((await read(nth, (text) => linesOf(text).map(changed).join('\n'))) === null);
    });
    await fc.assert(property, { ...runs(100), examples: [[0, 0, 0, null]] });
    expect(outcomes).toEqual(new Set([true, false]));
  });

  test('a reply that ends anywhere is refused or reported, or has cost nothing', async () => {
    const read = await damageable();
    const property = fc.asyncProperty(place, place, async (nth, end) => {
      const result = await read(nth, (text) => text.slice(0, 1 + (end % text.length)));
      if (result?.shortfalls.length === 0) expect(result.facts).toEqual(factsOf(lines));
    });
    await fc.assert(property, runs(40));
  });
});

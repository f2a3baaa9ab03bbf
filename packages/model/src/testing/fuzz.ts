import fc from 'fast-check';

/** A short run tries the first third of a property's inputs. */
export const runs = (numRuns: number, seed: number = 1): { seed: number; numRuns: number } => ({
  seed: Number(process.env.ACS_FAULT_SEED ?? seed),
  numRuns: process.env.ACS_CONSOLE_SHORT ? Math.ceil(numRuns / 3) : numRuns,
});

/** One of the seeds, with up to three short stretches replaced by a few of the pieces or by nothing. */
export function mutated(seeds: readonly string[], pieces: readonly string[]): fc.Arbitrary<string> {
  const insert = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 2 });
  const splices = fc.array(fc.tuple(fc.nat(), fc.nat(3), insert), { maxLength: 3 });
  return fc.tuple(fc.constantFrom(...seeds), splices).map(([seed, each]) =>
    each.reduce((text, [at, cut, piece]) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + piece + text.slice(start + cut);
    }, seed),
  );
}

/** A copy in which one member, at any depth, or the whole is replaced. Any `nth` names one. */
export function withField(value: unknown, nth: number, replacement: unknown): unknown {
  let fields = 0;
  JSON.stringify(value, (_, field) => {
    fields++;
    return field;
  });
  let seen = 0;
  return JSON.parse(
    JSON.stringify(value, (_, field) => (seen++ === nth % fields ? structuredClone(replacement) : field)),
  );
}

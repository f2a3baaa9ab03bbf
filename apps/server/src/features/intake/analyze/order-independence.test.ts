import { demoTraffic } from '@acs/simulator';
import { sessionKey } from '@acs/store';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runs } from '../../../../../../packages/model/src/testing/fuzz.ts';
import { testConsole } from '../../../testing/test-console.ts';
import { input } from '../../../testing/traffic.ts';
import { analyzeInputs } from './analyze-inputs.ts';

/** Every story of the demo, one record an entry. */
const records = [...demoTraffic({ now: Date.UTC(2026, 0, 15), sessions: 0 })].flatMap((line) => {
  const value = JSON.parse(line);
  return (
    value.resourceSpans?.flatMap(({ resource, scopeSpans }) =>
      scopeSpans.flatMap(({ scope, spans }) =>
        spans.map((span) => ({ resource, scopeSpans: [{ scope, spans: [span] }] })),
      ),
    ) ?? [value]
  );
});

function asLines(batch) {
  const resourceSpans = batch.filter((record) => record.scopeSpans);
  const events = batch.filter((record) => !record.scopeSpans);
  return [...events, ...(resourceSpans.length > 0 ? [{ resourceSpans }] : [])].map((value) => JSON.stringify(value));
}

const chunks = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, n) => items.slice(n * size, (n + 1) * size));

/** The same records and some repeats, in any order, batch size and number of files. */
const deliveries = fc
  .tuple(
    fc.array(fc.constantFrom(...records), { maxLength: 200, size: 'max' }),
    fc.integer({ min: 1, max: 80 }),
    fc.integer({ min: 1, max: 4 }),
  )
  .chain(([repeats, batchSize, fileCount]) => {
    const all = [...records, ...repeats];
    return fc.shuffledSubarray(all, { minLength: all.length }).map((shuffled) => ({
      repeats: repeats.length,
      files: chunks(shuffled, Math.ceil(all.length / fileCount)).map((file) =>
        chunks(file, batchSize).flatMap(asLines),
      ),
    }));
  });

const expected = await analyzeInputs([input('all', asLines(records))]);

it('analyze gives the same report however the records are delivered', async () => {
  expect(expected.input).toMatchObject({ records: records.length, rejected: [] });
  await fc.assert(
    fc.asyncProperty(deliveries, async ({ files, repeats }) => {
      const report = await analyzeInputs(files.map((lines) => input('file', lines)));
      expect(report.input).toEqual({ ...expected.input, duplicates: repeats });
      expect(JSON.stringify(report.sessions) === JSON.stringify(expected.sessions)).toBe(true);
    }),
    { ...runs(6), endOnFailure: true },
  );
});

/** A store salts its hashes, so each stands here as the number of its first appearance. */
function unsalted(report) {
  const numbers = new Map();
  const numberOf = (hash) => numbers.get(hash) ?? numbers.set(hash, numbers.size).get(hash);
  return JSON.parse(JSON.stringify(report).replace(/"[0-9a-f]{64}"/g, numberOf));
}

it('the store, analysing after each file, ends with that report too', async () => {
  await fc.assert(
    fc.asyncProperty(deliveries, async ({ files }) => {
      const { importLines, json } = await testConsole();
      for (const lines of files) await importLines(lines);
      expect((await json('/api/v1/sessions')).total).toBe(expected.sessions.length);
      for (const session of expected.sessions)
        expect(unsalted(await json(`/api/v1/sessions/${sessionKey('default', session.id)}/report`))).toEqual(
          unsalted(session),
        );
    }),
    { ...runs(2, 2), endOnFailure: true },
  );
});

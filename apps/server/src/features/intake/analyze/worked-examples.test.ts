import { createReadStream, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { analyzeInputs } from './analyze-inputs.ts';

const ROOT = fileURLToPath(new URL('../../../fixtures/cases', import.meta.url));

const cases = readdirSync(ROOT, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('expected.json'))
  .sort()
  .map((path) => ({ folder: dirname(path), ...JSON.parse(readFileSync(join(ROOT, path), 'utf8')) }));

const bag = (rows) => rows.map((row) => JSON.stringify(row)).sort();

/** One check for each key that an expectation may hold, so a misspelt key fails instead of passing unseen. */
const INPUT_CHECKS = {
  records: (input, count) => expect(input.records).toBe(count),
  duplicates: (input, count) => expect(input.duplicates).toBe(count),
  skipped: (input, count) => expect(input.skipped).toBe(count),
  rejected: (input, count) => expect(input.rejected).toHaveLength(count),
  rejectedLines: (input, lines) => expect(input.rejected.map(({ line }) => line)).toEqual(lines),
  rejectedFiles: (input, files) => expect(input.rejected.map(({ file }) => file).sort()).toEqual(files),
};

function sessionChecks(session, requestOf) {
  const edges = session.edges.map(({ from, to, role, basis }) => [requestOf(from), requestOf(to), role, basis]);
  return {
    stepCount: (count) => expect(session.steps).toHaveLength(count),
    failedAttempts: (count) => expect(session.failedAttempts).toBe(count),
    order: (ids) => expect(session.steps.map(({ requestId }) => requestId)).toEqual(ids),
    steps: (steps) => {
      for (const step of steps) {
        expect(session.steps.find(({ requestId }) => requestId === step.requestId)).toMatchObject(step);
      }
    },
    findings: (rows) =>
      expect(bag(session.findings.map(({ code, stepId, severity }) => [code, requestOf(stepId), severity]))).toEqual(
        bag(rows),
      ),
    edges: (rows) => expect(edges).toEqual(expect.arrayContaining(rows)),
    recordedEdges: (rows) =>
      expect(bag(edges.filter((edge) => edge[3] === 'recorded'))).toEqual(bag(rows.map((row) => [...row, 'recorded']))),
    noEdgeInto: (rows) => {
      for (const row of rows) expect(edges.map(([, to, role]) => [to, role])).not.toContainEqual(row);
    },
    blindSpots: (codes) => expect(session.blindSpots.map(({ code }) => code)).toEqual(expect.arrayContaining(codes)),
    nonconformant: (ids) =>
      expect(new Set(session.conformance.map(({ stepId }) => requestOf(stepId)))).toEqual(new Set(ids)),
  };
}

describe('worked cases', () => {
  it('finds every family', () => {
    expect(new Set(cases.map(({ folder }) => dirname(folder)))).toEqual(new Set(['acs', 'formats', 'receipts']));
  });

  it.each(cases)('$folder: $why', async ({ folder, inputs, input, sessions, neverPrinted = [] }) => {
    const report = await analyzeInputs(
      inputs.map((name) => ({ name, bytes: createReadStream(join(ROOT, folder, name)) })),
    );
    for (const [key, value] of Object.entries({ rejected: 0, ...input })) INPUT_CHECKS[key](report.input, value);
    expect(report.sessions.map(({ id }) => id).sort()).toEqual(sessions.map(({ id }) => id).sort());
    for (const text of neverPrinted) expect(JSON.stringify(report)).not.toContain(text);

    const requests = new Map(report.sessions.flatMap(({ steps }) => steps.map(({ id, requestId }) => [id, requestId])));
    const requestOf = (stepId) =>
      stepId === null || requests.has(stepId)
        ? (requests.get(stepId) ?? null)
        : expect.fail(`No step has the id ${stepId}`);
    for (const { id, ...expected } of sessions) {
      const checks = sessionChecks(
        report.sessions.find((session) => session.id === id),
        requestOf,
      );
      for (const [key, value] of Object.entries(expected)) checks[key](value);
    }
  });
});

import { severityRank } from '@acs/model';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { analyzeSession, linkSubagents, outlineOf, summarize, termsOf } from './index.ts';
import { MARK, malformedRecords, ocsfEvents, spansBy } from './testing/arbitrary-records.ts';
import { AGENT, GUARDIAN, STRANGER, witness } from './testing/records.ts';

const RUNS = { seed: 2026, numRuns: 300 };

const guardians = spansBy(GUARDIAN, 'guardian');
const agents = spansBy(AGENT, 'observed_agent');
const some = (...records) => fc.array(fc.oneof(...records), { minLength: 1, maxLength: 10, size: 'max' });
const mixed = some(guardians, agents, spansBy(STRANGER, MARK), ocsfEvents);

function analyze(records) {
  const session = analyzeSession(
    's',
    records.map((record) => witness(record)),
  );
  return linkSubagents(session, new Map([['s', outlineOf(session)]]));
}

it('depends on the set of records only', () => {
  const rearranged = mixed.chain((records) => {
    const twice = [...records, ...records.slice(0, 3)];
    return fc.tuple(fc.constant(records), fc.shuffledSubarray(twice, { minLength: twice.length }));
  });
  fc.assert(
    fc.property(rearranged, ([records, others]) => {
      expect(JSON.stringify(analyze(others))).toBe(JSON.stringify(analyze(records)));
    }),
    RUNS,
  );
});

/** The other rules are about something absent, or about a failure with no verdict, which the agent may truly supply. */
const RESTS_ON_THE_GUARDIAN = [
  'executed_after_deny',
  'possible_execution_after_deny',
  'late_decision',
  'signature_invalid',
  'chain_hash_mismatch',
  'verdict_conflict',
  'policy_verdict',
  'rejected_request',
  'telemetry_dropped',
];

it("lets no agent record erase or lower what rests on the Guardian's", () => {
  fc.assert(
    fc.property(some(guardians), some(agents), (own, claims) => {
      const before = analyze(own);
      const after = analyze([...own, ...claims]).findings;
      for (const { code, stepId, severity } of before.findings) {
        const { verdict } = before.steps.find(({ id }) => id === stepId);
        if (!RESTS_ON_THE_GUARDIAN.includes(code) && !(code === 'decision_failure' && verdict !== null)) continue;
        // Modify is stricter than an unrecognized verdict, yet less severe; the conflict outranks both.
        if (code === 'policy_verdict' && verdict === 'unrecognized') continue;
        const kept = after.find((finding) => finding.code === code && finding.stepId === stepId);
        expect(severityRank(kept?.severity ?? null), code).toBeGreaterThanOrEqual(severityRank(severity));
      }
    }),
    { ...RUNS, numRuns: 600 },
  );
});

it('keeps trace values out of its own words, and claims no enforcement', () => {
  fc.assert(
    fc.property(mixed, (records) => {
      const { findings, conformance, blindSpots, edges } = analyze(records);
      const parts = [...findings, ...conformance, ...blindSpots].flatMap(({ sentence, title, field }) => [
        ...sentence,
        title,
        field,
      ]);
      const words = [...parts.filter((part) => typeof part === 'string'), ...edges.map(({ via }) => via)].join(' ');
      expect(words).not.toContain(MARK);
      expect(words).not.toMatch(/(?<!not )enforced|blocked|\bclean\b|\bsafe\b|undefined/);
    }),
    RUNS,
  );
});

it('reads anything into plain JSON that accounts for every record', () => {
  fc.assert(
    fc.property(some(malformedRecords, guardians, ocsfEvents), (records) => {
      const session = analyze(records);
      const all = { session, summary: summarize(session), terms: termsOf(session) };
      expect(JSON.parse(JSON.stringify(all))).toStrictEqual(all);
      const hashes = new Set(records.map((record) => witness(record).record));
      expect(all.summary.recordCount).toBe(hashes.size);
      for (const finding of session.findings) {
        expect(finding.records.length).toBeGreaterThan(0);
        expect(finding.records.filter((record) => !hashes.has(record))).toEqual([]);
      }
    }),
    RUNS,
  );
});

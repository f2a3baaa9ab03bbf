import { severityRank } from '@acs/model';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runs } from '../../model/src/testing/fuzz.ts';
import { analyzeSession, auditOf, healthOf, linkSubagents, outlineOf, summarize, termsOf } from './index.ts';
import {
  decisionLogs,
  MARK,
  malformedRecords,
  ocsfEvents,
  runtimeRecords,
  spansBy,
} from './testing/arbitrary-records.ts';
import { AGENT, GUARDIAN, STRANGER, witness } from './testing/records.ts';

const RUNS = runs(300, 2026);

const guardians = spansBy(GUARDIAN, 'guardian');
const agents = spansBy(AGENT, 'observed_agent');
const some = (...records) => fc.array(fc.oneof(...records), { minLength: 1, maxLength: 10, size: 'max' });
const mixed = some(guardians, agents, spansBy(STRANGER, MARK), ocsfEvents);
const looseGuardians = guardians.map((record) => ({ ...record, sessionId: 'trace:t', loose: true }));
const traced = some(guardians, looseGuardians, decisionLogs, { weight: 7, arbitrary: runtimeRecords });
const SESSIONS = [
  ['ACS records', mixed],
  ['runtime records', traced],
];

function analyze(records) {
  const session = analyzeSession(
    's',
    records.map((record) => witness(record)),
  );
  return session.steps.length === 0 ? session : linkSubagents(session, new Map([['s', outlineOf(session)]]));
}

it.each(SESSIONS)('depends on the set of %s only', (_, sessions) => {
  const rearranged = sessions.chain((records) => {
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
    runs(600, 2026),
  );
});

it('lets no runtime record erase or lower anything that the ACS records show', () => {
  const shown = (records) => {
    const witnesses = records.map((record) => witness(record));
    const session = analyzeSession('s', witnesses);
    const { groups, start } = auditOf(session, witnesses);
    const times = groups.flatMap(({ stepIds, after = [] }) =>
      after.map((ms, at) => [stepIds.split(' ')[at], start + ms]),
    );
    const { cells, slotMs } = healthOf(session, witnesses);
    const requests = cells.map(({ stepId: _, at, ...cell }) => JSON.stringify([Math.floor(at / slotMs), cell]));
    return { ...session, times, requests: requests.sort() };
  };
  const timed = mixed.map((records) => records.map((record) => ({ ...record, time: record.time ?? 0n })));
  fc.assert(
    fc.property(timed, some(runtimeRecords), (own, claims) => {
      const [before, after] = [shown(own), shown([...own, ...claims])];
      for (const { code, stepId, severity } of before.findings) {
        const kept = after.findings.find((finding) => finding.code === code && finding.stepId === stepId);
        expect(severityRank(kept?.severity ?? null), code).toBeGreaterThanOrEqual(severityRank(severity));
      }
      for (const { id, kind, tool, verdict, denied, enforcement, turn } of before.steps) {
        const kept = after.steps.find((step) => step.id === id);
        expect(kept).toMatchObject({ kind, tool, verdict, denied, enforcement, ...(turn && { turn }) });
      }
      expect(after.edges).toEqual(expect.arrayContaining(before.edges));
      expect(after.times).toEqual(expect.arrayContaining(before.times));
      expect([after.conformance, after.requests]).toEqual([before.conformance, before.requests]);
    }),
    RUNS,
  );
});

it('leads every id that a step had, while records were arriving, to a step of the whole', () => {
  fc.assert(
    fc.property(traced, (records) => {
      const { steps } = analyze(records);
      expect(new Set(steps.map(({ id }) => id)).size).toBe(steps.length);
      expect(steps.filter(({ id, aliases }) => aliases?.length === 0 || aliases?.includes(id))).toEqual([]);
      const known = new Set(steps.flatMap(({ id, aliases = [] }) => [id, ...aliases]));
      const witnesses = records.map((record) => witness(record));
      for (let count = 1; count < records.length; count++) {
        const part = witnesses.slice(0, count);
        // Until a record names the session, it goes by a trace or a conversation.
        const inTrace = part.filter(({ traceId }) => traceId === 't');
        const conversation = inTrace.find(({ reading }) => reading?.conversationId)?.reading.conversationId;
        const id = part.every(({ isLoose }) => isLoose) ? (conversation ?? 'trace:t') : 's';
        expect(analyzeSession(id, part).steps.filter((step) => !known.has(step.id))).toEqual([]);
      }
    }),
    RUNS,
  );
});

it.each(SESSIONS)('keeps the values of %s out of its own words, and claims no enforcement', (_, sessions) => {
  fc.assert(
    fc.property(sessions, (records) => {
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

it.each([
  ['anything', some(malformedRecords, guardians, ocsfEvents)],
  ['runtime records', traced.filter((records) => records.some(({ loose }) => !loose))],
])('reads %s into plain JSON that accounts for every record', (_, sessions) => {
  fc.assert(
    fc.property(sessions, (records) => {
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

import { analyzeSession, readWitness } from '@acs/analysis';
import { decodeRecord, readValue } from '@acs/formats';
import { demoTraffic, longSession } from '@acs/simulator';
import { expect, it } from 'vitest';
import { fromParts, toParts } from './session-parts.ts';

it('gives back every session as it was', async () => {
  const lines = [...demoTraffic({ seed: 1, now: Date.UTC(2026, 0, 15), sessions: 10 }), ...longSession('long', 2500)];
  const witnesses = new Map();
  for (const [at, item] of lines.flatMap((line) => readValue(JSON.parse(line))).entries()) {
    if (item.type !== 'record') continue;
    if (!witnesses.has(item.sessionId)) witnesses.set(item.sessionId, []);
    witnesses.get(item.sessionId).push(readWitness(decodeRecord(item.content), { sha256: `${at}`, party: null }));
  }
  expect(witnesses.size).toBeGreaterThan(20);
  for (const [id, own] of witnesses) {
    const session = analyzeSession(id, own);
    expect(await fromParts(id, toParts(session))).toEqual(session);
  }
});

it("gives an earlier release's analysis the lists that it lacks, empty", async () => {
  const part = JSON.stringify({ steps: [], edges: [], gaps: [], findings: [], conformance: [], blindSpots: [] });
  const { flows, intake } = await fromParts('s', [part]);
  expect([flows, intake]).toEqual([[], []]);
});

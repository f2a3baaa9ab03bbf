import { randomBytes } from 'node:crypto';
import { analyzeSession, linkSubagents, outlineOf, readWitness, type Witness } from '@acs/analysis';
import { decodeRecord } from '@acs/formats';
import { DEFAULT_TENANT, type InputCounts, type Session, severityRank } from '@acs/model';
import { type CaptureSettings, captureSettingsSchema } from '../config/capture.ts';
import { createAdmission } from '../ingest/admit.ts';
import { fileCounts, sumCounts } from '../ingest/input-counts.ts';
import { type Input, readInput } from '../ingest/read-input.ts';
import { type RecordSink, tallyItems } from '../ingest/tally.ts';
import { type Report, sessionReport } from './report.ts';

const worstRank = (session: Session): number => severityRank(session.findings[0]?.severity ?? null);

/** Reads inputs as an import would, but into memory. */
export async function analyzeInputs(
  inputs: Iterable<Input>,
  settings: CaptureSettings = captureSettingsSchema.parse({}),
): Promise<Report> {
  const admit = createAdmission(randomBytes(32), settings)(DEFAULT_TENANT, null);
  const identities = new Set<string>();
  const witnesses = new Map<string, Witness[]>();

  const keep: RecordSink = async (records) => {
    const before = identities.size;
    for (const record of records) {
      const { identity, sha256 } = record;
      if (identities.has(identity)) continue;
      identities.add(identity);
      const session = witnesses.get(record.sessionId) ?? [];
      session.push(readWitness(decodeRecord(record.body), { sha256, party: null }));
      witnesses.set(record.sessionId, session);
    }
    return identities.size - before;
  };

  const counts: InputCounts[] = [];
  for (const input of inputs) counts.push(fileCounts(input.name, await tallyItems(readInput(input), admit, keep)));

  const sessions: Session[] = [];
  for (const [id, session] of witnesses) {
    sessions.push(analyzeSession(id, session, settings.decisionTraces));
    witnesses.delete(id);
  }
  sessions.sort((a, b) => worstRank(b) - worstRank(a) || (a.id < b.id ? -1 : 1));
  const outlines = new Map(sessions.map((session) => [session.id, outlineOf(session)]));
  return {
    input: sumCounts(counts),
    sessions: sessions.map((session) => sessionReport(linkSubagents(session, outlines))),
  };
}

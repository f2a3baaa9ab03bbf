import { randomBytes } from 'node:crypto';
import { tmpdir } from 'node:os';
import { formSessions, linkSubagents, outlineOf, type Witness } from '@acs/analysis';
import {
  DEFAULT_TENANT,
  type InputCounts,
  type Party,
  type RuleSettings,
  type Session,
  severityRank,
} from '@acs/model';
import type { VerifiedPack } from '@acs/pack';
import { sessionOf, witnessOf } from '../../../engine/analysis/read-session.ts';
import { type Admit, createAdmission } from '../../../engine/ingest/admit.ts';
import { fileCounts, sumCounts } from '../../../engine/ingest/input-counts.ts';
import type { Input } from '../../../engine/ingest/read-input.ts';
import { type Items, type RecordSink, type Tally, tallyItems } from '../../../engine/ingest/tally.ts';
import { type Report, sessionReport } from '../../../engine/sessions/report.ts';
import { type CaptureSettings, captureSettingsSchema } from '../../../platform/config/capture.ts';
import { openInput } from '../../packs/open-input.ts';
import { packNotices, tallyPack } from '../../packs/read-pack.ts';

/** So that findings cite a pack's records by the hashes that the pack's own findings do. */
const citingStored =
  (admit: Admit): Admit =>
  (item) => {
    const admitted = admit(item);
    return admitted.type === 'record' && item.packed ? { ...admitted, sha256: item.packed.storedSha256 } : admitted;
  };

/** Its reader has the files, so a salt would hide nothing, and would make each run's report another. */
const UNSALTED = { salted: false };

const worstRank = (session: Session): number => severityRank(session.findings[0]?.severity ?? null);

/** Reads inputs as an import would, but into memory. With no settings given, a pack's sessions are read by the pack's. */
export async function analyzeInputs(inputs: Iterable<Input>, given?: CaptureSettings): Promise<Report> {
  const settings = given ?? captureSettingsSchema.parse({});
  const key = randomBytes(32);
  const packSettings = new Map<string, RuleSettings>();
  const identities = new Set<string>();
  const holders = new Map<string, Witness[]>();

  const keep =
    (party: Party | null): RecordSink =>
    async (records) => {
      const before = identities.size;
      for (const record of records) {
        const { identity, sessionId, body, sha256 } = record;
        if (identities.has(identity)) continue;
        identities.add(identity);
        const witnesses = holders.get(sessionId) ?? [];
        witnesses.push(witnessOf({ body, sha256, party, isJustAdmitted: true }));
        holders.set(sessionId, witnesses);
      }
      return identities.size - before;
    };

  async function readPack(pack: VerifiedPack): Promise<Tally> {
    const rules = given ?? pack.description.settings;
    const decisionTraces = {
      ...settings.decisionTraces,
      prohibitedFragments: [...rules.decisionTraces.prohibitedFragments],
    };
    const admission = createAdmission(key, { ...settings, decisionTraces }, UNSALTED);
    const tally = await tallyPack(pack, (items, party) =>
      tallyItems([items], citingStored(admission(DEFAULT_TENANT, party)), keep(party)),
    );
    for (const id of tally.sessionIds) packSettings.set(id, rules);
    return {
      ...tally,
      notices: packNotices(pack, { isOwnKey: false, settings, followsPack: !given }),
    };
  }

  const counts: InputCounts[] = [];
  const admit = createAdmission(key, settings, UNSALTED)(DEFAULT_TENANT, null);
  const plain = (items: Items): Promise<Tally> => tallyItems(items, admit, keep(null));
  for (const input of inputs)
    counts.push(fileCounts(input.name, await openInput(input, { scratch: tmpdir(), plain, pack: readPack })));

  const sessions: Session[] = [];
  const formed = formSessions(holders);
  holders.clear();
  for (const [id, witnesses] of formed) {
    const rules = packSettings.get(id) ?? packSettings.get(witnesses[0]?.keptUnder ?? '') ?? settings;
    const session = sessionOf(id, witnesses, rules);
    if (session.steps.length > 0) sessions.push(session);
    formed.delete(id);
  }
  sessions.sort((a, b) => worstRank(b) - worstRank(a) || (a.id < b.id ? -1 : 1));
  const outlines = new Map(sessions.map((session) => [session.id, outlineOf(session)]));
  return {
    input: sumCounts(counts),
    sessions: sessions.map((session) => sessionReport(linkSubagents(session, outlines))),
  };
}

import type { DecisionTraceSettings, QueueItem, Seen } from '@acs/model';
import type { Store } from '@acs/store';
import { readStoredSession } from '../../engine/analysis/read-session.ts';
import { fromParts } from '../../engine/sessions/session-parts.ts';
import { type Closing, ranksOf, type Sighting } from './triage-state.ts';

/** It may hide anything, so it reopens triage as a finding would. */
const FAILED: Sighting = { code: 'analysis_failed', stepId: null, severity: 'high', title: 'Analysis failed' };

export const removedRecords = async (store: Store, { tenant, key }: QueueItem): Promise<number> =>
  (await store.getTombstones([tenant], { keys: [key] }))[0]?.records ?? 0;

export async function currentEvidence(
  store: Store,
  { tenant, key }: QueueItem,
): Promise<{ revision: number; records: number; findings: readonly Sighting[] } | null> {
  const stored = await store.readParts([tenant], key);
  if (stored === null) return null;
  const { item, parts } = stored;
  const { findings } = await fromParts(item.id, parts);
  return {
    revision: item.revision,
    records: item.recordCount + (await removedRecords(store, item)),
    findings: item.analysisError === null ? findings : [...findings, FAILED],
  };
}

/** The session as it was when someone saw it. */
export async function closingAt(
  store: Store,
  item: QueueItem,
  seen: Seen,
  settings: DecisionTraceSettings,
): Promise<Closing> {
  const current = seen.revision === item.revision ? await currentEvidence(store, item) : null;
  if (current?.revision === seen.revision)
    return { records: current.records, findings: [...ranksOf(current.findings)], checked: seen.revision };

  const count = item.analysisError === null ? Math.min(seen.recordCount, item.recordCount) : 0;
  const then = { key: item.key, id: item.id, records: count };
  const findings = count === 0 ? [] : (await readStoredSession(store, [item.tenant], then, settings)).session.findings;
  return { records: count + (await removedRecords(store, item)), findings: [...ranksOf(findings)], checked: 0 };
}

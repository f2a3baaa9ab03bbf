import { setImmediate } from 'node:timers/promises';
import { CONTENT_FIELDS, type Evidence, type Session } from '@acs/model';
import { StoreError } from '@acs/store';
import { formatCount } from '@acs/text';
import { MAX_SESSION_RECORDS } from '../indexing/indexer.ts';
import type { Services } from '../services.ts';
import { fromParts } from '../sessions/session-parts.ts';
import type { Analysed, PackRunner } from './analyse-stored.ts';

/** A session as of some number of records. */
export interface Snapshot extends Omit<Analysed, 'parts'> {
  readonly session: Session;
}

export interface Packing {
  readonly tenant: string;
  readonly withContent: boolean;
  readonly runner: PackRunner;
}

export const REMOVED_MEANWHILE = 'A session was removed while it was being exported.';

/** Hands on each record with the text that it has in the pack, and says how many there were. */
export async function readRecords(
  { store, hideContent }: Services,
  { tenant, withContent }: Packing,
  key: string,
  onRecord: (evidence: Evidence, packed: string) => Promise<void>,
): Promise<number> {
  let records = 0;
  for await (const block of store.readEvidence([tenant], key)) {
    for (const each of block) await onRecord(each, withContent ? each.body : hideContent(each.body).body);
    records += block.length;
    // Lets the server answer others between blocks.
    await setImmediate();
  }
  return records;
}

/** Of a session's first records. A failure of the analysis is told and not thrown: it must not keep the evidence in. */
export async function takeSnapshot(
  { settings, log }: Services,
  { tenant, withContent, runner }: Packing,
  { key, records }: { readonly key: string; readonly records: number },
): Promise<Snapshot | { readonly error: string }> {
  if (records > MAX_SESSION_RECORDS)
    return { error: `It has more than the limit of ${formatCount(MAX_SESSION_RECORDS)} records for analysis.` };
  const withheld = withContent ? null : [...CONTENT_FIELDS, ...settings.capture.contentFields];
  let analysed: Analysed | null;
  try {
    analysed = await runner.run({ tenant, key, records, withheld, settings: settings.decisionTraces });
  } catch (cause) {
    if (cause instanceof StoreError) throw cause;
    log.error({ err: cause, key }, 'analysis failed');
    return { error: "Its analysis failed. The console's log has the cause." };
  }
  if (analysed === null) throw new Error(REMOVED_MEANWHILE);
  const { parts, ...rest } = analysed;
  return { ...rest, session: await fromParts('', parts) };
}

import { accountOf, analyzeSession, readWitness, type Witness } from '@acs/analysis';
import { decodeRecord } from '@acs/formats';
import type { Account, DecisionTraceSettings, Evidence, Finding, Session } from '@acs/model';
import { formatCount } from '@acs/view';
import { MAX_SESSION_RECORDS } from '../indexing/indexer.ts';
import type { Services } from '../services.ts';

/** A session as of some number of records. Evidence is append-only, so that number fixes the moment. */
export interface Snapshot {
  readonly session: Session;
  readonly accounts: ReadonlyMap<string, readonly Account[]>;
  /** By `findingKey`: those that the records as packed do not lead to. */
  readonly onWithheldContent: ReadonlySet<string>;
}

export type Reading = { readonly records: number } & ({ readonly snapshot: Snapshot } | { readonly error: string });

interface ReadRequest {
  readonly tenant: string;
  readonly key: string;
  /** Records that arrived after this many are ignored. */
  readonly limit?: number;
  /** The text that a record has in the pack. */
  readonly asPacked: (body: string) => string;
  readonly onRecord?: (evidence: Evidence, packed: string) => Promise<void>;
}

const ACCOUNTS_PER_STEP = 20;

export const findingKey = ({ code, stepId }: Pick<Finding, 'code' | 'stepId'>): string => `${code}:${stepId}`;

/** Those that a finding cites come first: they hold the verdict that stands. */
function accountsOf({ steps, findings }: Session, witnesses: readonly Witness[]): Snapshot['accounts'] {
  const byRecord = new Map(witnesses.map((witness) => [witness.record, witness]));
  const cited = new Set(findings.flatMap(({ records }) => records));
  const marked = new Set(findings.map(({ stepId }) => stepId));
  return new Map(
    steps
      .filter(({ id }) => marked.has(id))
      .map((step) => [
        step.id,
        step.witnesses
          .toSorted((a, b) => Number(cited.has(b.record)) - Number(cited.has(a.record)))
          .slice(0, ACCOUNTS_PER_STEP)
          .flatMap(({ record }) => byRecord.get(record) ?? [])
          .map(accountOf),
      ]),
  );
}

function analyse(id: string, stored: Witness[], packed: Witness[], settings: DecisionTraceSettings): Snapshot {
  const session = analyzeSession(id, stored, settings);
  const isWhole = packed.every((witness, index) => witness === stored[index]);
  const reached = new Set((isWhole ? session : analyzeSession(id, packed, settings)).findings.map(findingKey));
  const onWithheldContent = new Set(session.findings.map(findingKey).filter((each) => !reached.has(each)));
  return { session, accounts: accountsOf(session, stored), onWithheldContent };
}

/**
 * Analyses the very records that it hands to `onRecord`. The index is not used: it may lag behind them or run ahead.
 * `null` if the store holds no such session.
 */
export async function readSession({ store, settings, log }: Services, request: ReadRequest): Promise<Reading | null> {
  const { tenant, key, limit = Number.POSITIVE_INFINITY, asPacked, onRecord } = request;
  const stored: Witness[] = [];
  const packed: Witness[] = [];
  let id = '';
  let records = 0;
  let error = '';

  /** A failure of the analysis must not keep the evidence in. */
  function attempt<T>(work: () => T): T | null {
    try {
      return error ? null : work();
    } catch (cause) {
      log.error({ err: cause, key }, 'analysis failed');
      error = "Its analysis failed. The console's log has the cause.";
      return null;
    }
  }

  for await (const block of store.readEvidence([tenant], key)) {
    for (const evidence of block.slice(0, limit - records)) {
      const body = asPacked(evidence.body);
      await onRecord?.(evidence, body);
      if (++records > MAX_SESSION_RECORDS)
        error ||= `It has more than the limit of ${formatCount(MAX_SESSION_RECORDS)} records for analysis.`;
      attempt(() => {
        const record = decodeRecord(evidence.body);
        const witness = readWitness(record, evidence);
        id = record.sessionId;
        stored.push(witness);
        packed.push(body === evidence.body ? witness : readWitness(decodeRecord(body), evidence));
      });
    }
    // Lets the server answer others between blocks.
    await new Promise(setImmediate);
  }
  if (records === 0) return null;
  const snapshot = attempt(() => analyse(id, stored, packed, settings.decisionTraces));
  return snapshot ? { records, snapshot } : { records, error };
}

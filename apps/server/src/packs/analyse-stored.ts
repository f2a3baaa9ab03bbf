import { accountOf, analyzeSession, readWitness, type Witness } from '@acs/analysis';
import { contentHider, decodeRecord } from '@acs/formats';
import type { Account, DecisionTraceSettings, Finding, Session } from '@acs/model';
import type { Store } from '@acs/store';
import { toParts } from '../sessions/session-parts.ts';

export interface PackJob {
  readonly tenant: string;
  readonly key: string;
  /** Evidence is append-only, so a number of records fixes the moment. */
  readonly records: number;
  /** The content fields that the pack leaves out; `null` if it has them. */
  readonly withheld: readonly string[] | null;
  readonly settings: DecisionTraceSettings;
}

export interface Analysed {
  /** In parts, so that the thread that takes it need not stop for all of it at once. */
  readonly parts: readonly string[];
  readonly accounts: ReadonlyMap<string, readonly Account[]>;
  /** By `findingKey`: those that the records as packed do not lead to. */
  readonly onWithheldContent: ReadonlySet<string>;
}

/** Where `analyseStored` runs for one pack. */
export interface PackRunner {
  run(job: PackJob): Promise<Analysed | null>;
  close(): Promise<void>;
}

const ACCOUNTS_PER_STEP = 20;

export const findingKey = ({ code, stepId }: Pick<Finding, 'code' | 'stepId'>): string => `${code}:${stepId}`;

/** Those that a finding cites come first: they hold the verdict that stands. */
function accountsOf({ steps, findings }: Session, witnesses: readonly Witness[]): Analysed['accounts'] {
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

/** `null` if the store no longer has so many records. The index is not used: it may lag behind them or run ahead. */
export async function analyseStored(store: Store, job: PackJob): Promise<Analysed | null> {
  const { tenant, key, records, withheld, settings } = job;
  const hide = withheld && contentHider(withheld);
  const stored: Witness[] = [];
  const packed: Witness[] = [];
  let id = '';
  for await (const block of store.readEvidence([tenant], key)) {
    for (const evidence of block.slice(0, records - stored.length)) {
      const record = decodeRecord(evidence.body);
      const witness = readWitness(record, evidence);
      const body = hide ? hide(evidence.body).body : evidence.body;
      id = record.sessionId;
      stored.push(witness);
      packed.push(body === evidence.body ? witness : readWitness(decodeRecord(body), evidence));
    }
  }
  if (stored.length < records) return null;

  const session = analyzeSession(id, stored, settings);
  const isWhole = packed.every((witness, index) => witness === stored[index]);
  const reached = new Set((isWhole ? session : analyzeSession(id, packed, settings)).findings.map(findingKey));
  const onWithheldContent = new Set(session.findings.map(findingKey).filter((each) => !reached.has(each)));
  return { parts: toParts(session), accounts: accountsOf(session, stored), onWithheldContent };
}

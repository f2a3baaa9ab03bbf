import { type RuntimeLoss, severityRank, type Tombstone } from '@acs/model';

export interface StoredTombstone extends Omit<Tombstone, 'key' | 'tenant'> {
  /** A session id is text from the trace too, so only its hash is kept. */
  readonly idDigest: string;
  /** The span of what went, in Unix milliseconds. A holder that is no session has none. */
  readonly first?: number;
  readonly last?: number;
  /** Of such a holder: where its address led. */
  readonly movedTo?: string;
}

/** What one removal took from one session. */
export interface Loss extends Omit<Tombstone, 'key' | 'tenant'> {
  readonly key: string;
}

export function toTombstone(key: string, tenant: string, stored: StoredTombstone): Tombstone {
  const { removedAt, lastReceivedAt, maxAgeMs, records, runtime } = stored;
  return { key, tenant, removedAt, lastReceivedAt, maxAgeMs, records, ...(runtime && { runtime }) };
}

export function together(earlier: RuntimeLoss | undefined, latest: RuntimeLoss): RuntimeLoss {
  const all = [...(earlier?.findings ?? []), ...latest.findings];
  const findings = [...new Map(all.map((each) => [`${each.severity} ${each.title}`, each])).values()];
  findings.sort((a, b) => severityRank(b.severity) - severityRank(a.severity));
  return { ...latest, records: latest.records + (earlier?.records ?? 0), findings };
}

/** `span` is that of the session's audit rollup. Without one it lies in every period. */
export function withLoss(
  before: StoredTombstone | undefined,
  idDigest: string,
  { removedAt, lastReceivedAt, maxAgeMs, records, runtime }: Loss,
  span: { readonly first: number; readonly last: number } | undefined,
): StoredTombstone {
  const { first = Number.MIN_SAFE_INTEGER, last = Number.MAX_SAFE_INTEGER } = span ?? {};
  return {
    ...{ idDigest, removedAt, maxAgeMs },
    lastReceivedAt: Math.max(lastReceivedAt, before?.lastReceivedAt ?? 0),
    records: records + (before?.records ?? 0),
    runtime: runtime && together(before?.runtime, runtime),
    first: Math.min(first, before?.first ?? first),
    last: Math.max(last, before?.last ?? last),
  };
}

/** For a holder, which needs a tombstone to turn its records away and to keep its address. One with a loss stays. */
export const ofHolder = (
  before: StoredTombstone | undefined,
  idDigest: string,
  removedAt: number,
  movedTo: string | undefined = before?.movedTo,
): StoredTombstone =>
  before?.records ? before : { idDigest, removedAt, movedTo, lastReceivedAt: 0, maxAgeMs: 0, records: 0 };

import { hash } from 'node:crypto';
import type { Finding } from '@acs/model';
import type { WorkChange, WorkStore } from '@acs/store';
import type { Kind } from '../../../../engine/work/collection.ts';
import { changeTo, kindOf } from '../journal/documents.ts';

/** Audiences' names, each with the rank of the worst severity that it was told of. */
export type Told = readonly (readonly [name: string, rank: number])[];

export const toldTo = (told: Told, name: string): number => told.find(([each]) => each === name)?.[1] ?? 0;
export const telling = (told: Told, name: string, rank: number): Told => [
  ...told.filter(([each]) => each !== name),
  [name, Math.max(rank, toldTo(told, name))],
];

/** A finding that has been raised, or waits to be. Times are Unix milliseconds. */
export interface Tracked extends Pick<Finding, 'code' | 'severity' | 'stepId' | 'title'> {
  readonly uid: string;
  /** See `placeOf`. */
  readonly place: string;
  /** Since when it has been seen to stand, this bad. */
  readonly since: number;
  /** Of the latest record that it rested on then. */
  readonly receivedAt: number;
  readonly told: Told;
  /** The audiences that are told once it has stood for long enough. */
  readonly waiting: readonly string[];
  /** No further audience is told, unless evidence makes it worse. */
  readonly isQuiet?: boolean;
  /** With it the session reached the limit on findings like it. */
  readonly isLast?: boolean;
  /** Of a rule's finding: when that version of the rule was saved, and the keys of the other sessions that it cites. */
  readonly ruleAt?: number;
  readonly cites?: readonly string[];
  /** Evidence has taken it from this session, and may yet show it in another. */
  readonly goneAt?: number;
}

/** What alerts know of one session with findings, under its key. It holds no text from a trace. */
export interface Ledger {
  /** Of the analysis that was last looked at. */
  readonly revision: number;
  /** What changes findings without any new evidence: the version of the index, and what retention has taken. */
  readonly basis: string;
  /** How many records it has ever had, and how many of them have gone to other sessions. */
  readonly records: number;
  readonly departed: number;
  readonly findings: readonly Tracked[];
  /** By place, the ranks of the findings that raise nothing. */
  readonly quiet: Readonly<Record<string, number>>;
  /** People's channels hear of the session rather than of each finding. */
  readonly people: Told;
  /** When to look again even if it has not changed. */
  readonly dueAt: number | null;
}

export const LEDGER: Kind<Ledger> = kindOf('alert-ledger');

/** Tells a finding from the others of its session: the `nth` of its code on its step. */
export const placeOf = (code: string, stepId: string | null, nth: number): string =>
  hash('sha256', JSON.stringify([code, stepId, nth]), 'hex').slice(0, 16);

export interface Session {
  readonly tenant: string;
  readonly key: string;
}

/** The ledgers that one transaction reads and changes. */
export interface Ledgers {
  load(sessions: readonly Session[]): Promise<void>;
  get(key: string): Ledger | undefined;
  /** With no ledger it deletes. */
  set(session: Session, ledger: Ledger | undefined): void;
  changes(): WorkChange[];
}

export function ledgersIn(store: WorkStore): Ledgers {
  const known = new Map<string, Ledger | undefined>();
  const versions = new Map<string, number>();
  const changed = new Map<string, WorkChange>();
  return {
    async load(sessions) {
      const addresses = sessions.map(({ tenant, key }) => ({ tenant, kind: LEDGER.name, id: key }));
      for (const { id, value, version } of await store.getWorks(addresses.filter(({ id }) => !known.has(id)))) {
        known.set(id, LEDGER.schema.parse(value));
        versions.set(id, version);
      }
    },
    get: (key) => known.get(key),
    set({ tenant, key }, ledger) {
      const version = versions.get(key) ?? null;
      known.set(key, ledger);
      if (ledger || version !== null)
        changed.set(key, changeTo({ tenant, kind: LEDGER.name, id: key, version }, ledger));
      else changed.delete(key);
    },
    changes: () => [...changed.values()],
  };
}

import { setImmediate } from 'node:timers/promises';
import { addTo } from '@acs/analysis';
import type { Filter, StepFilter } from '@acs/model';
import type { Candidate, Store, Trail } from '@acs/store';
import { TERMS_AT_ONCE } from '../../engine/sessions/kin.ts';
import { READ } from './exposure.ts';

const SESSIONS_AT_ONCE = 250;

/** What one answer may still read, over all tenants. */
export interface Allowance {
  sessions: number;
  steps: number;
}

/** The sessions of one tenant that a spread has read, and the means to read more. */
export interface Ground {
  readonly tenant: string;
  readonly trails: ReadonlyMap<string, Trail>;
  /** The keys of those that the allowance did not cover. */
  readonly unread: ReadonlySet<string>;
  /** Gives those that it had not read before. The earliest come first, should the allowance end. */
  read(sessions: readonly Candidate[], where?: StepFilter): Promise<Trail[]>;
  readKeys(keys: readonly string[]): Promise<void>;
  /** Reads the sessions that may have read each store at or after its time. */
  readReaders(stores: ReadonlyMap<string, number>): Promise<void>;
  /** By store, in the sessions read so far. */
  readonly reads: ReadonlyMap<string, readonly (readonly [Trail, at: number])[]>;
}

/** The sessions that meet the filters, and may have a step at or after a time. */
export function activeSince(from: number, ...of: Filter[]): Filter {
  const untimed: Filter = { op: 'term', field: 'is', value: 'untimed_step' };
  if (Number.isFinite(from)) of.push({ op: 'or', of: [{ op: 'steps_around', from }, untimed] });
  return { op: 'and', of };
}

const readersOf = (stores: readonly (readonly [string, number])[]): Filter =>
  activeSince(
    Math.min(...stores.map(([, ms]) => ms)),
    { op: 'term', field: 'kind', value: READ },
    { op: 'or', of: stores.map(([value]) => ({ op: 'term', field: 'memory', value })) },
  );

const earliestFirst = (a: Candidate, b: Candidate): number =>
  (a.firstMs ?? 0) - (b.firstMs ?? 0) || (a.key < b.key ? -1 : 1);

export function groundOf(store: Store, tenant: string, allowance: Allowance): Ground {
  const trails = new Map<string, Trail>();
  const unread = new Set<string>();
  const reads = new Map<string, [Trail, number][]>();
  const askedKeys = new Set<string>();
  const askedFrom = new Map<string, number>();

  async function read(sessions: readonly Candidate[], where?: StepFilter): Promise<Trail[]> {
    const wanted = sessions.filter(({ key }) => !trails.has(key)).sort(earliestFirst);
    const added: Trail[] = [];
    let at = 0;
    while (at < wanted.length && allowance.sessions > 0 && allowance.steps > 0) {
      const batch = wanted.slice(at, at + Math.min(SESSIONS_AT_ONCE, allowance.sessions));
      if (at > 0) await setImmediate();
      at += batch.length;
      allowance.sessions -= batch.length;
      for (const trail of await store.readTrails(batch, where)) {
        allowance.steps -= trail.steps.length;
        trails.set(trail.key, trail);
        added.push(trail);
        trail.steps.forEach(({ kind, name }, place) => {
          if (kind === READ && name !== null) addTo(reads, name, [trail, place]);
        });
      }
    }
    for (const { key } of wanted.slice(at)) unread.add(key);
    return added;
  }

  return {
    ...{ tenant, trails, unread, reads, read },
    async readKeys(all) {
      const keys = all.filter((key) => !trails.has(key) && askedKeys.size < askedKeys.add(key).size);
      if (keys.length > 0) await read(await store.listCandidates([tenant], { op: 'keys', keys }));
    },
    async readReaders(stores) {
      const wanted = [...stores].filter(([name, ms]) => ms < (askedFrom.get(name) ?? Number.POSITIVE_INFINITY));
      for (const [name, ms] of wanted) askedFrom.set(name, ms);
      for (let at = 0; at < wanted.length; at += TERMS_AT_ONCE) {
        if (at > 0) await setImmediate();
        await read(await store.listCandidates([tenant], readersOf(wanted.slice(at, at + TERMS_AT_ONCE))));
      }
    },
  };
}

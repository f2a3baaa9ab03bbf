import type { Mark, Tenants, WorkAddress, WorkDocument, WorkQuery, WorkStore } from '@acs/store';
import type { z } from 'zod';

/** The tenant of work that holds for the whole store. No real one has an empty name. */
export const NO_TENANT = '';

/** All that is said about a kind of work. No store knows one kind from another. */
export interface Kind<Value> {
  /** Part of each document's address, so a released one never changes. */
  readonly name: string;
  /** Checks what is read, and so must take what every earlier release wrote. */
  readonly schema: z.ZodType<Value>;
  /** What the document says of sessions, written with it. Even an empty list tells open pages to look again. */
  readonly marks?: (value: Value, id: string) => readonly Mark[];
  /** Unix milliseconds from which the document counts as absent. */
  readonly expiresAt?: (value: Value) => number;
}

export type Place = Omit<WorkAddress, 'kind'>;

export interface Stored<Value> extends Place {
  readonly value: Value;
  readonly version: number;
}

interface Page<Value> {
  /** Fewer than the limit where some have expired. */
  readonly items: readonly Stored<Value>[];
  /** The `past` of the next page, or `null` after the last. */
  readonly next: Place | null;
}

export interface Collection<Value> {
  get(at: Place): Promise<Stored<Value> | null>;
  /** By tenant, then id. */
  page(tenants: Tenants, query: WorkQuery): Promise<Page<Value>>;
  /** Every page. */
  list(tenants: Tenants): Promise<Stored<Value>[]>;
  /** Writes if the stored version is `expected` (`null`: there is none) and gives the new one, or else `null`. */
  put(at: Place, value: Value, expected: number | null): Promise<number | null>;
  /** The last writer wins. Knowing the `likely` version saves a read. */
  overwrite(at: Place, value: Value, likely?: number): Promise<number>;
  /**
   * Applies `change` to the stored value or to `absent()`, and again whenever someone else wrote first. Giving back the
   * same object writes nothing. A round is lost only to another's success, so the writers as a whole always advance.
   */
  update(at: Place, absent: () => Value, change: (current: Value) => Value | Promise<Value>): Promise<Value>;
  /** Whether this call deleted it. Without `expected`, any version goes. */
  delete(at: Place, expected?: number): Promise<boolean>;
  /** Deletes what has expired. */
  sweep(tenants: Tenants): Promise<void>;
}

const PAGE = 500;

export function collection<Value>(
  store: WorkStore,
  kind: Kind<Value>,
  now: () => number = Date.now,
): Collection<Value> {
  const addressOf = ({ tenant, id }: Place): WorkAddress => ({ tenant, kind: kind.name, id });
  const versionAt = async (at: Place): Promise<number | null> => (await store.getWork(addressOf(at)))?.version ?? null;
  const parsed = ({ tenant, id, value, version }: WorkDocument): Stored<Value> => ({
    ...{ tenant, id, version },
    value: kind.schema.parse(value),
  });
  const isLive = ({ value }: Stored<Value>): boolean => kind.expiresAt === undefined || now() < kind.expiresAt(value);
  const write = (at: Place, value: Value, expected: number | null): Promise<number | null> =>
    store.putWork(addressOf(at), value, expected, kind.marks?.(value, at.id));

  /** These three give expired documents too. */
  async function read(at: Place): Promise<Stored<Value> | null> {
    const found = await store.getWork(addressOf(at));
    return found && parsed(found);
  }

  async function readPage(tenants: Tenants, query: WorkQuery): Promise<Page<Value>> {
    const items = (await store.listWork(tenants, kind.name, query)).map(parsed);
    const last = items[query.limit - 1];
    return { items, next: last ? { tenant: last.tenant, id: last.id } : null };
  }

  async function* readAll(tenants: Tenants): AsyncGenerator<Stored<Value>> {
    for (let past: Place | null | undefined; past !== null; ) {
      const { items, next } = await readPage(tenants, { past, limit: PAGE });
      yield* items;
      past = next;
    }
  }

  return {
    async get(at) {
      const stored = await read(at);
      return stored && isLive(stored) ? stored : null;
    },
    async page(tenants, query) {
      const { items, next } = await readPage(tenants, query);
      return { items: items.filter(isLive), next };
    },
    async list(tenants) {
      const all: Stored<Value>[] = [];
      for await (const stored of readAll(tenants)) if (isLive(stored)) all.push(stored);
      return all;
    },
    async put(at, value, expected) {
      const stored = expected === null && kind.expiresAt ? await read(at) : null;
      return write(at, value, stored && !isLive(stored) ? stored.version : expected);
    },
    async overwrite(at, value, likely) {
      for (let expected = likely ?? (await versionAt(at)); ; expected = await versionAt(at)) {
        const version = await write(at, value, expected);
        if (version !== null) return version;
      }
    },
    async update(at, absent, change) {
      for (;;) {
        const stored = await read(at);
        const current = stored && isLive(stored) ? stored.value : absent();
        const next = await change(current);
        if (next === current || (await write(at, next, stored?.version ?? null)) !== null) return next;
      }
    },
    async delete(at, expected) {
      if (expected !== undefined) return store.deleteWork(addressOf(at), expected);
      for (let version = await versionAt(at); version !== null; version = await versionAt(at))
        if (await store.deleteWork(addressOf(at), version)) return true;
      return false;
    },
    async sweep(tenants) {
      for await (const stored of readAll(tenants))
        if (!isLive(stored)) await store.deleteWork(addressOf(stored), stored.version);
    },
  };
}

import type { Evidence } from '@acs/model';
import type { MemberIndex, Members } from '../member-store.ts';
import type { Tenants } from '../store.ts';
import { shortHash, shortHashes } from './record-list.ts';

const YIELDED_RECORDS = 200;

/** Hands out one holder's listed records in any order, reading no further than it must. */
function cursor(index: MemberIndex, tenants: Tenants, key: string, listed: ReadonlySet<string>) {
  const blocks = index.readOwn(tenants, key, { has: (sha256) => listed.has(shortHash(sha256)), size: listed.size });
  const waiting = new Map<string, Evidence[]>();
  let isChecked = false;
  return async (short: string): Promise<Evidence | undefined> => {
    while (!waiting.has(short)) {
      const { done, value } = await blocks.next();
      if (done) {
        // Retention may have taken it. If its hash is damaged instead, reading all of the holder fails.
        if (!isChecked) for await (const _ of index.readOwn(tenants, key));
        isChecked = true;
        return undefined;
      }
      for (const each of value)
        waiting.set(shortHash(each.sha256), [...(waiting.get(shortHash(each.sha256)) ?? []), each]);
    }
    const [first, ...copies] = waiting.get(short) ?? [];
    if (copies.length > 0) waiting.set(short, copies);
    else waiting.delete(short);
    return first;
  };
}

export async function* readRuns(index: MemberIndex, tenants: Tenants, { runs }: Members): AsyncGenerator<Evidence[]> {
  const listed = new Map<string, Set<string>>();
  for (const [key, records] of runs) {
    const all = listed.get(key) ?? new Set();
    for (const short of shortHashes(records)) all.add(short);
    listed.set(key, all);
  }
  const lastRuns = new Map(runs.map(([key], at) => [key, at]));
  const cursors = new Map<string, ReturnType<typeof cursor>>();
  for (const [at, [key, records]] of runs.entries()) {
    const take = cursors.get(key) ?? cursor(index, tenants, key, listed.get(key) ?? new Set());
    if (lastRuns.get(key) === at) cursors.delete(key);
    else cursors.set(key, take);
    const block: Evidence[] = [];
    for (const short of shortHashes(records)) {
      const record = await take(short);
      if (record && block.push(record) === YIELDED_RECORDS) yield block.splice(0);
    }
    if (block.length > 0) yield block;
  }
}

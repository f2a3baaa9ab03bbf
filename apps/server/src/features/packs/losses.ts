import type { Loss } from '@acs/pack';
import type { Store } from '@acs/store';

export interface Numbered {
  readonly key: string;
  readonly number: number;
}

/**
 * What a pack should hold and cannot. `parents` has every session that was looked for. A subagent that never reported
 * is no loss, but a blind spot of its parent.
 */
export async function lossesOf(
  store: Store,
  tenant: string,
  parents: ReadonlyMap<string, number | null>,
  members: readonly (Numbered & { readonly records: number })[],
): Promise<(Loss & Numbered)[]> {
  const tombstones = await store.getTombstones([tenant], { keys: [...parents.keys()] });
  const removals = new Map(tombstones.map((each) => [each.key, each]));
  const packed = new Map(members.map((member) => [member.key, member]));
  let last = members.length;
  return [...parents].flatMap(([key, parent]) => {
    const [member, removed = null] = [packed.get(key), removals.get(key)];
    if (removed === null && (member !== undefined || parent !== null)) return [];
    return { key, number: member?.number ?? ++last, parent, records: member?.records ?? 0, removed };
  });
}

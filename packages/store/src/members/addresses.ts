import type { Holder, MemberIndex, Ties } from '../member-store.ts';
import { sessionKey } from '../session-key.ts';
import type { Tenants } from '../store.ts';

/** A trace leads to a conversation and that to a session. A conversation that was left leads back to a trace first. */
const HOPS = 6;

export const shareTag = (id: string): string => `to ${id}`;
const formerTag = (id: string): string => `from ${id}`;

export const tagsOf = ({ shares, former }: Ties): string[] => [
  ...shares.map(({ to }) => shareTag(to)),
  ...former.map(formerTag),
];

export async function follow(
  index: MemberIndex,
  tenants: Tenants,
  keys: readonly string[],
): Promise<Map<string, string>> {
  const reached = new Map(keys.map((key) => [key, key]));
  const found = new Map<string, string>();
  for (let hop = 0; hop < HOPS && reached.size > 0; hop++) {
    const places = [...new Set(reached.values())];
    const moves = new Map((await index.readHolders(tenants, places)).map(({ key, movedTo }) => [key, movedTo]));
    const vacant = places.filter((key) => !moves.has(key) || moves.get(key) === null);
    for (const [key, to] of vacant.length > 0 ? await index.formerAddresses(tenants, vacant) : []) moves.set(key, to);
    for (const [key, at] of reached) {
      const next = moves.get(at);
      if (next === undefined && at !== key) found.set(key, at);
      if (next) reached.set(key, next);
      else reached.delete(key);
    }
  }
  return found;
}

const isConversation = ({ recordCount }: Holder): boolean => recordCount === 0;

export async function heirsOf(
  index: MemberIndex,
  tenant: string,
  keys: readonly string[],
): Promise<Map<string, string[]>> {
  const holders = keys.length > 0 ? await index.readHolders([tenant], keys) : [];
  const find = async (tags: readonly string[]): Promise<Map<string, Holder[]>> =>
    tags.length > 0 ? index.findHolders(tenant, tags) : new Map();
  const near = await find(holders.flatMap(({ id }) => [shareTag(id), formerTag(id)]));
  const conversationsOf = (id: string): Holder[] =>
    [shareTag(id), formerTag(id)].flatMap((tag) => near.get(tag) ?? []).filter(isConversation);
  const far = await find(holders.flatMap(({ id }) => conversationsOf(id)).map(({ id }) => formerTag(id)));

  const placesOf = ({ key, ties }: Holder): string[] =>
    ties?.shares.length ? ties.shares.map(({ to }) => sessionKey(tenant, to)) : [key];
  const places = holders.map((holder) => {
    const left = [
      ...(near.get(formerTag(holder.id)) ?? []),
      ...conversationsOf(holder.id).flatMap(({ id }) => far.get(formerTag(id)) ?? []),
    ];
    return [holder.key, [holder, ...left].flatMap(placesOf)] as const;
  });
  const moved = await follow(index, [tenant], [...new Set(places.flatMap(([, each]) => each))]);
  return new Map(
    places.map(([key, each]) => [
      key,
      [...new Set(each.map((place) => moved.get(place) ?? place))].filter((heir) => heir !== key),
    ]),
  );
}

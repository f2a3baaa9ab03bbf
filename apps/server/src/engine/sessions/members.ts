import { joinFamily, type KeyedSession } from '@acs/view';
import type { Family, LoadedSession } from './sessions.ts';

export const keyed = ({ item, session }: LoadedSession): KeyedSession => ({ key: item.key, session });

const lists = new WeakMap<Family, readonly KeyedSession[]>();

/**
 * With the edges that cross between them, the root first. The same array for the same family, since the view package
 * keeps what it derives by that array.
 */
export function membersOf(family: Family): readonly KeyedSession[] {
  const members = lists.get(family) ?? joinFamily(family.members.map(keyed));
  lists.set(family, members);
  return members;
}

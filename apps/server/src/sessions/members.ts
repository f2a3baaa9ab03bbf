import type { GraphMember } from '@acs/view';
import type { Family } from './sessions.ts';

const lists = new WeakMap<Family, readonly GraphMember[]>();

/** The same array for the same family, since the view package keeps what it derives by that array. */
export function membersOf(family: Family): readonly GraphMember[] {
  const members = lists.get(family) ?? family.members.map(({ item, session }) => ({ key: item.key, session }));
  lists.set(family, members);
  return members;
}

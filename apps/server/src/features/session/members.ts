import type { KeyedSession } from '@acs/view';
import type { Family } from '../../engine/sessions/sessions.ts';

const lists = new WeakMap<Family, readonly KeyedSession[]>();

/** The same array for the same family, since the view package keeps what it derives by that array. */
export function membersOf(family: Family): readonly KeyedSession[] {
  const members = lists.get(family) ?? family.members.map(({ item, session }) => ({ key: item.key, session }));
  lists.set(family, members);
  return members;
}

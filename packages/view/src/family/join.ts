import type { BlindSpot, Crossing, Gap, Session } from '@acs/model';
import { plural } from '@acs/text';
import { crossingsOf } from './crossings.ts';
import { groupBy, type KeyedSession } from './session-index.ts';

function stillUnresolved(gaps: readonly Gap[]): BlindSpot[] {
  const open = gaps.filter(({ role }) => role === 'cites');
  if (!open[0]) return [];
  const ids = new Set(open.map(({ reference }) => reference.value)).size;
  const sentence = [`What ${plural(ids, 'cited provenance id')} ${ids === 1 ? 'refers' : 'refer'} to.`];
  return [{ code: 'unresolved_citations', sentence, stepId: open[0].stepId }];
}

function withCrossings(session: Session, crossings: readonly Crossing<KeyedSession>[]): Session {
  // One step may declare several of the ids that another cites.
  const added = new Map(crossings.map(({ edge }) => [`${edge.from} ${edge.role} ${edge.to}`, edge]));
  const filled = new Set(crossings.map(({ gap }) => gap));
  const gaps = session.gaps.filter((gap) => !filled.has(gap));
  const blindSpots = session.blindSpots.flatMap((spot) =>
    spot.code === 'unresolved_citations' ? stillUnresolved(gaps) : [spot],
  );
  return { ...session, edges: [...session.edges, ...added.values()], gaps, blindSpots };
}

/**
 * A session, which comes first, and its subagents as they are shown together. Each edge that crosses between them is
 * listed in the session of its effect. Findings are as they were.
 */
export function joinFamily(members: readonly KeyedSession[]): readonly KeyedSession[] {
  const byMember = groupBy(crossingsOf(members), ({ member }) => member);
  return members.map((member) => {
    const own = byMember.get(member);
    return own ? { key: member.key, session: withCrossings(member.session, own) } : member;
  });
}

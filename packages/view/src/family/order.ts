import type { Step } from '@acs/model';
import type { KeyedSession } from './session-index.ts';

/** Past this many at once, a new subagent is listed whole before anything else, so its lane is soon free again. */
const MAX_INTERLEAVED = 4;

export interface Row {
  readonly index: number;
  readonly step: Step;
  readonly member: KeyedSession;
  readonly lane: number;
  /** For a subagent's start: the lane that the subagent takes, or would take if it were here. */
  readonly childLane: number | null;
}

interface Cursor {
  readonly member: KeyedSession;
  readonly lane: number;
  readonly parent: Cursor | null;
  next: number;
}

/** For each step that starts or stops a subagent of the family, that subagent. */
export function subagentLinks(
  members: readonly KeyedSession[],
): Record<'spawns' | 'returns', Map<string, KeyedSession>> {
  const byEnd = new Map<string | undefined, KeyedSession>();
  for (const member of members) {
    byEnd.set(member.session.steps[0]?.id, member).set(member.session.steps.at(-1)?.id, member);
  }
  const links = { spawns: new Map<string, KeyedSession>(), returns: new Map<string, KeyedSession>() };
  for (const { session } of members) {
    for (const { role, from, to } of session.edges) {
      if (role !== 'spawns' && role !== 'returns') continue;
      const [own, other] = role === 'spawns' ? [from, to] : [to, from];
      const child = byEnd.get(other);
      if (child) links[role].set(own, child);
    }
  }
  return links;
}

const pending = (cursor: Cursor): Step | undefined => cursor.member.session.steps[cursor.next];

function earliest(cursors: ReadonlySet<Cursor>): Cursor | undefined {
  let best: Cursor | undefined;
  let bestTime = 0n;
  for (const cursor of cursors) {
    if (cursors.size === 1) return cursor;
    const time = BigInt(pending(cursor)?.startTimeUnixNano ?? 0);
    if (!best || time < bestTime) [best, bestTime] = [cursor, time];
  }
  return best;
}

/**
 * Merges the sessions' steps by time, keeping each session's own order. Whatever the clocks say, a subagent
 * stands after its start and before its stop, in a lane right of its parent's. Each session is listed once.
 */
export function orderRows(members: readonly KeyedSession[]): readonly Row[] {
  const { spawns, returns } = subagentLinks(members);
  const rows: Row[] = [];
  const cursors = new Map<KeyedSession, Cursor>();
  const interleaved = new Set<Cursor>();
  const urgent: Cursor[] = [];
  const busy = new Set<number>();

  const freeLane = (parent: Cursor | null): number => {
    let lane = parent ? parent.lane + 1 : Math.min(rows.length, 1);
    while (busy.has(lane)) lane += 1;
    return lane;
  };
  const open = (member: KeyedSession, parent: Cursor | null): Cursor => {
    const cursor = { member, lane: freeLane(parent), parent, next: 0 };
    cursors.set(member, cursor);
    busy.add(cursor.lane);
    if (interleaved.size < MAX_INTERLEAVED) interleaved.add(cursor);
    else urgent.push(cursor);
    return cursor;
  };
  const emit = (cursor: Cursor, step: Step): void => {
    const { member, lane } = cursor;
    const childLane = step.kind === 'subagentStart' ? freeLane(cursor) : null;
    rows.push({ index: rows.length, step, member, lane, childLane });
    cursor.next += 1;
    if (pending(cursor)) return;
    busy.delete(lane);
    interleaved.delete(cursor);
  };

  for (const start of members) {
    if (cursors.has(start) || start.session.steps.length === 0) continue;
    let justOpened: Cursor | undefined = open(start, null);
    for (;;) {
      const cursor: Cursor | undefined = justOpened ?? urgent.at(-1) ?? earliest(interleaved);
      justOpened = undefined;
      if (!cursor) break;
      const step = pending(cursor);
      if (!step) {
        urgent.pop();
        continue;
      }
      // A session waits only for a subagent that it opened itself, so two that name each other cannot deadlock.
      const stopped = returns.get(step.id);
      const awaited = stopped && (cursors.get(stopped) ?? open(stopped, cursor));
      if (awaited?.parent === cursor && pending(awaited)) {
        urgent.push(awaited);
        continue;
      }
      emit(cursor, step);
      const started = spawns.get(step.id);
      if (started && !cursors.has(started)) justOpened = open(started, cursor);
    }
  }
  return rows;
}

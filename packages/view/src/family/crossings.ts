import { type Crossing, crossingsAmong } from '@acs/model';
import { orderRows, type Row } from './order.ts';
import type { KeyedSession } from './session-index.ts';

/**
 * The family's steps by time, but whatever the clocks say, each after the one before it in its session, and a subagent's
 * between its start and its stop. The graph's order will not do, since it lists some subagents whole to save lanes.
 */
export function inOrderOfTime(members: readonly KeyedSession[]): Row[] {
  const awaited = new Map<string, string>();
  for (const { session } of members)
    for (const { role, from, to } of session.edges) if (role === 'spawns' || role === 'returns') awaited.set(to, from);
  const times = new Map<string | undefined, bigint>();
  const latest = new Map<KeyedSession, bigint>();
  const timed = orderRows(members).map((row) => {
    const { step, member } = row;
    const bounds = [latest.get(member) ?? 0n, times.get(awaited.get(step.id)) ?? 0n];
    const time = bounds.reduce((a, b) => (a > b ? a : b), BigInt(step.startTimeUnixNano ?? 0));
    times.set(step.id, time);
    latest.set(member, time);
    return { row, time };
  });
  return timed.sort((a, b) => Number(a.time - b.time)).map(({ row }) => row);
}

export const crossingsOf = (members: readonly KeyedSession[]): Crossing<KeyedSession>[] =>
  crossingsAmong(members, () => inOrderOfTime(members));

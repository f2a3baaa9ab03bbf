import { addTo } from '@acs/analysis';
import type { Condition } from '../base/condition.ts';
import type { ReadyRule } from '../base/detections.ts';
import type { Family } from '../base/family.ts';
import { excuses, type Member, timeOf } from '../base/member.ts';
import type { Match } from './match.ts';
import { keysOf } from './shared-values.ts';

/** How many of the latest excuses under one key are looked at. Only those out of time order are passed over. */
const LOOK_BACK = 100;

/** Those of the matches that no earlier step excuses. What cannot be shown to be in reach is no excuse. */
export function notAfter(
  { within, written }: ReadyRule,
  condition: Condition,
  matches: Match[],
  family: Family,
): Match[] {
  const waiting = new Map(matches.map((match) => [match.node, match]));
  const circles = new Map<Member, Map<string, (bigint | null)[]>>();
  // A call's denial may be told by the call alone, and its result, if it ran all the same, must not stand in for it.
  const denied = new Set(family.order().flatMap(({ step }) => (step.denied ? step.id : [])));
  for (const { session } of denied.size > 0 ? family.members : [])
    for (const { from, to, role } of session.edges) if (role === 'result' && denied.has(from)) denied.add(to);
  const kept: Match[] = [];

  for (const node of family.order()) {
    const match = waiting.get(node);
    const isExcuse = excuses(condition, node) && !denied.has(node.step.id);
    if (!match && !isExcuse) continue;
    const circle = family.circle(node.member);
    const times = circles.get(circle) ?? new Map<string, (bigint | null)[]>();
    circles.set(circle, times);
    const time = timeOf(node.step);
    // Steps are ordered by their earliest record, which may be the agent's. So the Guardian's clock must agree.
    const reaches = (earlier: bigint | null): boolean =>
      time === null || earlier === null
        ? within === null
        : earlier <= time && time - earlier <= (within ?? time - earlier);
    if (match) {
      const keys = keysOf(node.vouched ?? node.recorded, written.same, true) ?? [];
      if (!keys.some((key) => times.get(key)?.slice(-LOOK_BACK).some(reaches))) kept.push(match);
    }
    for (const key of (isExcuse && node.vouched && keysOf(node.vouched, written.same, true)) || [])
      addTo(times, key, time);
  }
  return kept;
}

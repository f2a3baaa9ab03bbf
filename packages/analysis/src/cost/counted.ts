import type { CallUsage } from '@acs/model';
import { perSession } from '../base/session-index.ts';
import { oncePerResponse, withoutSums } from './repeats.ts';

/** By step id, the calls that each step adds to its session's cost. */
export const countedUsage = perSession((session): ReadonlyMap<string, readonly CallUsage[]> => {
  const calls = oncePerResponse(
    session.steps.flatMap(({ id, usage }) => (usage ? [[id, usage.calls ?? [usage]] as const] : [])),
  );
  if (calls.size === 0) return calls;
  const containers = new Map<string, string>();
  const retried = new Set<string>();
  for (const { from, to, role, basis, statedRole } of session.edges) {
    if (role === 'contains' && basis === 'recorded' && from !== to) containers.set(to, from);
    if (role === 'retry' || statedRole?.value === 'retry') retried.add(to);
  }
  // What a framework's steps add is settled trace by trace, when they are read.
  const settled = session.steps.filter(({ runtime, witnesses }) => runtime && witnesses[0]?.framework !== undefined);
  withoutSums(calls, containers, new Set(settled.map(({ id }) => id)));
  for (const id of retried) {
    const again = calls.get(id)?.map((call): CallUsage => ({ ...call, retry: true }));
    if (again) calls.set(id, again);
  }
  return calls;
});

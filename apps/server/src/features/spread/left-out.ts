import { type Store, sessionKey } from '@acs/store';
import { isSubagent, START, since, WRITE } from './exposure.ts';
import { activeSince, type Ground } from './ground.ts';
import type { LeftOut } from './schemas.ts';
import type { Walk } from './walk.ts';

/** Adds what one tenant's walk could not follow. */
export async function countLeftOut(
  leftOut: LeftOut,
  store: Store,
  { tenant, trails, unread }: Ground,
  { reached, carriers, nextHop }: Walk,
): Promise<void> {
  if (nextHop !== null) leftOut.nextHop = (leftOut.nextHop ?? 0) + nextHop;
  leftOut.unreadSessions += unread.size;

  const started = carriers.flatMap(({ step: { kind, name } }) =>
    kind === START && name !== null ? sessionKey(tenant, name) : [],
  );
  leftOut.absentSubagents += new Set(started.filter((key) => !trails.has(key) && !unread.has(key))).size;
  leftOut.unnamedSteps += carriers.filter(({ step }) => step.name === null).length;
  for (const { earliest, idle } of reached.values())
    if (isSubagent(earliest)) leftOut.earlySteps += [...idle].filter((at) => at < earliest.at).length;

  const writes = carriers.filter(({ step }) => step.kind === WRITE);
  if (writes.length === 0) return;
  const unnamed = activeSince(since(writes), { op: 'term', field: 'is', value: 'unnamed_read' });
  const readers = await store.listCandidates([tenant], unnamed);
  leftOut.unnamedReaders += readers.filter(({ key }) => !reached.has(key)).length;
}

import { setImmediate } from 'node:timers/promises';
import { conversationOf, formSessions, isRuntime, type Witness } from '@acs/analysis';
import { type Store, shortHash } from '@acs/store';
import { witnessOf } from '../../engine/analysis/read-session.ts';
import type { Expired, Part } from './expired.ts';

/** One session's records, parted into those of the runtime plane that can go, and the rest. */
export interface Planes {
  readonly session: Expired;
  readonly portions: readonly Part[];
  readonly records: number;
  /** Of their text, before compression. */
  readonly bytes: number;
  readonly kept: readonly Witness[];
}

const isLooseSpine = (witness: Witness): boolean => witness.isLoose && !isRuntime(witness);
const spanOf = (traceId: string | null, spanId: string | null): string => `${traceId} ${spanId}`;

/** The session of each ACS record that names none, if only these records were there. */
function placing(witnesses: readonly Witness[]): Map<Witness, string> {
  const holders = new Map<string, Witness[]>();
  for (const each of witnesses) holders.get(each.keptUnder)?.push(each) ?? holders.set(each.keptUnder, [each]);
  return new Map(
    [...formSessions(holders)].flatMap(([id, members]) =>
      members.filter(isLooseSpine).map((each) => [each, id] as const),
    ),
  );
}

/** The spans above those ACS records, and for each trace one record of each name that it has. */
function anchorsAmong(witnesses: readonly Witness[]): Set<Witness> {
  const parents = new Map(witnesses.map((each) => [spanOf(each.traceId, each.spanId), each.parentSpanId]));
  const above = new Set<string>();
  for (const { traceId, spanId } of witnesses.filter(isLooseSpine))
    for (let at = spanId; at !== null && !above.has(spanOf(traceId, at)); at = parents.get(spanOf(traceId, at)) ?? null)
      above.add(spanOf(traceId, at));
  const names = new Set<string>();
  return new Set(
    witnesses.filter((each) => {
      const name = JSON.stringify([each.traceId, each.keptUnder, conversationOf(each)]);
      const isFirst = (!each.isLoose || conversationOf(each) !== null) && !names.has(name);
      names.add(name);
      return isFirst || above.has(spanOf(each.traceId, each.spanId));
    }),
  );
}

/** An ACS record that names no session may be in it only through runtime records. Those stay, or it would leave. */
function goingAmong(witnesses: readonly Witness[]): Set<Witness> {
  const runtime = witnesses.filter(isRuntime);
  if (!witnesses.some(isLooseSpine)) return new Set(runtime);
  const present = [...placing(witnesses)];
  const anchors = anchorsAmong(witnesses);
  return (
    [new Set(runtime), new Set(runtime.filter((each) => !anchors.has(each)))].find((going) => {
      const after = placing(witnesses.filter((each) => !going.has(each)));
      return present.every(([each, id]) => after.get(each) === id);
    }) ?? new Set()
  );
}

/** Of sessions that include all their partners. Fails if a record is damaged. */
export async function readPlanes(store: Store, sessions: readonly Expired[]): Promise<Planes[]> {
  const holders = new Map<string, Witness[]>();
  const sizes = new Map<Witness, number>();
  for (const key of new Set(sessions.flatMap(({ parts }) => parts.map(({ holder }) => holder)))) {
    const witnesses: Witness[] = [];
    for await (const block of store.readOwn('all', key)) {
      for (const record of block) {
        const witness = witnessOf(record);
        witnesses.push(witness);
        sizes.set(witness, Buffer.byteLength(record.body));
      }
      await setImmediate();
    }
    holders.set(key, witnesses);
  }
  const going = goingAmong([...sizes.keys()]);

  return sessions.map((session) => {
    const lists = session.parts.map(({ holder, only }) =>
      (holders.get(holder) ?? []).filter(({ record }) => only?.has(shortHash(record)) ?? true),
    );
    const kept = lists.flat().filter((each) => !going.has(each));
    const taken = lists.flat().filter((each) => going.has(each));
    const portions = session.parts.map((part, at): Part => {
      const sha256s = (lists[at] ?? []).flatMap((each) => (going.has(each) ? each.record : []));
      const all = holders.get(part.holder) ?? [];
      // A conversation's row, like the session's own, is needed for as long as records come through it.
      const isNeeded =
        part.holder === session.key ? kept.length > 0 : all.length === 0 && kept.some(({ isLoose }) => isLoose);
      const isWhole = !isNeeded && all.every((each) => going.has(each));
      return { ...part, records: session.isSession ? sha256s.length : 0, ...(!isWhole && { sha256s }) };
    });
    const bytes = taken.reduce((sum, each) => sum + (sizes.get(each) ?? 0), 0);
    return { session, portions, kept, bytes, records: taken.length };
  });
}

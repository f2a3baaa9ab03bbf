import { isDeepStrictEqual } from 'node:util';
import type { Pin } from '@acs/model';
import type { Store } from '@acs/store';
import { findStep } from '@acs/view';
import type { Sessions } from '../../engine/sessions/sessions.ts';
import type { CaseRecord } from './case-record.ts';
import { CONSOLE } from './triage-state.ts';

interface Needs {
  readonly store: Store;
  readonly sessions: Pick<Sessions, 'load'>;
  readonly now: () => number;
}

/** Each pin on its step's present id, in the session that has the step now. `taker` has taken records from others. */
async function presentPins(
  { store, sessions }: Needs,
  { tenant, pins }: CaseRecord,
  moved: ReadonlyMap<string, string>,
  taker: string | undefined,
): Promise<Pin[]> {
  const keys = [...new Set(pins.map(({ sessionKey }) => sessionKey))];
  // Only where a framework's trace has a part does a step change its id without changing its session.
  const items = keys.length > 0 ? await store.getSessions([tenant], keys) : [];
  const traced = new Set(items.flatMap(({ item }) => (item.streams.includes('runtime') ? item.key : [])));
  const present = new Map<string, Pin>();
  for (const pin of pins) {
    const home = moved.get(pin.sessionKey) ?? pin.sessionKey;
    let place = { sessionKey: home, stepId: pin.stepId };
    for (const sessionKey of [taker, moved.has(pin.sessionKey) || traced.has(home) ? home : undefined]) {
      const loaded = sessionKey === undefined ? null : await sessions.load([tenant], sessionKey);
      const step = loaded && findStep(loaded.session, pin.stepId);
      if (loaded && step) place = { sessionKey: loaded.item.key, stepId: step.id };
    }
    const name = `${place.sessionKey} ${place.stepId}`;
    if (!present.has(name)) present.set(name, { ...pin, ...place });
  }
  return [...present.values()];
}

/** The case with each absorbed session replaced by the one that it is in now; that very record if nothing has moved. */
export async function withMoves(needs: Needs, record: CaseRecord, taker?: string): Promise<CaseRecord> {
  const keys = record.sessions.map(({ key }) => key);
  const moved = await needs.store.follow([record.tenant], keys);
  const pins = await presentPins(needs, record, moved, taker);
  if (moved.size === 0 && isDeepStrictEqual(pins, record.pins)) return record;

  const history = [...record.history];
  const log = (what: string, sessionKey: string): void =>
    void history.push({ at: needs.now(), by: CONSOLE, what, text: null, sessionKey });
  const sessions = new Map<string, CaseRecord['sessions'][number]>();
  for (const session of record.sessions) {
    const key = moved.get(session.key) ?? session.key;
    const { seen, subagents } = sessions.get(key) ?? {};
    sessions.set(key, {
      key,
      // What was seen of each part was seen of the whole. The rest is late evidence.
      seen: session.seen === null ? null : session.seen + (seen ?? 0),
      ...((subagents ?? session.subagents) && { subagents: [...(subagents ?? []), ...(session.subagents ?? [])] }),
    });
    if (key !== session.key) log('Followed a session into the one that it is part of', key);
  }
  for (const { sessionKey: key } of pins) {
    if (sessions.has(key)) continue;
    sessions.set(key, record.status === 'closed' ? { key, seen: 0, subagents: [] } : { key, seen: null });
    log('Followed a pinned step into its session', key);
  }
  return { ...record, sessions: [...sessions.values()], pins, history };
}

import { setImmediate } from 'node:timers/promises';
import type {
  Actor,
  Filter,
  QueueItem,
  RuleSettings,
  StatusRequest,
  Triage,
  TriageChange,
  TriageOutcome,
  TriageTarget,
} from '@acs/model';
import type { Store, Tenants } from '@acs/store';
import { withAncestors } from '../../engine/sessions/ancestors.ts';
import { collection } from '../../engine/work/collection.ts';
import { markOf } from '../../engine/work/marks.ts';
import { closingAt } from './closing-at.ts';
import { lateRecordsIn, sinceClosing } from './since-closing.ts';
import { familyOf, stampOf } from './triage-evidence.ts';
import { changed, closedAt, conflicts, marksOf, reviewed, type State, TRIAGE, untriaged } from './triage-state.ts';

export interface Triages {
  /** Compares a closed session with its latest analysis first, so the answer never waits for `review`. */
  read(tenants: Tenants, key: string): Promise<Triage | null>;
  change(
    tenants: Tenants,
    target: TriageTarget,
    change: TriageChange<StatusRequest>,
    by: Actor,
  ): Promise<TriageOutcome>;
  /** As `read`, but also of a session whose evidence is gone. */
  kept(tenant: string, key: string): Promise<Triage | null>;
  /** Flags or reopens the closed sessions whose family changed since the last call, whichever process analysed them. */
  review(signal?: AbortSignal): Promise<void>;
}

interface Foundations {
  readonly store: Store;
  readonly now: () => number;
  readonly settings: RuleSettings;
}

const KEYS_AT_ONCE = 10_000;
const CLOSED: Filter = { op: 'term', field: 'status', value: 'closed' };

function keepingNote({ status, owner }: TriageChange<StatusRequest>, target: TriageTarget, state: State): TriageChange {
  if (status?.to !== 'closed') return { owner, status };
  const note = target.keepNote ? (state.closingNote ?? status.note) : (status.note ?? state.closingNote);
  return { owner, status: { ...status, note: note ?? '' } };
}

export function createTriages({ store, now, settings }: Foundations): Triages {
  const states = collection(store, TRIAGE);
  // In memory only: a start looks at every closed session, so nothing that a crash cut short is missed.
  let reviewedUpTo = 0;

  const find = async (tenants: Tenants, key: string): Promise<QueueItem | undefined> =>
    (await store.getSessions(tenants, [key]))[0]?.item;

  const update = ({ tenant, key }: QueueItem, change: (state: State) => State | Promise<State>): Promise<State> =>
    states.update({ tenant, id: key }, untriaged, change);

  const upToDate = (item: QueueItem): Promise<State> =>
    update(item, async (state) => {
      const { status, closing } = state;
      if (status !== 'closed' || closing === null) return state;
      const family = await familyOf(store, item);
      if (family.length === 0 || closing.checked === stampOf(family)) return state;
      return reviewed(state, await sinceClosing(store, family, { closing, at: closedAt(state) }, settings), now());
    });

  async function read(tenants: Tenants, key: string): Promise<Triage | null> {
    const item = await find(tenants, key);
    return item ? triageOf(item, await upToDate(item), item) : null;
  }

  async function kept(tenant: string, key: string): Promise<Triage | null> {
    const present = await read([tenant], key);
    const stored = present ? null : await states.get({ tenant, id: key });
    return stored ? triageOf({ tenant, key }, stored.value, null) : present;
  }

  async function triageOf(
    { tenant, key }: Pick<QueueItem, 'tenant' | 'key'>,
    state: State,
    item: QueueItem | null,
  ): Promise<Triage> {
    const { closing, closingNote, history } = state;
    const { cases, flags } = markOf(await store.getMarks([tenant], [key]));
    const isLate = item !== null && closing !== null && state.flags.includes('late_evidence');
    const lateRecords = isLate ? lateRecordsIn(await familyOf(store, item), closing) : 0;
    return { ...markOf(marksOf(key, state)), cases, flags, closingNote, lateRecords, history };
  }

  /** It goes up from what changed, so a poll costs nothing for a closed family that is at rest. */
  async function closedAndChanged(after: number): Promise<string[]> {
    if (after === 0) return store.listKeys('all', CLOSED);
    if ((await store.countSessions('all', CLOSED)) === 0) return [];
    const touched = [...(await withAncestors(store, await store.listKeys('all', { op: 'changed', after })))];
    const closed: string[][] = [];
    while (touched.length > 0) {
      const keys = touched.splice(-KEYS_AT_ONCE);
      closed.push(await store.listKeys('all', { op: 'and', of: [{ op: 'keys', keys }, CLOSED] }));
    }
    return closed.flat();
  }

  async function review(signal?: AbortSignal): Promise<void> {
    const { revision } = await store.indexStamp('all');
    if (revision === reviewedUpTo) return;
    for (const key of await closedAndChanged(reviewedUpTo)) {
      if (signal?.aborted) return;
      const item = await find('all', key);
      if (item) await upToDate(item);
      await setImmediate();
    }
    reviewedUpTo = revision;
  }

  return {
    read,
    kept,
    review,
    async change(tenants, target, request, by) {
      // The store answers at once, so a bulk change would otherwise keep every other request waiting.
      await setImmediate();
      const { key } = target;
      const item = await find(tenants, key);
      if (item === undefined) return { key, outcome: 'not_found', triage: null };
      await upToDate(item);
      const closing = request.status?.to === 'closed' ? await closingAt(store, item, target, settings) : null;
      let outcome: TriageOutcome['outcome'] = 'conflict';
      await update(item, (state) => {
        const change = keepingNote(request, target, state);
        const isRefused = conflicts(state, target, change);
        const next = isRefused ? state : changed(state, change, closing, by, now());
        outcome = next === state ? (isRefused ? 'conflict' : 'unchanged') : 'changed';
        return next;
      });
      const triage = await read(tenants, key);
      return { key, outcome, triage: triage && { ...triage, history: triage.history.slice(-1) } };
    },
  };
}

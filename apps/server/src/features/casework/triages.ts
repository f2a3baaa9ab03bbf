import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type {
  Actor,
  DecisionTraceSettings,
  Filter,
  QueueItem,
  Triage,
  TriageChange,
  TriageOutcome,
  TriageTarget,
} from '@acs/model';
import type { Store, Tenants } from '@acs/store';
import type { Logger } from 'pino';
import { collection } from '../../engine/work/collection.ts';
import { markOf } from '../../engine/work/marks.ts';
import { closingAt, currentEvidence, removedRecords } from './triage-evidence.ts';
import { changed, conflicts, marksOf, reviewed, type State, TRIAGE, untriaged } from './triage-state.ts';

export interface Triages {
  /** Compares a closed session with its latest analysis first, so the answer never waits for `review`. */
  read(tenants: Tenants, key: string): Promise<Triage | null>;
  change(tenants: Tenants, target: TriageTarget, change: TriageChange, by: Actor): Promise<TriageOutcome>;
  /** Flags or reopens the closed sessions that changed since the last call, whichever process analysed them. */
  review(signal?: AbortSignal): Promise<void>;
  /** Keeps reviewing until the signal. */
  watch(signal: AbortSignal): Promise<void>;
}

interface Foundations {
  readonly store: Store;
  readonly now: () => number;
  readonly log: Logger;
  readonly settings: DecisionTraceSettings;
}

const POLL_MS = 500;
const CLOSED: Filter = { op: 'term', field: 'status', value: 'closed' };

export function createTriages({ store, now, log, settings }: Foundations): Triages {
  const states = collection(store, TRIAGE);
  // In memory only: a start looks at every closed session, so nothing that a crash cut short is missed.
  let reviewedUpTo = 0;

  const find = async (tenants: Tenants, key: string): Promise<QueueItem | undefined> =>
    (await store.getSessions(tenants, [key]))[0]?.item;

  const update = ({ tenant, key }: QueueItem, change: (state: State) => State | Promise<State>): Promise<State> =>
    states.update({ tenant, id: key }, untriaged, change);

  const upToDate = (item: QueueItem): Promise<State> =>
    update(item, async (state) => {
      if (state.status !== 'closed' || state.closing === null || state.closing.checked === item.revision) return state;
      const evidence = await currentEvidence(store, item);
      return evidence ? reviewed(state, state.closing, evidence, now()) : state;
    });

  async function read(tenants: Tenants, key: string): Promise<Triage | null> {
    const item = await find(tenants, key);
    if (item === undefined) return null;
    const state = await upToDate(item);
    const { closing, closingNote, history } = state;
    const { cases, flags } = markOf(await store.getMarks([item.tenant], [key]));
    const isLate = closing !== null && state.flags.includes('late_evidence');
    const lateRecords = isLate ? item.recordCount + (await removedRecords(store, item)) - closing.records : 0;
    return { ...markOf(marksOf(key, state)), cases, flags, closingNote, lateRecords, history };
  }

  async function review(signal?: AbortSignal): Promise<void> {
    const { revision } = await store.indexStamp('all');
    if (revision === reviewedUpTo) return;
    for (const key of await store.listKeys('all', {
      op: 'and',
      of: [{ op: 'changed', after: reviewedUpTo }, CLOSED],
    })) {
      if (signal?.aborted) return;
      const item = await find('all', key);
      if (item) await upToDate(item);
      await setImmediate();
    }
    reviewedUpTo = revision;
  }

  return {
    read,
    review,
    async change(tenants, target, change, by) {
      // The store answers at once, so a bulk change would otherwise keep every other request waiting.
      await setImmediate();
      const { key } = target;
      const item = await find(tenants, key);
      if (item === undefined) return { key, outcome: 'not_found', triage: null };
      await upToDate(item);
      const closing = change.status?.to === 'closed' ? await closingAt(store, item, target, settings) : null;
      let outcome: TriageOutcome['outcome'] = 'conflict';
      await update(item, (state) => {
        const isRefused = conflicts(state, target, change);
        const next = isRefused ? state : changed(state, change, closing, by, now());
        outcome = next === state ? (isRefused ? 'conflict' : 'unchanged') : 'changed';
        return next;
      });
      const triage = await read(tenants, key);
      return { key, outcome, triage: triage && { ...triage, history: triage.history.slice(-1) } };
    },
    async watch(signal) {
      while (!signal.aborted) {
        await review(signal).catch((error: unknown) => log.error({ err: error }, 'closed sessions were not reviewed'));
        await sleep(POLL_MS, undefined, { signal }).catch(() => {});
      }
    },
  };
}

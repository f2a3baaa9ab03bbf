import { isDeepStrictEqual } from 'node:util';
import type { Actor, Case, CaseAddress, CaseSession, CaseStatus, CaseSummary } from '@acs/model';
import type { Store, Tenants } from '@acs/store';
import type { Range, Slice } from '@acs/text';
import { withFamilies } from '../../engine/sessions/family-findings.ts';
import { listed } from '../../engine/sessions/listed.ts';
import type { Sessions } from '../../engine/sessions/sessions.ts';
import { collection, type Place } from '../../engine/work/collection.ts';
import { withTriage } from '../../engine/work/marks.ts';
import { ApiError, found } from '../../platform/errors.ts';
import { holdsTenant } from '../../platform/principal.ts';
import { withMoves } from './case-moves.ts';
import { applyChange, CASE, type CaseChange, type CaseRecord, type Holds, holdsIn } from './case-record.ts';
import { subagentsOf, withSubagentsSeen } from './case-subagents.ts';
import { countsAt } from './closing-at.ts';
import { lateRecordsIn } from './since-closing.ts';
import { goneFrom, type Member } from './triage-evidence.ts';
import type { Triages } from './triages.ts';

interface CaseQuery extends Range {
  readonly status?: CaseStatus;
  readonly tenant?: string;
}

export interface Cases {
  readonly holds: Holds;
  /** The latest changed first. */
  list(tenants: Tenants, query: CaseQuery): Promise<Slice<CaseSummary>>;
  read(tenants: Tenants, at: CaseAddress): Promise<Case | null>;
  /** In the tenant of its sessions. */
  create(tenants: Tenants, title: string, first: Pick<CaseChange, 'add' | 'reason' | 'pin'>, by: Actor): Promise<Case>;
  change(tenants: Tenants, at: CaseAddress, change: CaseChange, by: Actor): Promise<Case>;
  /** Leads its sessions and pins to where their records are now. */
  follow(at: CaseAddress): Promise<unknown>;
}

const placeOf = ({ tenant, number }: CaseAddress): Place => ({ tenant, id: String(number) });
const updatedAt = ({ history }: CaseRecord): number => history.at(-1)?.at ?? 0;
const isLate = ({ item, lateRecords }: CaseSession): boolean =>
  lateRecords > 0 || item?.triage?.flags.includes('late_evidence') === true;

export function createCases(store: Store, loader: Pick<Sessions, 'load'>, triage: Triages, now: () => number): Cases {
  const records = collection(store, CASE);
  const followed = (record: CaseRecord): Promise<CaseRecord> => withMoves({ store, sessions: loader, now }, record);
  const follow = (at: CaseAddress): Promise<CaseRecord> =>
    records.update(placeOf(at), () => found<CaseRecord>(null, 'case'), followed);

  async function sessionsOf({ tenant, sessions }: Pick<CaseRecord, 'tenant' | 'sessions'>): Promise<CaseSession[]> {
    const keys = sessions.map(({ key }) => key);
    const indexed = (await store.getSessions([tenant], keys)).map(({ item }) => listed(item));
    const items = new Map((await withTriage(store, [tenant], indexed)).map((item) => [item.key, item]));
    const tombstones = new Map((await store.getTombstones([tenant], { keys })).map((each) => [each.key, each]));
    return sessions.map(({ key, seen }) => {
      const [item, removed] = [items.get(key) ?? null, tombstones.get(key) ?? null];
      const received = (item?.recordCount ?? 0) + goneFrom(item, removed);
      return { key, item, removed, lateRecords: seen === null || item === null ? 0 : Math.max(0, received - seen) };
    });
  }

  async function present(record: CaseRecord): Promise<Case> {
    const { revision } = await store.indexStamp([record.tenant]);
    const shown = await withSessions(record);
    const held = shown.sessions.flatMap(({ item }) => item ?? []);
    const items = new Map((await withFamilies(store, [record.tenant], held)).map((item) => [item.key, item]));
    const sessions = shown.sessions.map((each) => ({ ...each, item: items.get(each.key) ?? null }));
    return { ...shown, sessions, revision };
  }

  async function withSessions(record: CaseRecord): Promise<Omit<Case, 'revision'>> {
    const below = await subagentsOf(
      store,
      record.tenant,
      record.sessions.flatMap(({ key, seen }) => (seen === null ? [] : key)),
    );
    const known = await withSubagentsSeen(store, record, below);
    // Kept, since it takes their evidence to find out.
    if (known !== record)
      await records.update(
        placeOf(record),
        () => record,
        (stored) => (isDeepStrictEqual(stored, record) ? known : stored),
      );
    const seen = known.sessions;
    const sessions = (await sessionsOf(record)).map((session, index) => {
      const late = lateRecordsIn(below.get(session.key) ?? [], { records: 0, subagents: seen[index]?.subagents ?? [] });
      return { ...session, lateRecords: session.lateRecords + late };
    });
    const times = { createdAt: record.history[0]?.at ?? 0, updatedAt: updatedAt(record) };
    return {
      ...record,
      ...times,
      sessions,
      sessionCount: sessions.length,
      lateSessions: sessions.filter(isLate).length,
    };
  }

  /** The one tenant of the sessions that a change adds. */
  async function tenantOf(tenants: Tenants, { add = [], pin }: CaseChange): Promise<string | undefined> {
    const keys = new Set([...add, ...(pin ? [pin.sessionKey] : [])]);
    const sessions = await store.getSessions(tenants, [...keys]);
    if (sessions.length < keys.size) throw new ApiError('not_found', 'There is no such session.');
    const [tenant, other] = new Set(sessions.map(({ item }) => item.tenant));
    if (other !== undefined) throw new ApiError('bad_request', 'A case holds the sessions of one tenant.');
    return tenant;
  }

  /** No one can have seen more than there is. What retention removed is not evidence to come. */
  async function seenOf(tenant: string, { seen = [], seenAt }: CaseChange): Promise<CaseChange['seen']> {
    const sessions = await sessionsOf({ tenant, sessions: seen.map(({ key }) => ({ key, seen: null })) });
    const below = await subagentsOf(
      store,
      tenant,
      seen.map(({ key }) => key),
    );
    const earlier = await countsAt(store, [...below.values()].flat(), seenAt);
    const countOf = ({ item, removed }: Member): [string, number] => [
      item.key,
      (earlier.get(item.key) ?? item.recordCount) + removed,
    ];
    return sessions.map(({ key, item, removed }, index) => ({
      key,
      subagents: below.get(key)?.map(countOf),
      recordCount: Math.min(seen[index]?.recordCount ?? 0, item?.recordCount ?? 0) + goneFrom(item, removed),
    }));
  }

  return {
    holds: holdsIn(records),
    follow,

    async list(tenants, { status, tenant, offset, limit }) {
      const matches = (await records.list(tenants))
        .map(({ value }) => value)
        .filter((each) => (status ?? each.status) === each.status && (tenant ?? each.tenant) === each.tenant)
        .sort((a, b) => updatedAt(b) - updatedAt(a) || b.number - a.number);
      const cases = await Promise.all(matches.slice(offset, offset + limit).map(withSessions));
      return { items: cases.map(({ sessions, pins, history, ...summary }) => summary), total: matches.length };
    },

    async read(tenants, at) {
      const stored = holdsTenant({ tenants }, at.tenant) ? await records.get(placeOf(at)) : null;
      if (stored === null) return null;
      const record = await follow(at);
      for (const { key } of record.sessions) await triage.read([at.tenant], key);
      return present(record);
    },

    async create(tenants, title, first, by) {
      const tenant = await tenantOf(tenants, first);
      if (tenant === undefined) throw new ApiError('bad_request', 'A case starts with at least one session.');
      const history = [{ at: now(), by, what: 'Opened the case', text: title }];
      // Cases are never deleted, so the next number is free unless someone takes it first.
      for (let number = (await records.list([tenant])).length + 1; ; number++) {
        const empty: CaseRecord = {
          tenant,
          number,
          title,
          status: 'open',
          hold: false,
          sessions: [],
          pins: [],
          history,
        };
        const record = applyChange(empty, first, by, now());
        if ((await records.put(placeOf(record), record, null)) !== null) return present(record);
      }
    },

    async change(tenants, at, change, by) {
      if (!holdsTenant({ tenants }, at.tenant)) found(null, 'case');
      if (((await tenantOf(tenants, change)) ?? at.tenant) !== at.tenant)
        throw new ApiError('bad_request', 'A case holds the sessions of one tenant.');
      const seen = await seenOf(at.tenant, change);
      const changed = async (record: CaseRecord): Promise<CaseRecord> =>
        applyChange(await followed(record), { ...change, seen }, by, now());
      return present(await records.update(placeOf(at), () => found<CaseRecord>(null, 'case'), changed));
    },
  };
}

import { stepIdOf } from '@acs/analysis';
import type { Filter, QueueItem, SearchField, Tombstone } from '@acs/model';
import { type Store, sessionKey, type Tenants } from '@acs/store';

interface Link {
  readonly session?: string;
  readonly request?: string;
  readonly correlation_uid?: string;
  readonly tenant?: string;
}

interface LinkMatch {
  readonly session: QueueItem;
  readonly stepId: string | null;
}

interface Reading {
  readonly session: string;
  readonly request?: string;
}

/** Ids may hold colons, so each colon of a correlation uid is a possible joint, unless `session` says which. */
function uidReadings({ session, correlation_uid: uid = '' }: Link): Reading[] {
  const joints =
    session && uid.startsWith(`${session}:`) ? [session.length] : [...uid.matchAll(/:/g)].map(({ index }) => index);
  return joints.map((joint) => ({ session: uid.slice(0, joint), request: uid.slice(joint + 1) }));
}

/** What a link may mean, the named session first. An alert may carry both forms, and they need not agree. */
function readings(link: Link): Reading[] {
  const { session, request } = link;
  return [...(session ? [{ session, request }] : []), ...uidReadings(link)];
}

export const sessionsNamed = (link: Link): string[] => [
  ...new Set(readings(link).flatMap(({ session }) => session || [])),
];

const term = (field: SearchField, value: string): Filter => ({ op: 'term', field, value });

export async function removedFor(store: Store, tenants: Tenants, link: Link): Promise<Tombstone[]> {
  const all = await Promise.all(sessionsNamed(link).map((sessionId) => store.getTombstones(tenants, { sessionId })));
  return all.flat().filter(({ tenant }) => !link.tenant || tenant === link.tenant);
}

/** The keys of the sessions that a trace or a conversation with this id has become part of. */
async function absorbersOf(store: Store, tenants: Tenants, id: string): Promise<string[]> {
  const [counts] = await store.countValues(tenants, { fields: ['tenant'], limit: Number.MAX_SAFE_INTEGER });
  const keys = counts?.values.map(({ value }) => sessionKey(value, id)) ?? [];
  return [...(await store.follow(tenants, keys)).values()];
}

/** Matches that hold the step win over those that hold only the session. */
export async function resolveLink(store: Store, tenants: Tenants, link: Link): Promise<LinkMatch[]> {
  const scope = link.tenant ? [term('tenant', link.tenant)] : [];
  const find = async (...of: Filter[]): Promise<readonly QueueItem[]> =>
    (await store.listSessions(tenants, { filter: { op: 'and', of: [...scope, ...of] }, limit: 1000 })).items;

  const steps: LinkMatch[] = [];
  const sessions: LinkMatch[] = [];
  for (const { session: id, request } of readings(link)) {
    const own = await find(term('session', id));
    const named = own.length > 0 ? own : await find({ op: 'keys', keys: await absorbersOf(store, tenants, id) });
    for (const session of named) sessions.push({ session, stepId: null });
    if (!request || named.length === 0) continue;
    for (const session of await find({ op: 'keys', keys: named.map(({ key }) => key) }, term('request', request)))
      steps.push({ session, stepId: stepIdOf(session.id, request) });
  }
  const best = steps.length > 0 ? steps : sessions;
  return [...new Map(best.map((match) => [`${match.session.key} ${match.stepId}`, match])).values()];
}

import { stepIdOf } from '@acs/analysis';
import type { Filter, QueueItem, SearchField, Tombstone } from '@acs/model';
import { type Store, sessionKey, type Tenants } from '@acs/store';

interface Link {
  readonly session?: string;
  readonly request?: string;
  readonly correlation_uid?: string;
  readonly tenant?: string;
  /** The console's own ids, for a session whose id no address can carry and a step that has no request id. */
  readonly key?: string;
  readonly step?: string;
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
  const sought = [
    ...sessionsNamed(link).map((sessionId) => ({ sessionId })),
    ...(link.key ? [{ keys: [link.key] }] : []),
  ];
  const all = await Promise.all(sought.map((which) => store.getTombstones(tenants, which)));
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
  async function add(own: Filter, absorbers: () => Promise<string[]>, request?: string): Promise<void> {
    const found = await find(own);
    const named = found.length > 0 ? found : await find({ op: 'keys', keys: await absorbers() });
    for (const session of named) sessions.push({ session, stepId: link.step ?? null });
    if (!request || named.length === 0) return;
    for (const session of await find({ op: 'keys', keys: named.map(({ key }) => key) }, term('request', request)))
      steps.push({ session, stepId: stepIdOf(session.id, request) });
  }
  const keys = link.key ? [link.key] : null;
  if (keys)
    await add({ op: 'keys', keys }, async () => [...(await store.follow(tenants, keys)).values()], link.request);
  for (const { session: id, request } of readings(link))
    await add(term('session', id), () => absorbersOf(store, tenants, id), request);
  const best = steps.length > 0 ? steps : sessions;
  return [...new Map(best.map((match) => [`${match.session.key} ${match.stepId}`, match])).values()];
}

import { stepIdOf } from '@acs/analysis';
import type { Filter, QueueItem, SearchField, Tombstone } from '@acs/model';
import type { Store, Tenants } from '@acs/store';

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

/** Ids may hold colons, so each colon of a correlation uid is a possible joint. */
export function readings({
  session,
  request,
  correlation_uid: uid = '',
}: Link): { session: string; request?: string }[] {
  if (session) return [{ session, request }];
  return [...uid.matchAll(/:/g)].map(({ index }) => ({ session: uid.slice(0, index), request: uid.slice(index + 1) }));
}

const term = (field: SearchField, value: string): Filter => ({ op: 'term', field, value });

export async function removedFor(store: Store, tenants: Tenants, link: Link): Promise<Tombstone[]> {
  const all = await Promise.all(
    readings(link).map(({ session }) => store.getTombstones(tenants, { sessionId: session })),
  );
  return all.flat().filter(({ tenant }) => !link.tenant || tenant === link.tenant);
}

/** Matches that hold the step win over those that hold only the session. */
export async function resolveLink(store: Store, tenants: Tenants, link: Link): Promise<LinkMatch[]> {
  const scope = link.tenant ? [term('tenant', link.tenant)] : [];
  const find = async (...of: Filter[]): Promise<readonly QueueItem[]> =>
    (await store.listSessions(tenants, { filter: { op: 'and', of: [...scope, ...of] }, limit: 1000 })).items;

  const steps: LinkMatch[] = [];
  const sessions: LinkMatch[] = [];
  for (const { session: id, request } of readings(link)) {
    const named = await find(term('session', id));
    for (const session of named) sessions.push({ session, stepId: null });
    if (!request || named.length === 0) continue;
    for (const session of await find(term('session', id), term('request', request)))
      steps.push({ session, stepId: stepIdOf(id, request) });
  }
  return steps.length > 0 ? steps : sessions;
}

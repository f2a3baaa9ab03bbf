import type { Filter, QueueItem } from '@acs/model';
import type { Store, Tenants } from '@acs/store';
import type { Slice } from '@acs/text';
import { likeness } from '@acs/view';
import { listed } from '../../engine/sessions/listed.ts';
import { fromParts } from '../../engine/sessions/session-parts.ts';
import type { LoadedSession } from '../../engine/sessions/sessions.ts';

interface Candidate {
  readonly session: QueueItem;
  readonly likeness: number | null;
}

const CONSIDERED = 500;
const ALIGNED = 24;
const OFFERED = 10;
const ALIGNED_STEPS = 2000;

const NO_FINDINGS: Filter = { op: 'severity', min: 0, max: 0 };

const hasFindings = ({ findingCount, analysisError }: QueueItem): number =>
  Number(findingCount > 0 || analysisError !== null);

/**
 * Sessions to compare one with: those that match the filter, or else other runs of its agent in its tenant. Those
 * without findings lead, then the most alike. Only the few nearest in length are loaded.
 */
export async function comparable(
  store: Store,
  tenants: Tenants,
  { item, session }: LoadedSession,
  wanted: Filter | undefined,
): Promise<Slice<Candidate>> {
  const sameAgent: Filter[] = [{ op: 'term', field: 'tenant', value: item.tenant }];
  if (session.agent) sameAgent.push({ op: 'term', field: 'agent', value: session.agent.name });
  const others: Filter[] = [
    ...(wanted ? [wanted] : sameAgent),
    { op: 'not', of: { op: 'term', field: 'key', value: item.key } },
  ];
  const list = (findings: Filter) =>
    store.listSessions(tenants, { filter: { op: 'and', of: [...others, findings] }, limit: CONSIDERED });
  const pages = [await list(NO_FINDINGS), await list({ op: 'not', of: NO_FINDINGS })];

  const distance = ({ stepCount }: QueueItem): number => Math.abs(stepCount - item.stepCount);
  const nearest = pages
    .flatMap(({ items }) => items)
    .sort((a, b) => hasFindings(a) - hasFindings(b) || distance(a) - distance(b))
    .slice(0, ALIGNED);

  const candidates: Candidate[] = [];
  for (const other of nearest) {
    const small = Math.max(other.stepCount, item.stepCount) <= ALIGNED_STEPS;
    const stored = small ? await store.readParts(tenants, other.key) : null;
    candidates.push({
      session: listed(other),
      likeness: stored && likeness(session, await fromParts(other.id, stored.parts)),
    });
  }
  candidates.sort((a, b) => hasFindings(a.session) - hasFindings(b.session) || (b.likeness ?? 0) - (a.likeness ?? 0));
  return { items: candidates.slice(0, OFFERED), total: pages.reduce((sum, { total }) => sum + total, 0) };
}

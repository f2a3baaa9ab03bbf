import { type Filter, isNotGoverned, type QueueItem } from '@acs/model';
import type { Tenants } from '@acs/store';
import type { Slice } from '@acs/text';
import { likeness } from '@acs/view';
import { listed } from '../../engine/sessions/listed.ts';
import { membersOf } from '../../engine/sessions/members.ts';
import { descend, type Family } from '../../engine/sessions/sessions.ts';
import { type FamilySummary, summarizeFamily } from './family-summary.ts';
import type { SessionNeeds } from './needs.ts';

interface Candidate {
  readonly session: QueueItem;
  readonly family: FamilySummary;
  readonly likeness: number | null;
}

const CONSIDERED = 500;
const ALIGNED = 24;
const OFFERED = 10;
const ALIGNED_STEPS = 2000;

const NO_FINDINGS: Filter = { op: 'severity', min: 0, max: 0 };

/** A session that is not governed has no findings for want of anything to hold it against, so it is no good run. */
const hasFindings = (item: QueueItem): number =>
  Number(item.findingCount > 0 || item.analysisError !== null || isNotGoverned(item));

const isTroubled = ({ session, family }: Candidate): number =>
  hasFindings(session) || Number(family.findingCount + family.unanalysed.total > 0);

/**
 * Sessions to compare one with: those that match the filter, or else other runs of its agent in its tenant. Those
 * without findings, in their subagents too, lead, then the most alike. Only the few nearest in length are loaded.
 */
export async function comparable(
  { store, sessions }: SessionNeeds,
  tenants: Tenants,
  own: Family,
  wanted: Filter | undefined,
): Promise<Slice<Candidate>> {
  const { item, session } = own.root;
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
  const { stepCount } = summarizeFamily(own.items);
  for (const other of nearest) {
    const family = summarizeFamily((await descend(store, tenants, other.key)).map((each) => each.item));
    const small = Math.max(family.stepCount, stepCount) <= ALIGNED_STEPS;
    const loaded = small ? await sessions.family(tenants, other.key) : null;
    candidates.push({
      session: listed(other),
      family,
      likeness: loaded && likeness(membersOf(own), membersOf(loaded)),
    });
  }
  candidates.sort((a, b) => isTroubled(a) - isTroubled(b) || (b.likeness ?? 0) - (a.likeness ?? 0));
  return { items: candidates.slice(0, OFFERED), total: pages.reduce((sum, { total }) => sum + total, 0) };
}

import { hash } from 'node:crypto';
import { hasReceipt } from '@acs/analysis';
import type { AuditPath } from '@acs/model';
import type { Range, Slice } from '@acs/text';
import { type AuditRow, auditRow, type Member, stepsUnder } from '@acs/view';
import type { OversightNeeds } from '../needs.ts';
import type { Scope } from './scope.ts';

interface Ranked extends Member {
  readonly key: string;
  readonly rank: string | number;
}

const ascending = <T>(a: T, b: T): number => (a < b ? -1 : Number(a > b));
const byRank = (a: Ranked, b: Ranked): number =>
  ascending(a.rank, b.rank) || ascending(a.key, b.key) || ascending(a.stepId, b.stepId);

/** A rank depends on nothing but the step and the seed, so neither does a sample. */
function rankOf(key: string, { stepId, at }: Member, seed: string | undefined): Ranked['rank'] {
  if (seed !== undefined) return hash('sha256', `${seed}:${key}:${stepId}`);
  return at === null ? Number.POSITIVE_INFINITY : -at;
}

interface RowsQuery extends Range {
  readonly path: AuditPath;
  /** Shuffles the rows, which otherwise come latest first. */
  readonly seed?: string;
}

/** Holds no more steps than twice those up to the page's end, and loads only the sessions that are on the page. */
export async function auditRows(
  { store, sessions }: OversightNeeds,
  { tenants, query, period }: Scope,
  { path, seed, offset, limit }: RowsQuery,
): Promise<Slice<AuditRow>> {
  const end = offset + limit;
  const best: Ranked[] = [];
  let last: Ranked | undefined;
  let total = 0;
  for await (const batch of store.readAudit(tenants, query)) {
    for (const { key, audit } of batch) {
      for (const member of stepsUnder(audit, path, period)) {
        total++;
        const ranked = { key, stepId: member.stepId, at: member.at, rank: rankOf(key, member, seed) };
        if (last && byRank(ranked, last) > 0) continue;
        if (best.push(ranked) < 2 * end) continue;
        best.sort(byRank).length = end;
        last = best.at(-1);
      }
    }
  }

  const page = best.sort(byRank).slice(offset, end);
  const rows = new Map<Ranked, AuditRow>();
  for (const key of new Set(page.map((each) => each.key))) {
    const loaded = await sessions.load(tenants, key);
    const wanted = new Map(page.filter((each) => each.key === key).map((each) => [each.stepId, each]));
    for (const step of loaded?.session.steps ?? []) {
      const ranked = wanted.get(step.id);
      if (loaded && ranked) rows.set(ranked, auditRow(loaded.item, step, ranked.at, hasReceipt(step)));
    }
  }
  return { items: page.flatMap((each) => rows.get(each) ?? []), total };
}

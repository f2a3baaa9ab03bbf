import { hash } from 'node:crypto';
import type { AuditPath } from '@acs/model';
import type { Range, Slice } from '@acs/text';
import { type AuditRow, auditRow, type Member, type StepRow, stepsUnder } from '@acs/view';
import { ascending, ranking } from '../ranking.ts';
import type { AuditNeeds } from './needs.ts';
import { stepRows } from './past.ts';
import type { Scope, Visitor } from './scope.ts';

interface Ranked extends Member {
  readonly key: string;
  /** How many of its session's records were counted. */
  readonly records: number;
  readonly rank: string | number;
}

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

/** Loads only the sessions that are on the page, each as it stood at the audit's moment. */
async function rowsOf({ sessions, past }: AuditNeeds, scope: Scope, page: readonly Ranked[]): Promise<AuditRow[]> {
  const rows = new Map<string, StepRow>();
  for (const [key, records] of new Map(page.map((each) => [each.key, each.records]))) {
    const loaded = await sessions.load(scope.tenants, key);
    if (loaded === null) continue;
    const { tenant, revision } = loaded.item;
    const stepIds = page.filter((each) => each.key === key).map(({ stepId }) => stepId);
    const found =
      revision <= scope.moment.revision
        ? stepRows(loaded.session, stepIds)
        : await past.rows({ key, tenant, records, stepIds });
    for (const row of found) rows.set(`${key} ${row.step.id}`, row);
  }
  return page.flatMap((member) => {
    const row = rows.get(`${member.key} ${member.stepId}`);
    return row ? auditRow(member.key, member, row) : [];
  });
}

export function auditRows(
  services: AuditNeeds,
  scope: Scope,
  { path, seed, ...range }: RowsQuery,
): { readonly visit: Visitor; page(): Promise<Slice<AuditRow>> } {
  const best = ranking(byRank, range);
  return {
    visit(key, audit) {
      for (const member of stepsUnder(audit, path, scope.period)) {
        const { stepId, at, agent } = member;
        best.add({ key, records: audit.records, stepId, at, agent, rank: rankOf(key, member, seed) });
      }
    },
    async page() {
      const { items, total } = best.page();
      return { items: await rowsOf(services, scope, items), total };
    },
  };
}

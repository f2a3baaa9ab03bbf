import { type Severity, worseSeverity } from '@acs/model';
import { memoByOwner } from './memo.ts';
import { orderRows, type Row } from './order.ts';
import type { KeyedSession } from './session-index.ts';

interface FindingMark {
  readonly severity: Severity | null;
  readonly findingCount: number;
}

/** The steps of a session and its subagents' sessions as one sequence. */
export interface FamilyIndex {
  readonly rows: readonly Row[];
  readonly rowOf: ReadonlyMap<string, Row>;
  /** By step id, for the steps that have findings. Muted ones are only listed. */
  readonly marks: ReadonlyMap<string, FindingMark>;
  /** By step id, how many muted findings it has. */
  readonly muted: ReadonlyMap<string, number>;
  /** How many tools ran without the Guardian. Only the first run of each has the finding. */
  readonly bypassed: number;
}

function findingMarks(members: readonly KeyedSession[]): ReadonlyMap<string, FindingMark> {
  const marks = new Map<string, FindingMark>();
  for (const { stepId, severity, mute } of members.flatMap(({ session }) => session.findings)) {
    if (stepId === null || mute) continue;
    const mark = marks.get(stepId) ?? { severity, findingCount: 0 };
    marks.set(stepId, { severity: worseSeverity(mark.severity, severity), findingCount: mark.findingCount + 1 });
  }
  return marks;
}

function mutedCounts(members: readonly KeyedSession[]): ReadonlyMap<string, number> {
  const counts = new Map<string, number>();
  for (const { stepId, mute } of members.flatMap(({ session }) => session.findings))
    if (stepId !== null && mute) counts.set(stepId, (counts.get(stepId) ?? 0) + 1);
  return counts;
}

const indexes = memoByOwner<readonly KeyedSession[], FamilyIndex>(1);

/** Built once for each array of members. */
export const familyIndex = (members: readonly KeyedSession[]): FamilyIndex =>
  indexes(members, '', () => {
    const rows = orderRows(members);
    const rowOf = new Map<string, Row>();
    for (const row of rows) rowOf.set(row.step.id, row);
    return {
      rows,
      rowOf,
      marks: findingMarks(members),
      muted: mutedCounts(members),
      bypassed: rows.filter(({ step }) => step.runtimeFacts?.guard === 'bypassed').length,
    };
  });

import { CLASSIFICATIONS, type QueueItem, TRIAGE_FLAGS, TRIAGE_STATUSES, type TriageMark } from '@acs/model';
import type { Mark, Tenants, WorkStore } from '@acs/store';

export function markOf(marks: readonly Mark[]): TriageMark {
  const values = (name: string): string[] => marks.filter(({ field }) => field === name).map(({ value }) => value);
  return {
    status: TRIAGE_STATUSES.find((each) => values('status').includes(each)) ?? 'new',
    statusVersion: Number(values('status_version')[0] ?? 0),
    owner: values('owner')[0] ?? null,
    classification: CLASSIFICATIONS.find((each) => values('classification').includes(each)) ?? null,
    cases: values('case')
      .map(Number)
      .sort((a, b) => a - b),
    flags: TRIAGE_FLAGS.filter((each) => values('flag').includes(each)),
  };
}

export async function withTriage(
  store: WorkStore,
  tenants: Tenants,
  items: readonly QueueItem[],
): Promise<QueueItem[]> {
  const marks = new Map<string, Mark[]>(items.map(({ key }) => [key, []]));
  for (const mark of await store.getMarks(tenants, [...marks.keys()])) marks.get(mark.key)?.push(mark);
  return items.map((item) => ({ ...item, triage: markOf(marks.get(item.key) ?? []) }));
}

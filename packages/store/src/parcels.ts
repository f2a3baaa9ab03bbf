import { linkedGroups } from './linked-groups.ts';
import type { Portion, Removal } from './retention-store.ts';
import type { Loss } from './tombstone.ts';

/** What a store knows of a row at the moment of a removal. */
export interface RowState {
  readonly recordCount: number;
  readonly receivedAt: number;
  readonly changedAt: number;
}

/** What a removal takes from one row. */
export interface Taking<Row> {
  readonly key: string;
  readonly row: Row;
  /** `null` if the row goes whole. */
  readonly sha256s: ReadonlySet<string> | null;
  /** Of the sessions that these records count in. */
  readonly losses: readonly Loss[];
  readonly movedTo: string | undefined;
}

function portionsByRow({ keys, portions = [] }: Removal): Map<string, Portion[]> {
  const byRow = new Map<string, Portion[]>(keys.map((key) => [key, []]));
  for (const portion of portions) byRow.get(portion.holder)?.push(portion) ?? byRow.set(portion.holder, [portion]);
  return byRow;
}

export const rowsNamed = (removal: Removal): string[] => [...portionsByRow(removal).keys()];

/** The rows that go together, for each such parcel in which none has changed or is too young. */
export function parcelsOf<Row extends RowState>(
  removal: Removal,
  rowAt: (key: string) => Row | undefined,
): Taking<Row>[][] {
  const { keys, portions = [], at, maxAgeMs } = removal;
  const byRow = portionsByRow(removal);

  function taking(key: string): Taking<Row> | undefined {
    const [row, given = []] = [rowAt(key), byRow.get(key)];
    if (row === undefined || row.receivedAt >= at - maxAgeMs) return undefined;
    if (given.some(({ changedAt }) => changedAt !== row.changedAt)) return undefined;
    const all: Pick<Portion, 'session' | 'records' | 'sha256s'>[] =
      given.length > 0 ? given : [{ session: key, records: row.recordCount }];
    const losses = all
      .filter(({ records }) => records > 0)
      .map(({ session, records }): Loss => {
        const runtime = removal.runtime?.get(session);
        const loss = { key: session, removedAt: at, lastReceivedAt: row.receivedAt, maxAgeMs, records };
        return runtime ? { ...loss, runtime: { ...runtime, records } } : loss;
      });
    const isWhole = all.some(({ sha256s }) => sha256s === undefined);
    const sha256s = isWhole ? null : new Set(all.flatMap((portion) => portion.sha256s ?? []));
    return { key, row, losses, sha256s, movedTo: given[0]?.movedTo ?? undefined };
  }

  const links = portions.map(({ session, holder }) => [session, holder] as const);
  return linkedGroups(keys, links)
    .map((group) => group.map(taking))
    .filter((parcel): parcel is Taking<Row>[] => !parcel.includes(undefined));
}

/** By session, all that one removal's takings cost it. */
export function summed(losses: readonly Loss[]): Map<string, Loss> {
  const sums = new Map<string, Loss>();
  for (const loss of losses) {
    const before = sums.get(loss.key);
    const records = loss.records + (before?.records ?? 0);
    sums.set(loss.key, {
      ...{ ...loss, records, lastReceivedAt: Math.max(loss.lastReceivedAt, before?.lastReceivedAt ?? 0) },
      runtime: loss.runtime && { ...loss.runtime, records },
    });
  }
  return sums;
}

import type { ListedField } from '@acs/model';
import type { ValueCounts, ValueQuery } from './store.ts';

export function rankValues(
  field: ListedField,
  counts: Iterable<readonly [value: string, count: number]>,
  { containing, limit }: ValueQuery,
): ValueCounts {
  const wanted = containing?.toLowerCase();
  const ranked = [...counts]
    .filter(([value, count]) => count > 0 && (!wanted || value.toLowerCase().includes(wanted)))
    .sort(([a, many], [b, more]) => more - many || (a < b ? -1 : 1));
  const values = ranked.slice(0, limit).map(([value, count]) => ({ value, count }));
  return { field, values, more: ranked.length - values.length };
}

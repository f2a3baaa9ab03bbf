import { expect, it } from 'vitest';
import { summarizeFamily } from './family-summary.ts';

it("keeps a subagent timed in 2099 out of its family's period, and counts its records", () => {
  const at = (year) => `${Date.UTC(year, 0)}000000`;
  const items = [2026, 2099].map((year) => ({
    key: `${year}`,
    startTimeUnixNano: at(year),
    endTimeUnixNano: at(year),
    recordCount: 3,
    streams: [],
    analysisError: null,
  }));
  expect(summarizeFamily(items)).toMatchObject({ endTimeUnixNano: at(2026), strayRecords: 3 });
});

it('counts the subagents that are not governed, which a governed parent must not hide', () => {
  const items = [['guardian'], ['runtime'], ['guardian', 'runtime']].map((streams, key) => ({
    ...{ key, id: 's', streams, startTimeUnixNano: null, endTimeUnixNano: null },
    ...{ findingCount: 0, analysisError: null },
  }));
  expect(summarizeFamily(items).notGoverned).toBe(1);
  expect(summarizeFamily(items.slice(1))).not.toHaveProperty('notGoverned');
});

import type { Filter } from '@acs/model';
import { parseQuery, parseTime, problemText, TIME_FORMS } from '@acs/query';
import { z } from '@hono/zod-openapi';
import { ApiError } from '../errors.ts';

/** What every route that selects sessions takes. */
export const searchSchema = z.object({
  q: z.string().optional().openapi({ description: 'A query, such as `finding:late_decision tool:email.*`' }),
  from: z
    .string()
    .optional()
    .openapi({ description: `Sessions that start at or after ${TIME_FORMS}` }),
  to: z.string().optional().openapi({ description: 'Sessions that start before this time' }),
});
export type Search = z.infer<typeof searchSchema>;

export function rangeOf(search: Search, now: number): { from?: number; to?: number } {
  const [from, to] = (['from', 'to'] as const).map((end) => {
    const text = search[end];
    const ms = text ? parseTime(text, now) : undefined;
    if (ms === null) throw new ApiError('bad_request', `${end}: give ${TIME_FORMS}.`);
    return ms;
  });
  if (from !== undefined && to !== undefined && to <= from)
    throw new ApiError('bad_request', 'to: give a time later than from.');
  return { from, to };
}

export const narrowed = (filter: Filter | undefined, by: Filter): Filter =>
  filter ? { op: 'and', of: [filter, by] } : by;

/** `undefined` selects every session. */
export function filterOf(search: Search, now: number): Filter | undefined {
  const { filter, problem } = parseQuery(search.q ?? '');
  if (problem) throw new ApiError('bad_request', `q: ${problemText(problem)}`);
  return search.from || search.to ? narrowed(filter, { op: 'started', ...rangeOf(search, now) }) : filter;
}

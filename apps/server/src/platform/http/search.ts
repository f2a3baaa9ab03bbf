import { type Filter, type Interval, isBounded, requiredGroups, type StepGroup } from '@acs/model';
import { parseQuery, parseStepQuery, parseTime, problemText, stepPartOf, TIME_FORMS, TIME_READINGS } from '@acs/query';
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
  by: z
    .enum([...TIME_READINGS, ''], { error: 'give session or step.' })
    .optional()
    .openapi({
      enum: [...TIME_READINGS],
      description:
        'With `step`, `from` and `to` apply to the step that meets a `step:( … )`, or without one to any step',
    }),
});
export type Search = z.infer<typeof searchSchema>;

export function rangeOf(search: Search, now: number): Interval {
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

function groupsWithin(filter: Filter, range: Interval): Filter {
  if (filter.op === 'step') return { ...filter, ...range };
  if (filter.op === 'not') return { op: 'not', of: groupsWithin(filter.of, range) };
  return 'of' in filter ? { op: filter.op, of: filter.of.map((each) => groupsWithin(each, range)) } : filter;
}

/** `undefined` selects every session. */
export function filterOf(search: Search, now: number): Filter | undefined {
  const { filter, problem } = parseQuery(search.q ?? '');
  if (problem) throw new ApiError('bad_request', `q: ${problemText(problem)}`);
  const range = rangeOf(search, now);
  if (!isBounded(range)) return filter;
  if (search.by !== 'step') return narrowed(filter, { op: 'started', ...range });
  const timed = filter && groupsWithin(filter, range);
  return requiredGroups(timed).length > 0 ? timed : narrowed(timed, { op: 'step', ...range });
}

/** What a valid search asks of the step that a further term in its `step:( … )` would have to hold for. */
export function groupOf(search: Search, now: number): StepGroup {
  const where = parseStepQuery(stepPartOf(search.q ?? '') ?? '').filter;
  return { op: 'step', where, ...(search.by === 'step' && rangeOf(search, now)) };
}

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
  to: z.string().optional().openapi({
    description: 'Sessions that start before this time. With `from=now-…` the default is an hour from now',
  }),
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

/** How fast an emitter's clock may run before its live records leave a "last N" period. */
const CLOCK_LEAD_MS = 3_600_000;

/** Where a "last N" period ends. Any other range has the end that it names, or none. */
export const horizonOf = ({ from, to }: Search, now: number): number | undefined =>
  from?.startsWith('now-') && !to ? now + CLOCK_LEAD_MS : undefined;

/** A range as it applies to the times in evidence, which are by other clocks than ours. */
export function periodOf(search: Search, now: number): Interval {
  const { from, to = horizonOf(search, now) } = rangeOf(search, now);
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
  const range = periodOf(search, now);
  if (!isBounded(range)) return filter;
  if (search.by !== 'step') return narrowed(filter, { op: 'started', ...range });
  const timed = filter && groupsWithin(filter, range);
  return requiredGroups(timed).length > 0 ? timed : narrowed(timed, { op: 'step', ...range });
}

/** What a valid search asks of the step that a further term in its `step:( … )` would have to hold for. */
export function groupOf(search: Search, now: number): StepGroup {
  const where = parseStepQuery(stepPartOf(search.q ?? '') ?? '').filter;
  return { op: 'step', where, ...(search.by === 'step' && periodOf(search, now)) };
}

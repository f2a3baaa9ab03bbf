import { type Filter, type Interval, type Rule, SEVERITIES, type StepFilter } from '@acs/model';
import { filterOf, stepTerms } from './base/terms.ts';

/** Holds for each stored step that a rule could take, and perhaps for more. `null` holds for all. */
function relaxed(filter: StepFilter): StepFilter | null {
  if (filter.op === 'not') return null;
  // A rule's own findings may have raised the stored severity, and a mute may have lowered it.
  if (filter.op === 'severity')
    return {
      op: 'or',
      of: [
        { ...filter, max: SEVERITIES.length },
        { op: 'pattern', field: 'mute', pattern: ['', ''] },
      ],
    };
  if (!('of' in filter)) return filter;
  const of = filter.of.map(relaxed).filter((each) => each !== null);
  return of.length === 0 || (filter.op === 'or' && of.length < filter.of.length) ? null : { op: filter.op, of };
}

/** Selects every session in which the rule could raise or doubt something in the period. */
export function candidatesOf(rule: Pick<Rule, 'step'>, period: Interval = {}): Filter {
  const where = relaxed(filterOf(stepTerms(rule.step)));
  const lookalike: StepFilter = { op: 'term', field: 'is', value: 'lookalike' };
  return { op: 'step', ...period, ...(where && { where: { op: 'or', of: [where, lookalike] } }) };
}

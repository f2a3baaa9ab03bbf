import { type Filter, liesIn, type StepGroup } from '@acs/model';
import type { StepIndex } from '../step-store.ts';
import type { Tenants } from '../store.ts';
import { allOf, bound, EVERY, hasGroup, mayMeet } from './bounds.ts';
import type { Checker } from './checker.ts';

/** Gives a filter with the same matches, in which each group has become a list of keys. */
export type Resolve = (tenants: Tenants, filter: Filter) => Promise<Filter>;

interface Place {
  readonly tenants: Tenants;
  /** Outside these sessions the answer makes no difference. */
  readonly scope: Filter;
  readonly isNegated: boolean;
}

export function createResolver(index: StepIndex, check: Checker): Resolve {
  async function group(asked: StepGroup, { tenants, scope, isNegated }: Place): Promise<Filter> {
    const { where, from, to } = asked;
    const certain: Filter[] = where ? [] : [{ op: 'first_step', from, to }];
    const doubtful = allOf(scope, mayMeet(asked), { op: 'not', of: { op: 'or', of: certain } });
    const checked = [...(await check(await index.candidates(tenants, doubtful), where))];
    const those = (meets: boolean): Filter => ({
      op: 'keys',
      keys: checked.filter(([, starts]) => starts.some((ms) => liesIn(ms, asked)) === meets).map(([key]) => key),
    });
    // Either way, a session that arrives between the check and its use is not taken for a match unseen.
    const met = isNegated ? allOf(mayMeet(asked), { op: 'not', of: those(false) }) : those(true);
    return { op: 'or', of: [...certain, met] };
  }

  async function resolve(filter: Filter, place: Place): Promise<Filter> {
    if (filter.op === 'step') return group(filter, place);
    if (!('of' in filter) || !hasGroup(filter)) return filter;
    if (filter.op === 'not')
      return { op: 'not', of: await resolve(filter.of, { ...place, isNegated: !place.isNegated }) };
    const of: Filter[] = [];
    for (const [at, each] of filter.of.entries()) {
      const others = filter.op === 'and' ? filter.of.toSpliced(at, 1).map((other) => bound(other)) : [];
      of.push(await resolve(each, { ...place, scope: allOf(place.scope, ...others) }));
    }
    return { op: filter.op, of };
  }

  return (tenants, filter) => resolve(filter, { tenants, scope: EVERY, isNegated: false });
}

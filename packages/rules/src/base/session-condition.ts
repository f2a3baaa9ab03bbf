import type { Filter, StepFilter } from '@acs/model';
import { conditionOf } from './condition.ts';
import { accuses, excuses, type Member, type Terms } from './member.ts';

/**
 * Session terms, asked of some sessions as if they were one. When accusing, a value counts in whichever way helps the
 * terms to hold. When excusing, it counts in whichever way does not.
 */
export type SessionCondition = (members: readonly Member[]) => boolean;

function inAny(holds: (member: Member) => boolean): SessionCondition {
  const known = new WeakMap<Member, boolean>();
  return (members) => members.some((member) => known.get(member) ?? known.set(member, holds(member)).get(member));
}

function inSteps(where: StepFilter, isAccusing: boolean, isOfSession: boolean): SessionCondition {
  const condition = conditionOf(where);
  const meets = (terms: Terms): boolean => (isAccusing ? accuses : excuses)(condition, terms);
  return inAny(({ own, nodes }) => (isOfSession && meets(own)) || nodes.some(meets));
}

export function sessionConditionOf(filter: Filter, isAccusing: boolean): SessionCondition {
  switch (filter.op) {
    case 'and':
    case 'or': {
      const parts = filter.of.map((each) => sessionConditionOf(each, isAccusing));
      return (members) => parts[filter.op === 'and' ? 'every' : 'some']((part) => part(members));
    }
    case 'not': {
      const inner = sessionConditionOf(filter.of, !isAccusing);
      return (members) => !inner(members);
    }
    case 'term':
    case 'pattern':
      return inSteps(filter, isAccusing, true);
    case 'step':
      return filter.where ? inSteps(filter.where, isAccusing, false) : () => true;
    case 'severity':
      return (members) => {
        const worst = members.reduce((most, { own }) => Math.max(most, own.recorded.severity), 0);
        return worst >= filter.min && worst <= filter.max;
      };
    case 'started':
      return inAny(({ nodes }) => nodes.some(({ recorded }) => recorded.startMs !== null));
    default:
      throw new RangeError(`Session terms cannot hold ${filter.op}.`);
  }
}

import { type Filter, isBounded, type StepFilter, type StepGroup } from '@acs/model';

export const allOf = (...of: readonly Filter[]): Filter => ({ op: 'and', of });
export const EVERY: Filter = allOf();
const NONE: Filter = { op: 'or', of: [] };
const HIGHEST = Number.MAX_SAFE_INTEGER;

/** What a session must hold if one of its steps meets the filter or, with `meets` false, fails it. */
function needed(filter: StepFilter, meets: boolean): Filter {
  switch (filter.op) {
    case 'and':
    case 'or':
      return { op: (filter.op === 'and') === meets ? 'and' : 'or', of: filter.of.map((each) => needed(each, meets)) };
    case 'not':
      return needed(filter.of, !meets);
    case 'severity':
      // Another step may be worse.
      return meets ? { ...filter, max: HIGHEST } : EVERY;
    default:
      return meets ? filter : EVERY;
  }
}

/** All that the session index can tell of a group: no session outside it meets the group. */
export const mayMeet = ({ where, from, to }: StepGroup): Filter =>
  allOf(where ? needed(where, true) : EVERY, isBounded({ from, to }) ? { op: 'steps_around', from, to } : EVERY);

/** A filter without groups that finds every match and perhaps more or, with `wider` false, only matches. */
export function bound(filter: Filter, wider = true): Filter {
  if (filter.op === 'step') return wider ? mayMeet(filter) : NONE;
  if (filter.op === 'not') return { op: 'not', of: bound(filter.of, !wider) };
  return 'of' in filter ? { op: filter.op, of: filter.of.map((each) => bound(each, wider)) } : filter;
}

export const hasGroup = (filter: Filter): boolean =>
  filter.op === 'step' || (filter.op === 'not' ? hasGroup(filter.of) : 'of' in filter && filter.of.some(hasGroup));

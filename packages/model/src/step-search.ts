import {
  type Filter,
  type Interval,
  matchesPattern,
  type StepFilter,
  type StepGroup,
  type Term,
  type ValueLeaf,
} from './search.ts';

/** All that a query can ask of one step. */
export interface SearchedStep {
  /** Unix milliseconds. */
  readonly startMs: number | null;
  /** The nanoseconds that `startMs` leaves off, if any. */
  readonly restNs?: number;
  /** The `severityRank` of its worst finding. */
  readonly severity: number;
  /** Its session's id among them. A term may repeat. */
  readonly terms: readonly Term[];
}

export const holdsValue = ({ terms }: SearchedStep, leaf: ValueLeaf): boolean =>
  terms.some(
    ({ field, value }) =>
      field === leaf.field && (leaf.op === 'term' ? value === leaf.value : matchesPattern(value, leaf.pattern)),
  );

/** Every step matches the absent filter. */
export function matchesStep(step: SearchedStep, filter: StepFilter | undefined): boolean {
  if (filter === undefined) return true;
  switch (filter.op) {
    case 'and':
      return filter.of.every((each) => matchesStep(step, each));
    case 'or':
      return filter.of.some((each) => matchesStep(step, each));
    case 'not':
      return !matchesStep(step, filter.of);
    case 'severity':
      return step.severity >= filter.min && step.severity <= filter.max;
    case 'term':
    case 'pattern':
      return holdsValue(step, filter);
  }
}

export const isBounded = ({ from, to }: Interval): boolean => from !== undefined || to !== undefined;

/** What has no time lies only in the interval that has no end. */
export const liesIn = (ms: number | null, interval: Interval): boolean =>
  ms === null ? !isBounded(interval) : ms >= (interval.from ?? ms) && (interval.to === undefined || ms < interval.to);

export const meetsGroup = (step: SearchedStep, group: StepGroup): boolean =>
  liesIn(step.startMs, group) && matchesStep(step, group.where);

/** The groups that a filter asks for, as opposed to those that it excludes, in the order written. */
export function wantedGroups(filter: Filter | undefined, wanted = true): StepGroup[] {
  if (filter?.op === 'step') return wanted ? [filter] : [];
  if (filter?.op === 'not') return wantedGroups(filter.of, !wanted);
  return filter && 'of' in filter ? filter.of.flatMap((each) => wantedGroups(each, wanted)) : [];
}

/** The groups that every match meets, in the order written. */
export function requiredGroups(filter: Filter | undefined): StepGroup[] {
  if (filter?.op === 'step') return [filter];
  return filter?.op === 'and' ? filter.of.flatMap(requiredGroups) : [];
}

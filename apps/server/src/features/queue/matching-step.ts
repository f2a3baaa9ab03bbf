import {
  type Filter,
  holdsValue,
  isBounded,
  matchesStep,
  meetsGroup,
  type SearchedStep,
  type Session,
  searchedSteps,
  wantedGroups,
} from '@acs/model';
import { wantedOfSteps } from '@acs/query';

const outranks = (a: readonly number[], b: readonly number[]): boolean =>
  (a.map((part, at) => part - (b[at] ?? 0)).find(Boolean) ?? 0) > 0;

/** The step that meets most of what the filter asks for. Among equals, the one with the worst finding, then the first. */
export function matchingStep(session: Session, filter: Filter | undefined): string | null {
  const groups = wantedGroups(filter);
  const leaves = wantedOfSteps(filter);
  const scoreOf = (step: SearchedStep): number[] => {
    const met = groups.filter(({ where }) => where && matchesStep(step, where));
    return [
      met.filter((group) => meetsGroup(step, group)).length,
      // A range that ends now may have moved past the step since the list was read.
      met.length,
      leaves.filter((leaf) => holdsValue(step, leaf)).length,
      groups.filter((group) => isBounded(group) && meetsGroup(step, group)).length,
    ];
  };
  const scores = new Map(searchedSteps(session).map((step, at) => [session.steps[at]?.id ?? null, scoreOf(step)]));
  const score = (stepId: string | null): number[] => scores.get(stepId) ?? [];
  const candidates = [...session.findings.map(({ stepId }) => stepId), ...session.steps.map(({ id }) => id)];
  return candidates.reduce((best, stepId) => (outranks(score(stepId), score(best)) ? stepId : best), null);
}

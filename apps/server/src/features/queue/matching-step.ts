import { eachStepTerm } from '@acs/analysis';
import { type Filter, matchesPattern, type Session } from '@acs/model';
import { type ValueLeaf, wantedOfSteps } from '@acs/query';

/** The step that holds most of what the filter asks for. Among equals, the one with the worst finding, then the first. */
export function matchingStep(session: Session, filter: Filter | undefined): string | null {
  const wanted = new Map<string, ValueLeaf[]>();
  for (const leaf of wantedOfSteps(filter)) wanted.set(leaf.field, [...(wanted.get(leaf.field) ?? []), leaf]);

  const met = new Map<string | null, Set<ValueLeaf>>();
  eachStepTerm(session, (stepId, field, value) => {
    for (const leaf of wanted.get(field) ?? []) {
      if (leaf.op === 'term' ? leaf.value === value : matchesPattern(value, leaf.pattern))
        met.set(stepId, (met.get(stepId) ?? new Set()).add(leaf));
    }
  });

  const score = (stepId: string | null): number => met.get(stepId)?.size ?? 0;
  const candidates = [...session.findings.map(({ stepId }) => stepId), ...session.steps.map(({ id }) => id)];
  return candidates.reduce((best, stepId) => (score(stepId) > score(best) ? stepId : best), null);
}

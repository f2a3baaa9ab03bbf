import { familyIndex } from './family.ts';
import { findStep, type KeyedSession } from './session-index.ts';

interface NamesSteps {
  readonly step?: string | undefined;
  readonly of?: string | undefined;
}

function presentId(members: readonly KeyedSession[], id: string | undefined): string | undefined {
  if (id === undefined || familyIndex(members).rowOf.has(id)) return id;
  for (const { session } of members) {
    const step = findStep(session, id);
    if (step) return step.id;
  }
  return id;
}

/** A query with each id that a step had earlier replaced by the one it has now. */
export const withPresentSteps = <Query extends NamesSteps>(members: readonly KeyedSession[], query: Query): Query => ({
  ...query,
  step: presentId(members, query.step),
  of: presentId(members, query.of),
});

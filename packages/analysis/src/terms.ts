import { type SearchedStep, type Session, searchedSteps, type Term } from '@acs/model';

/** The distinct values that a session can be found by, beside its identity. */
export function termsOf(session: Session, steps: readonly SearchedStep[] = searchedSteps(session)): Term[] {
  const terms: Term[] = [];
  for (const value of new Set([session.agent?.name, ...session.steps.map(({ agent }) => agent)]))
    if (value !== undefined) terms.push({ field: 'agent', value });
  for (const value of new Set(session.findings.map(({ code }) => code))) terms.push({ field: 'finding', value });
  for (const value of new Set(session.findings.flatMap(({ mute }) => mute?.id ?? [])))
    terms.push({ field: 'mute', value });
  for (const value of new Set(session.blindSpots.flatMap(({ rules = [] }) => rules)))
    terms.push({ field: 'unchecked', value });
  const ofSteps = new Set<Term>();
  for (const step of steps) for (const term of step.terms) ofSteps.add(term);
  for (const term of ofSteps) if (!['session', 'agent', 'finding', 'mute'].includes(term.field)) terms.push(term);
  return terms;
}

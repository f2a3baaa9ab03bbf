import type { SearchedStep, Step, Term } from '@acs/model';
import type { Condition } from './condition.ts';

/** Shared by the steps of a session that differ only in their ids and times, with their latest answer. */
export interface Alike {
  asked: Condition | null;
  answer: boolean;
  /** For the steps that have these terms and one more. */
  next: Map<Term | string, Alike> | null;
}

const fresh = (): Alike => ({ asked: null, answer: false, next: null });

function longer(alike: Alike, by: Term | string): Alike {
  alike.next ??= new Map();
  let next = alike.next.get(by);
  if (next === undefined) {
    next = fresh();
    alike.next.set(by, next);
  }
  return next;
}

/** An agent repeats itself, so a rule is asked of a dozen sorts of step and not of thousands. Equal terms are one object. */
export function alikeFinder(): (step: Step, terms: SearchedStep) => Alike {
  const root = fresh();
  return ({ agentOnly, agent }, { severity, terms }) => {
    let alike = root;
    for (const term of terms) if (term.field !== 'request' && term.field !== 'trace') alike = longer(alike, term);
    if (severity > 0) alike = longer(alike, `severity ${severity}`);
    return agentOnly === undefined && agent === undefined ? alike : longer(alike, JSON.stringify([agentOnly, agent]));
  };
}

import type { Filter, RuleProblem, StepFilter } from '@acs/model';
import { parseSessionTerms, parseStepTerms } from '@acs/query';

type Problem = Omit<RuleProblem, 'key'>;
type Parsed<Some> = { readonly filter: Some; readonly problem?: undefined } | { readonly problem: Problem };

const EMPTY: Problem = { message: 'It is empty. Write search terms, such as tool:email.*' };

const filled = <Some>({ filter, problem = EMPTY }: { filter?: Some; problem?: Problem }): Parsed<Some> =>
  filter === undefined ? { problem } : { filter };

export const stepTerms = (query: string): Parsed<StepFilter> => filled(parseStepTerms(query));
export const sessionTerms = (query: string): Parsed<Filter> => filled(parseSessionTerms(query));

/** Of terms that have been checked. */
export function filterOf<Some>(parsed: Parsed<Some>): Some {
  if (parsed.problem) throw new RangeError(parsed.problem.message);
  return parsed.filter;
}

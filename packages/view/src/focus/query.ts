export const ONLY_FILTERS = ['findings', 'bypassed', 'disagreements', 'matches'] as const;
/** `attempts` are the later steps with the same tool or capability, or that ran without the Guardian. */
export const CONE_KINDS = ['causes', 'effects', 'attempts'] as const;
export type ConeKind = (typeof CONE_KINDS)[number];
export const CONE_WORDS: Readonly<Record<ConeKind, string>> = {
  causes: 'Causes',
  effects: 'Effects',
  attempts: 'Later attempts',
};
export const MAX_FIND_LENGTH = 300;

/** What the session page is narrowed to. The URL and the API hold these same strings. */
export interface FocusQuery {
  /** Words that a step must all contain to be a match. */
  readonly find?: string | undefined;
  readonly only?: (typeof ONLY_FILTERS)[number] | undefined;
  readonly cone?: ConeKind | undefined;
  /** The id of the step that the cone starts from. */
  readonly of?: string | undefined;
  /** By default a cone follows inferred edges too. */
  readonly edges?: 'recorded' | undefined;
  /** By default the steps outside a cone are muted. */
  readonly rest?: 'hidden' | undefined;
}

/** The focus alone out of a wider query, with its keys in one order, so that it can serve as a cache key. */
export const focusQueryOf = ({ find, only, cone, of, edges, rest }: FocusQuery): FocusQuery => ({
  find,
  only,
  cone,
  of,
  edges,
  rest,
});

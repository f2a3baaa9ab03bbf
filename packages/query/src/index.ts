export { isQueryField, QUERY_FIELDS, type QueryField } from './fields.ts';
export { parseQuery, problemText, QUERY_LIMITS } from './parse.ts';
export { parseTime, TIME_FORMS, type TimeRange, writeTime } from './range.ts';
export { type QueryProblem, type Span, type Token, tokenize } from './tokens.ts';
export { BUILT_IN_VIEWS } from './views.ts';
export { type ValueLeaf, wantedOfSteps } from './wanted.ts';
export { revealQuery, splitClauses, withClause, withoutClause, writeTerm, writeValue } from './write.ts';

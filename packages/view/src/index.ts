export { auditFigures } from './audit/figures.ts';
export * from './audit/report.ts';
export * from './audit/row.ts';
export { auditHeadline, auditSections } from './audit/sections.ts';
export {
  atLeast,
  type Line,
  NOT_RECORDED,
  REMOVED_ROWS,
  type SheetSection,
  type SheetTable,
  type Shown,
  shown,
  UNANALYSED_ROWS,
} from './audit/sheet.ts';
export { auditTally, type Member, parsePath, stepsUnder } from './audit/tally.ts';
export { auditPeriodText, momentText, pathWords, sampleMethod } from './audit/words.ts';
export { ASPECT_NAMES, ASPECTS, type Aspect } from './compare/aspects.ts';
export { type Comparison, type ComparisonSummary, compareSessions, likeness } from './compare/comparison.ts';
export * from './compare/rows.ts';
export type { Difference, Sighting } from './compare/summary.ts';
export * from './detail/accounts.ts';
export { type Range, type Slice, slice, textPart } from './detail/bounds.ts';
export {
  conformanceProblems,
  type FindingGroup,
  type FindingGroupPage,
  findingGroups,
  type ProblemView,
} from './detail/finding-groups.ts';
export { indentJson } from './detail/indent-json.ts';
export * from './detail/record-fields.ts';
export { findStep, type KeyedSession } from './detail/session-index.ts';
export * from './detail/step-detail.ts';
export * from './detail/step-links.ts';
export { nameStep, type StepName } from './detail/step-name.ts';
export { orderedWitnesses, searchFieldOfPoint, type WitnessView, witnessView } from './detail/witnesses.ts';
export { evidenceLink, type LinkTemplate, templateProblem } from './evidence-link.ts';
export { coneOf } from './focus/cone.ts';
export { familyIndex } from './focus/family.ts';
export { type Focus, type FocusCounts, focusOn, STEP_STATES, type StepState } from './focus/focus.ts';
export * from './focus/query.ts';
export * from './focus/story.ts';
export * from './focus/summary.ts';
export { changeFolds, parseFolds, type Stretch } from './graph/fold-state.ts';
export { type GraphQuery, graphOf } from './graph/graph-of.ts';
export { drawGraph } from './graph/image.ts';
export { startsOrigin } from './graph/notes.ts';
export * from './graph/paths.ts';
export type * from './graph/types.ts';
export { cutWindow } from './graph/window.ts';
export * from './graph/words.ts';
export { byWorst, classKey, inMark, type Mark, type MarkedCells, OUTCOMES, sumCells } from './health/marks.ts';
export * from './health/report.ts';
export { type TimeAxis, timeAxis } from './health/time-axis.ts';
export { SORT_COLUMNS, type SortColumn } from './listing/sort.ts';
export { type ListedRow, type StepList, stepList } from './listing/step-list.ts';
export { axisTicks, type TimeOverview } from './listing/time-axis.ts';
export { type Interval, longestBar, TRACKS, type Track } from './listing/timing.ts';
export { isQueryField, QUERY_FIELDS, type QueryField } from './query/fields.ts';
export { parseQuery, problemText, QUERY_LIMITS } from './query/parse.ts';
export { parseTime, TIME_FORMS, type TimeRange, writeTime } from './query/range.ts';
export { type QueryProblem, type Span, type Token, tokenize } from './query/tokens.ts';
export { BUILT_IN_VIEWS } from './query/views.ts';
export { type ValueLeaf, wantedOfSteps } from './query/wanted.ts';
export { revealQuery, splitClauses, withClause, withoutClause, writeTerm, writeValue } from './query/write.ts';
export { escapeText, quotedText, sentenceText } from './text/escape.ts';
export { formatBytes, formatCount, formatDuration, formatTime, millisBetween, plural } from './text/format.ts';
export { isMixedScript } from './text/mixed-script.ts';
export { revealText, type Segment } from './text/reveal.ts';
export * from './text/triage-words.ts';
export * from './text/words.ts';

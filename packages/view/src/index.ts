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
export type { StepName } from './detail/step-name.ts';
export * from './detail/witnesses.ts';
export { type GraphLayout, layoutGraph } from './graph/layout.ts';
export { startsOrigin } from './graph/notes.ts';
export type * from './graph/types.ts';
export { cutWindow } from './graph/window.ts';
export { escapeText, quotedText, sentenceText } from './text/escape.ts';
export { formatBytes, formatCount, formatDuration, formatTime, millisBetween, plural } from './text/format.ts';
export { isMixedScript } from './text/mixed-script.ts';
export { revealText, type Segment } from './text/reveal.ts';
export * from './text/words.ts';

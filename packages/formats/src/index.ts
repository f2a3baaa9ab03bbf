export { type Capture, createCapture } from './capture/capture.ts';
export { contentHider, type HideContent } from './capture/hide-content.ts';
export { namesVocabulary } from './capture/vocabulary.ts';
export { parseJson } from './json/parse.ts';
export { readBytes } from './read-bytes.ts';
export { hasMarks, placeholderOf, readEnvelope } from './read-envelope.ts';
export { type ReadItem, readValue } from './read-value.ts';
export { decodeRecord } from './record/envelope.ts';
export { LIMITS } from './refusal/limits.ts';

export { type Given, givenOf, isCutOff, looksLikeJson, type Texts, textsOf } from './base/json.ts';
export { isPlainName } from './base/names.ts';
export { hasHarmlessName, RUNTIME_FIELDS } from './content.ts';
export { ACS_NAMES, hasAcsName, hasRuntimeSigns, isAcsSpan, isRuntimeSpan } from './plane.ts';
export { readRuntime, type SpanContent } from './read-runtime.ts';
export { RUNTIME_SIGNS } from './signs.ts';
export type { Side } from './tool-content.ts';
export { MESSAGE_EVENT } from './vocabularies/otel-genai.ts';

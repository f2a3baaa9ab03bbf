export { isPlainName } from './base/names.ts';
export { hasHarmlessName, RUNTIME_FIELDS } from './content.ts';
export { ACS_NAMES, hasAcsName, hasRuntimeSigns, isAcsSpan, isRuntimeSpan } from './plane.ts';
export { readRuntime } from './read-runtime.ts';
export { RUNTIME_SIGNS } from './signs.ts';
export { MESSAGE_EVENT } from './vocabularies/otel-genai.ts';

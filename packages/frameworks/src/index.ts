export { isAcsSpan, isRuntimeSpan } from './plane.ts';
export { readRuntime } from './read-runtime.ts';
export { RUNTIME_SIGNS } from './signs.ts';

export { decodeRecord } from './envelope.ts';
export { parseJson } from './json/parse.ts';
export { LIMITS } from './limits.ts';
export { readBytes } from './read-bytes.ts';
export { type ReadItem, readValue } from './read-value.ts';

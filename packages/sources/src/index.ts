export type * from './backend.ts';
export { SourceError } from './source-error.ts';

export type * from './backend.ts';
export { SourceError } from './source-error.ts';
export { BACKEND_SCHEMAS, type BackendConfig } from './backend-config.ts';
export { durationSchema } from './duration.ts';

export type * from './log-store.ts';
export { sessionKey } from './session-key.ts';
export { openSqliteStore } from './sqlite/sqlite-store.ts';
export type * from './store.ts';
export { StoreError } from './store-error.ts';

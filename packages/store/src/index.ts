export type * from './audit-store.ts';
export type * from './log-store.ts';
export type * from './retention-store.ts';
export { sessionKey } from './session-key.ts';
export { copySqliteStore, hasSqliteStore } from './sqlite/backup.ts';
export { openSqliteStore } from './sqlite/sqlite-store.ts';
export type * from './store.ts';
export { StoreError } from './store-error.ts';

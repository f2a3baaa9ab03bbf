import type { NewRecord } from './store.ts';

/** Refuses the whole delivery if a body could not be stored as it is. */
export function bySession(records: readonly NewRecord[]): Map<string, NewRecord[]> {
  const sessions = new Map<string, NewRecord[]>();
  for (const record of records) {
    if (record.body.includes('\n') || !record.body.isWellFormed())
      throw new TypeError('An evidence body must be one line of well-formed text.');
    const group = sessions.get(record.sessionId) ?? [];
    group.push(record);
    sessions.set(record.sessionId, group);
  }
  return sessions;
}

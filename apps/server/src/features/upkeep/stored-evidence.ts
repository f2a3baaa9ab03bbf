import { setImmediate } from 'node:timers/promises';
import type { Evidence } from '@acs/model';
import type { ExpiredSession, Store } from '@acs/store';

const PAGE = 1000;

/** Every session with no record received since `before`, oldest first. Other requests get their turn between pages. */
export async function* sessionsBefore(
  store: Store,
  before: number = Number.MAX_SAFE_INTEGER,
): AsyncGenerator<ExpiredSession> {
  for (let past: ExpiredSession | undefined; ; await setImmediate()) {
    const page = await store.listExpired('all', { before, past, limit: PAGE });
    yield* page;
    if (page.length < PAGE) return;
    past = page.at(-1);
  }
}

/** Shows `visit` each intact record of a session, and counts all that there should be and those that are damaged. */
export async function checkSession(
  store: Store,
  key: string,
  visit: (record: Evidence) => void = () => {},
): Promise<{ records: number; damaged: number }> {
  const blocks = store.readIntact('all', key);
  for (let intact = 0; ; await setImmediate()) {
    const { done, value } = await blocks.next();
    if (done) return { records: value, damaged: Math.abs(value - intact) };
    intact += value.length;
    for (const record of value) visit(record);
  }
}
